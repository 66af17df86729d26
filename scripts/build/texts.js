// The build's own reading of the files in `locales` folders.
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { transformWithOxc } from 'vite';

/** A language's `player` and `author` tables. Such a file imports only types, so it runs by itself. */
export async function tablesOf(folder, lang) {
  const file = resolve(folder, `${lang}.ts`);
  if (!existsSync(file)) return {};
  const { code } = await transformWithOxc(readFileSync(file, 'utf8'), file, { sourcemap: false });
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}

export const tableOf = async (folder, lang) => (await tablesOf(folder, lang)).player;

/** One of the sentences that stand in a game's place, by language. */
export async function wordingsOf(name, langs) {
  const word = async (lang) => [lang, (await tableOf('src/hosts/auto/locales', lang))?.[name]];
  return Object.fromEntries(await Promise.all(langs.map(word)));
}
