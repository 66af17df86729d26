// Packs the built-in languages for the standalone scripts, as src/hosts/standalone/packed-texts.ts
// reads them. It stores no name a second time, and spells Persian in bytes that gzip has seen.
import { basename, dirname, resolve } from 'node:path';
import { normalizePath } from 'vite';
import { LETTERS } from './rename.js';
import { tableOf } from './texts.js';

const UNPACKER = normalizePath(resolve('src/hosts/standalone/packed-texts.ts'));

/** One alphabet for all the tables of a language, so that their words are spelt alike. */
const PERSIAN = 'ایردنهوبمتسزشکلفخگعآحجپصقطچ\u200cضغظذث«»،؛؟ٔئأًژ۱۲۳۴۰۶۸۹۵';
const LATIN = new Map([...PERSIAN].map((letter, i) => [letter, LETTERS[i]]));
const ALPHABET = Array.from({ length: 58 }, (_, i) => {
  return PERSIAN[LETTERS.indexOf(String.fromCharCode(65 + i))] ?? ' ';
}).join('');

/** The arguments of `unpackTexts`, after the English. */
export function packTexts(english, table, lang) {
  const json = JSON.stringify(Object.keys(english).map((name) => table[name]));
  const plain = json.replaceAll('~', '\\u007e');
  if (lang !== 'fa') return [plain];
  const marked = plain.replace(/[{\\"]*[A-Za-z][!-}]*/g, '~$&~');
  return [marked.replace(/[^ -~]/g, (letter) => LATIN.get(letter) ?? letter), ALPHABET];
}

/** A Vite plugin. */
export const packedTexts = () => ({
  name: 'packed-texts',
  enforce: 'pre',
  resolveId: (id) => (id === 'alphabet' ? '\0alphabet' : null),
  load: {
    filter: { id: /^\0alphabet$|\/locales\/(fa|fr)\.ts$/ },
    async handler(id) {
      if (id === '\0alphabet') return `export const alphabet = ${JSON.stringify(ALPHABET)};`;
      const [folder, lang] = [dirname(id), basename(id, '.ts')];
      const [english, table] = [await tableOf(folder, 'en'), await tableOf(folder, lang)];
      const [packed, alphabet] = packTexts(english, table, lang);
      return `import { alphabet } from 'alphabet';
        import { unpackTexts } from '${UNPACKER}';
        import { player as english } from './en.js';
        export const player = /* @__PURE__ */ unpackTexts(english, ${JSON.stringify(packed)}, ${alphabet ? 'alphabet' : ''});`;
    },
  },
});
