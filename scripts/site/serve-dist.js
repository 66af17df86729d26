import { execFile } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { promisify } from 'node:util';

/** What the builder links to and makes its downloads from. */
const SERVED = /^\/(dist\/(?:standalone\/)?[\w-]+\.(?:js|html|zip))(?:\?|$)/;
const TYPES = {
  '.js': 'text/javascript; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.zip': 'application/zip',
};

const NEEDED = ['dist/standalone/player.html', 'dist/game-widgets-wordpress.zip'];

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function isStale(file) {
  const sources = readdirSync('src', { recursive: true }).filter((path) => !/^site\b/.test(path));
  const builtAt = changedAt(file);
  return sources.some((path) => changedAt(join('src', path)) > builtAt);
}

/**
 * Under `npm start`, serves dist/ exactly as built, where Vite would add its own code to a
 * teacher's download. The gallery is up at once, and only these files wait for the build.
 */
export function serveDist() {
  const closing = new AbortController();
  const { signal } = closing;
  let building;
  const buildIfStale = () => {
    if (!building && NEEDED.some(isStale)) {
      const build = promisify(execFile)(process.execPath, ['scripts/build.js'], { signal });
      building = build.finally(() => (building = undefined));
    }
    return building;
  };

  return {
    name: 'serve-dist',
    // Storybook reads the same config, and runs Vite inside a server of its own.
    apply: ({ server }, { command }) => command === 'serve' && !server?.middlewareMode,
    closeBundle: () => closing.abort(),
    configureServer({ middlewares, config }) {
      const report = (error) =>
        signal.aborted || config.logger.error(`The build failed.\n${error.stdout}${error.stderr}`);
      buildIfStale()?.catch(report);

      middlewares.use(async (request, response, next) => {
        const file = SERVED.exec(request.url)?.[1];
        if (!file) return next();
        await buildIfStale()?.catch(report);
        const body = await readFile(file).catch(() => undefined);
        if (!body) return next();
        response.writeHead(200, { 'content-type': TYPES[extname(file)] }).end(body);
      });
    },
  };
}
