// Serves other people's pages for the games to be guests in, untouched by the runner's transforms.
import { readFile } from 'node:fs/promises';

const SCRIPTS = new URL('../../conformance/guest/', import.meta.url);
const STANDALONE = new URL('../../../dist/standalone/', import.meta.url);

async function bundleReactPage() {
  const { build } = await import('vite');
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      minify: false,
      lib: { entry: 'test/conformance/guest/react.js', formats: ['iife'], name: 'page' },
    },
  });
  return output[0].code;
}

let reactPage;

async function script(name) {
  if (name === 'react.js') return (reactPage ??= bundleReactPage());
  return readFile(new URL(name, SCRIPTS)).catch(() => readFile(new URL(name, STANDALONE)));
}

/** `/guest/page?html=…&policy=…&type=…` is that page, and the scripts lie beside it. */
export async function guestPages(context, next) {
  const [, name] = /^\/guest\/(page|[\w-]+\.js)$/.exec(context.path) ?? [];
  if (!name) return next();
  const { html, policy, type = 'text/html; charset=utf-8' } = context.query;
  // Written past Koa, which would add a charset.
  const body = name === 'page' ? html : await script(name);
  context.respond = false;
  context.res.writeHead(200, {
    'content-type': name === 'page' ? type : 'text/javascript',
    ...(policy && { 'content-security-policy': policy }),
  });
  context.res.end(body);
}
