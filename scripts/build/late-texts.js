// Moves the English that only parts say out of the loader's first download, and into those parts.
import { resolve } from 'node:path';
import { normalizePath } from 'vite';
import { LOCALE_FOLDERS } from '../lib/languages.js';
import { ANY_NAME } from './analysis/text-uses.js';
import { tableOf } from './texts.js';

const pathOf = (path) => normalizePath(resolve(path));

/** What a module calls a table of messages when it imports one. */
const TABLES = ['messages', 'common'];

/**
 * A Vite plugin.
 * @param modules - The ids of the modules that load with an element (`early`) and later (`late`).
 */
export async function lateTexts(textUses, modules) {
  const tables = new Map();
  const additions = new Map();

  for (const [scope, folder] of Object.entries(LOCALE_FOLDERS)) {
    const english = await tableOf(folder, 'en');
    const home = pathOf(`${folder}/..`);
    const canSee = (id) => id.startsWith(`${home}/`) || !id.includes('/src/games/');
    const usesIn = (ids) =>
      ids.filter(canSee).flatMap((id) => (textUses.get(id) ?? []).map((use) => [id, ...use]));
    const late = usesIn(modules.late);
    const early = [
      ...usesIn(modules.early),
      ...late.filter(([, table]) => !TABLES.includes(table)),
    ];
    const among = (uses) => (name) => uses.some(([, , used]) => [name, ANY_NAME].includes(used));
    const pick = (test) =>
      Object.fromEntries(Object.entries(english).filter(([name]) => test(name)));

    tables.set(pathOf(`${folder}/en.ts`), pick(among(early)));
    for (const id of new Set(late.map(([id]) => id))) {
      for (const table of TABLES) {
        const own = late.filter((use) => use[0] === id && use[1] === table);
        const texts = pick((name) => among(own)(name) && !among(early)(name));
        if (!Object.keys(texts).length) continue;
        const code = `Object.assign(${table}, lateTextsOf('${scope}', ${JSON.stringify(texts)}));`;
        additions.set(id, (additions.get(id) ?? '') + code);
      }
    }
  }

  const textsOf = `import { textsOf as lateTextsOf } from '${pathOf('src/core/text.ts')}';`;
  return {
    name: 'late-texts',
    enforce: 'pre',
    load: (id) =>
      tables.has(id) ? `export const player = ${JSON.stringify(tables.get(id))};` : null,
    transform: (code, id) => (additions.has(id) ? textsOf + additions.get(id) + code : null),
  };
}
