// A host for dist/ that a test can make slow, strict or broken.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { after, before, beforeEach } from 'node:test';

export const LOADER = '<script type="module" src="/dist/auto/loader.min.js"></script>';

/** `sudoku-board-fa`, for `/dist/auto/sudoku-board-fa.0123abcd.min.js`. */
const nameOf = (path) => path.split('/').at(-1).split('.')[0];

/** Starts a server for one test file. Its settings go back to these before each test. */
export function useLoaderSite() {
  const fresh = () => ({
    /** The names of the scripts that were asked for, in order. */
    asked: [],
    /** The names of those that get a 503. */
    failing: [],
    /** The names of those that get a 200 with nothing in it. */
    empty: [],
    /** The names of those that get a 404, as after a deploy. */
    gone: [],
    /** The names of those that come well after the others. */
    slow: [],
    policy:
      "default-src 'self'; style-src-attr 'unsafe-inline'; require-trusted-types-for 'script'",
  });
  const files = new Map();

  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    if (!pathname.endsWith('.js')) {
      const headers = { 'content-type': 'text/html', 'content-security-policy': site.policy };
      return response.writeHead(200, headers).end(files.get(pathname));
    }
    site.asked.push(nameOf(pathname));
    if (site.slow.includes(nameOf(pathname))) await sleep(300);
    const isAmong = (names) => names.includes(nameOf(pathname));
    const code = files.get(pathname) ?? (await readFile(`.${pathname}`).catch(() => ''));
    const status = isAmong(site.failing) ? 503 : code && !isAmong(site.gone) ? 200 : 404;
    const headers = { 'access-control-allow-origin': '*', 'cache-control': 'no-store' };
    response
      .writeHead(status, { ...headers, 'content-type': 'text/javascript' })
      .end(isAmong(site.empty) ? '' : code);
  });

  const site = {
    ...fresh(),
    origin: (host = '127.0.0.1') => `http://${host}:${server.address().port}`,
    /** Returns the address of a page with this markup, or of a script with this code. */
    serve(text, path = `/${files.size}.html`) {
      files.set(path, path.endsWith('.js') ? text : `\ufeff<!doctype html>${text}`);
      return site.origin() + path;
    },
  };
  before(() => once(server.listen(0, '127.0.0.1'), 'listening'));
  beforeEach(() => Object.assign(site, fresh()));
  after(() => (server.closeAllConnections(), server.close()));
  return site;
}
