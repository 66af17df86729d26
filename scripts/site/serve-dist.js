import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { promisify } from 'node:util';

/** What the builder links to and makes its downloads from. */
const SERVED = /^\/(dist(?:\/[\w-][\w.-]*)+\.(?:js|html|zip))(?:\?|$)/;
const TYPES = {
  '.js': 'text/javascript; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.zip': 'application/zip',
};

/**
 * Under `npm start`, serves dist/ exactly as built, where Vite would add its own code to a
 * teacher's download. The gallery is up at once, and only these files wait for the build.
 */
export const serveDist = () => ({
  name: 'serve-dist',
  // Storybook reads the same config, and runs Vite inside a server of its own.
  apply: ({ server }) => !server?.middlewareMode,

  configureServer({ middlewares, config: { logger } }) {
    let building;
    const ensureBuilt = () =>
      (building ??= promisify(execFile)(process.execPath, ['scripts/ensure-built.js'])
        .catch(({ stdout, stderr }) => logger.error(`The build failed.\n${stdout}${stderr}`))
        .finally(() => (building = undefined)));
    ensureBuilt();

    middlewares.use(async (request, response, next) => {
      const file = SERVED.exec(request.url)?.[1];
      if (!file) return next();
      await ensureBuilt();
      const body = await readFile(file).catch(() => undefined);
      if (!body) return next();
      response.writeHead(200, { 'content-type': TYPES[extname(file)] }).end(body);
    });
  },
});
