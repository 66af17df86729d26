import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { after, afterEach, before, beforeEach, describe, it } from 'node:test';
import { promisify } from 'node:util';
import { preview } from 'vite';
import { placeholder } from '../../dist/tools/snippets.js';
import { write } from '../../scripts/build/files.js';
import { launchChrome } from '../../scripts/lib/browser.js';
import { assertPostPlays, GAME, LESSON, postOf } from '../support/blog-post.js';
import { useLoaderSite } from '../support/loader-site.js';
import { addOneAndOne, stateOf } from '../support/pages.js';
import { CACHE, ENGINES, installEngines } from './engines.js';

installEngines();

/** The games' host. The blog is on another origin, as it usually would be. */
const site = useLoaderSite();
const address = () => `${site.origin()}/`;
const blog = () => new URL(server.resolvedUrls.local[0]).origin;

let browser;
let server;
let folder;
let page;
let complaints;

before(async () => (browser = await launchChrome()));
after(() => browser?.close());
beforeEach(async () => {
  folder = mkdtempSync(join(CACHE, 'site-'));
  page = await browser.newPage({ reducedMotion: 'reduce' });
  page.setDefaultTimeout(60_000);
  complaints = [];
  page.on('pageerror', ({ message }) => complaints.push(message));
  page.on(
    'console',
    (message) => /hydrat/i.test(message.text()) && complaints.push(message.text()),
  );
  const outDir = join(folder, 'out');
  mkdirSync(outDir);
  server = await preview({
    configFile: false,
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  });
  // A theme may ask other sites for its fonts.
  await page.route(
    ({ origin }) => origin !== site.origin() && origin !== blog(),
    (route) => route.abort(),
  );
});
afterEach(async () => {
  await page.close();
  await server.close();
  rmSync(folder, { recursive: true });
  assert.deepEqual(complaints, []);
});

const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: '1', LC_ALL: 'C.UTF-8' };
const run = (program, ...args) => promisify(execFile)(program, args, { cwd: folder, env });

async function printSnippet({ tag, attributes, lesson }, kind) {
  if (lesson) writeFileSync(join(folder, 'lesson.json'), JSON.stringify(lesson));
  const options = Object.entries({ ...attributes, address: address(), for: kind });
  const args = [
    'snippet',
    lesson ? 'lesson.json' : tag,
    ...options.map(([name, text]) => `--${name}=${text}`),
  ];
  return (await run(process.execPath, resolve('dist/tools/command/main.js'), ...args)).stdout;
}

async function publish({ files, build }, post) {
  for (const [path, content] of Object.entries(files(post, address())))
    write(join(folder, path), content);
  await run(...build);
  await page.goto(`${blog()}/`);
}

describe('a game and a lesson', () => {
  for (const [name, engine] of Object.entries(ENGINES)) {
    it(`play in ${name}`, async () => {
      const snippets = new Map();
      for (const embed of [GAME, LESSON])
        snippets.set(embed, await printSnippet(embed, engine.kind));
      await publish(
        engine,
        postOf((embed) => snippets.get(embed)),
      );
      await assertPostPlays(page);
    });
  }
});

describe('the Hugo shortcode, written by hand', () => {
  const withAddress = {
    ...ENGINES.Hugo,
    files(post) {
      const files = ENGINES.Hugo.files(post);
      return {
        ...files,
        'config.toml': `${files['config.toml']}\n[params]\ngameWidgets = '${site.origin()}'`,
      };
    },
  };

  it('takes the site’s address, bare values, and only the game’s own attributes', async () => {
    const others = 'name="a" required=true disabled=true record="a" onclick="a()"';
    await publish(
      withAddress,
      `{{< game-widget game="Sudoku-Board" size=4 seed="100%" lang="de" without="hint" ${others} >}}`,
    );
    const game = page.locator('sudoku-board');
    await game.locator('[part=frame][lang=de] [part~=board]').waitFor();
    const names = await game.evaluate((game) => game.getAttributeNames());
    assert.deepEqual(names, ['lang', 'seed', 'size', 'without', 'style']);
    const { size, seed } = (await stateOf(game)).settings;
    assert.deepEqual([size, seed], [4, '100%']);
  });

  it('fails the build for a wrong game or no address, and says where', async () => {
    const failure = (engine, game) =>
      publish(engine, `{{< game-widget game="${game}" >}}`).catch(
        ({ stdout, stderr }) => stdout + stderr,
      );
    assert.match(await failure(withAddress, 'chess'), /game="chess" is not allowed.*_index\.md/);
    assert.match(await failure(ENGINES.Hugo, 'snake-game'), /needs address=/);
  });
});

describe('Turbo’s morphing refresh', () => {
  for (const embed of [GAME, LESSON]) {
    it(`keeps a placeholder’s ${embed.tag} as it was`, async () => {
      const turbo = readFileSync(
        join(CACHE, 'node_modules/@hotwired/turbo/dist/turbo.es2017-umd.js'),
      );
      write(join(folder, 'out/turbo.js'), turbo);
      write(
        join(folder, 'out/index.html'),
        `<!doctype html><meta charset="utf-8"><meta name="turbo-refresh-method" content="morph">
        <script src="turbo.js"></script><body>${placeholder(embed, address())}`,
      );
      await page.goto(`${blog()}/`);
      await addOneAndOne(page.locator('sum-levels'));
      const played = await stateOf(page.locator(embed.tag));
      await page.evaluate(() => {
        window.Turbo.visit(location.href, { action: 'replace' });
        return new Promise((morphed) => addEventListener('turbo:morph', () => morphed()));
      });
      assert.deepEqual(await stateOf(page.locator(embed.tag)), played);
    });
  }
});
