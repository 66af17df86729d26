// The build's own reading of the files in `locales` folders.
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { transformWithOxc } from 'vite';

/** A language's texts for players. Such a file imports only types, so it runs by itself. */
export async function tableOf(folder, lang) {
  const file = resolve(folder, `${lang}.ts`);
  if (!existsSync(file)) return undefined;
  const { code } = await transformWithOxc(readFileSync(file, 'utf8'), file, { sourcemap: false });
  return (await import(`data:text/javascript,${encodeURIComponent(code)}`)).player;
}

/** One of the sentences that stand in a game's place, by language. */
export async function wordingsOf(name, langs) {
  const word = async (lang) => [lang, (await tableOf('src/hosts/auto/locales', lang))?.[name]];
  return Object.fromEntries(await Promise.all(langs.map(word)));
}
