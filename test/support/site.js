// The built site under a sub-path of a plain static server, and a visitor to it.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchChrome } from '../../scripts/lib/browser.js';
import { assembleSite } from '../../scripts/site/assemble.js';

const SUB_PATH = '/some/sub-path/';
/** A name that is not local, which the browser is told is this server. */
const HOST = 'games.test';
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.zip': 'application/zip',
};

export async function startSite() {
  const folder = await mkdtemp(join(tmpdir(), 'game-widgets-site-'));
  await assembleSite(folder);
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const file = pathname.startsWith(SUB_PATH) && (pathname.slice(SUB_PATH.length) || 'index.html');
    const body = file && (await readFile(join(folder, file)).catch(() => undefined));
    if (body) response.writeHead(200, { 'content-type': TYPES[extname(file)] }).end(body);
    else response.writeHead(404).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  const browser = await launchChrome([`--host-resolver-rules=MAP ${HOST} 127.0.0.1`]);
  const hosted = `http://${HOST}:${port}${SUB_PATH}`;
  const local = `http://localhost:${port}${SUB_PATH}`;

  /** Opens a page for one test, which fails on any error or request beyond the site. */
  async function visit(t, url, options = {}) {
    const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('dialog', (dialog) => faults.push(dialog.message()) && dialog.dismiss());
    context.on('response', (answer) => answer.status() === 404 && faults.push(answer.url()));
    context.on('request', (request) => {
      const isOwn = [hosted, local].some((site) => request.url().startsWith(site));
      if (!isOwn && request.url().startsWith('http')) faults.push(request.url());
    });
    t.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    const page = await context.newPage();
    await page.goto(url);
    return page;
  }

  /** Opens some markup as a page of somebody else's site. */
  async function paste(page, markup) {
    const html = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><body style="margin:0">${markup}`;
    await writeFile(join(folder, 'pasted.html'), html);
    await page.goto(`${hosted}pasted.html`);
  }

  /** Opens a download from disk, with no network. */
  async function openOffline(page, { name, bytes }) {
    await writeFile(join(folder, name), bytes);
    await page.context().setOffline(true);
    await page.goto(pathToFileURL(join(folder, name)).href);
  }

  async function stop() {
    await browser.close();
    server.close();
    await rm(folder, { recursive: true });
  }

  return { hosted, local, folder, visit, paste, openOffline, stop };
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

/** Clicks something, and gives the name and the bytes of the file that it downloads. */
export async function downloadFrom(control) {
  const [download] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** A game's state, once it has been dealt. */
export async function stateOf(game) {
  await game.locator('[part~=board]').waitFor();
  return game.evaluate((game) => game.ready.then(() => game.state));
}

export async function assertAccessible(page) {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core') });
  const { violations } = await page.evaluate(() =>
    window.axe.run({ rules: { 'target-size': { enabled: true } }, resultTypes: ['violations'] }),
  );
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`));
  assert.deepEqual(found, []);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  assert.ok(overflow <= 0, `The page scrolls sideways by ${overflow} px.`);
}

export const choose = (page, name) => page.getByRole('radio', { name }).check();

/** The builder's live game or lesson. */
export const preview = (page) => page.locator('.preview > :last-child');

/** The names of the builder's products that are in view. */
export const offered = (page) => page.locator('.product h3:visible').allTextContents();

export const bestText = (page) => page.locator('.best textarea').inputValue();
