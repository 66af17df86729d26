// What the tests of whole pages share: a server on loopback and a browser. They use dist/.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { after, afterEach, before } from 'node:test';
import { launchChrome } from '../../scripts/lib/browser.js';
import { TAGS } from '../../scripts/lib/tags.js';

export const STANDALONE = new URL('../../dist/standalone/', import.meta.url);
export const loadScript = (file) => readFile(new URL(file, STANDALONE), 'utf8');

/** Everything that some format or other gives a meaning to. It is short enough to be a seed. */
export const AWKWARD = `="a" 'b' <!--<i> &amp; & </script> ] %41 \\n بازی`;

/** No charset is named, since a host may not name one either. */
const TYPES = { '.html': 'text/html', '.js': 'text/javascript' };

/**
 * Starts a server and a browser for one test file. The server has `dist/standalone/` in every
 * folder, and whatever `serve` adds. A test fails if one of its pages throws or logs an error.
 */
export function usePages() {
  const files = new Map();
  const contexts = [];
  let browser;
  let shared;
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const [, folder] = pathname.split('/');
    const [file] = /(lang\/)?[^/]*$/.exec(pathname);
    const body = files.has(pathname)
      ? files.get(pathname)
      : await loadScript(file).catch(() => null);
    const headers = { 'content-type': TYPES[extname(file)] ?? 'text/plain' };
    if (folder === 'strict')
      headers['content-security-policy'] = "default-src 'self'; require-trusted-types-for 'script'";
    response.writeHead(body === null && file !== 'favicon.ico' ? 404 : 200, headers).end(body);
  });

  const pages = {
    errors: [],
    url: (path, host = '127.0.0.1') => `http://${host}:${server.address().port}${path}`,
    /** A `null` body takes a file away. */
    serve(path, body) {
      files.set(path, body);
      return pages.url(path);
    },
    /** The one tab that tests take turns with, since a new one is slow to start. */
    async open() {
      return (shared ??= await newPage());
    },
    /** A tab in a profile of its own, for a test that changes the clock, storage or theme. */
    async openApart(options) {
      const page = await newPage(options);
      contexts.push(page.context());
      return page;
    },
  };

  async function newPage(options) {
    const defaults = { reducedMotion: 'reduce', permissions: ['clipboard-read'] };
    const context = await browser.newContext({ ...defaults, ...options });
    context.setDefaultTimeout(60_000);
    context.on('weberror', (error) => pages.errors.push(error.error().message));
    context.on('console', (message) => {
      if (['error', 'warning'].includes(message.type())) pages.errors.push(message.text());
    });
    return context.newPage();
  }

  before(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    browser = await launchChrome();
  });
  afterEach(async () => {
    shared?.removeAllListeners('request');
    // A page keeps set work in its tab, which the next test must not inherit. A sandbox has none.
    for (const frame of shared?.frames() ?? [])
      await frame.evaluate(() => sessionStorage.clear()).catch(() => {});
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    assert.deepEqual(pages.errors.splice(0), []);
  });
  after(async () => {
    await browser?.close();
    server.close();
  });
  return pages;
}

/** The game in a page or frame, once it is dealt and drawn. */
export async function gameIn(frame) {
  const game = frame.locator(TAGS.join());
  await game.locator('[part=frame]').waitFor({ state: 'attached' });
  await game.evaluate((element) => element.ready);
  return game;
}

export const stateOf = (game) => game.evaluate((element) => element.state);

/** Makes moves through the API, every one of which must be accepted. */
export const play = (game, ...moves) =>
  game.evaluate(async (element, moves) => {
    for (const move of moves)
      if (!element.play(move)) throw new Error(`${JSON.stringify(move)} was refused.`);
    await element.ready;
  }, moves);

/** Calls a method that takes nothing, such as `newGame`. */
export const call = (game, method) =>
  game.evaluate((element, method) => (element[method](), element.ready), method);

/** Sum Levels with one round, which 1 + 1 wins. */
export const ONE_AND_ONE = { numbers: '1 2; 1 2', target: '2' };

/** Wins that game with real clicks. */
export async function addOneAndOne(game) {
  await game.locator('.actions .primary').click();
  for (const level of await game.locator('[part=level]').all())
    await level.locator('button').first().click();
  await game.locator('.actions .primary').click();
}
