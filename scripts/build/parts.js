// Seldom-used modules, as each parts.ts declares them (see src/core/part.ts).
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { normalizePath } from 'vite';

const IMPORT = /^import \* as (\w+) from '(.+)';$/gm;
const DECLARATION =
  /(\/\*\*(?:(?!\*\/)[^])*\*\/)\s*export const \w+\b[^=]*= new Part\b.*\((\w+)\)/g;
const NEEDED_BY = /@neededBy ([\w-]+)(?: \/(.+)\/(?=\s))?/g;

/** A Vite plugin that has each part fetched when it is wanted. */
export const lazyParts = () => ({
  name: 'lazy-parts',
  enforce: 'pre',
  transform: {
    filter: { id: /\/src\/.*\/parts\.ts$/ },
    handler: (code) => code.replace(IMPORT, "const $1 = () => import('$2');"),
  },
});

/**
 * What the comments on the parts tell the loader: `@neededBy lab` means that an element with this
 * attribute will ask for the part, and `@neededBy size /1[26]/` that it will if the value matches.
 */
export function partsNeededByAttributes() {
  const files = readdirSync('src', { recursive: true }).map((path) => normalizePath(`src/${path}`));
  return files
    .filter((file) => file.endsWith('/parts.ts'))
    .sort()
    .flatMap((file) => {
      const code = readFileSync(file, 'utf8');
      const paths = new Map([...code.matchAll(IMPORT)].map(([, name, path]) => [name, path]));
      const tag = /^src\/games\/([^/]+)/.exec(file)?.[1];
      return [...code.matchAll(DECLARATION)].flatMap(([, comment, name]) => {
        const module = normalizePath(resolve(dirname(file), paths.get(name).replace(/js$/, 'ts')));
        return [...comment.matchAll(NEEDED_BY)].map(([, attribute, pattern]) => ({
          module,
          attribute,
          pattern,
          tag,
        }));
      });
    });
}
