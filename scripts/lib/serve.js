import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';

/**
 * Serves dist/ on loopback as a good host would, gzipped. `/?html=…` is a page with that markup.
 * `sent` lists each script that went out, with its size on the wire.
 */
export async function serveDist() {
  const sent = [];
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://localhost');
    if (!pathname.startsWith('/dist/')) {
      const head = '<!doctype html><meta name="viewport" content="width=device-width">';
      response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' });
      return response.end(head + (searchParams.get('html') ?? ''));
    }
    const code = await readFile(`.${pathname}`).catch(() => undefined);
    if (!code) return response.writeHead(404).end();
    const body = gzipSync(code, { level: 9 });
    sent.push({ path: pathname, bytes: body.length });
    const headers = { 'content-type': 'text/javascript', 'content-encoding': 'gzip' };
    response.writeHead(200, headers).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    sent,
    address: `${origin}/`,
    urlOf: (html) => `${origin}/?${new URLSearchParams({ html })}`,
    close: () => server.close(),
  };
}

export const LOADER = '<script type="module" src="/dist/auto/loader.js"></script>';
