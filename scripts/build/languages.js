import { existsSync } from 'node:fs';
import { LOCALE_FOLDERS } from '../lib/languages.js';

/** A module that registers a language's texts for players. `root` is the path to src/ or dist/. */
export function languageEntry(lang, root) {
  // English travels with the code.
  const scopes = Object.entries(lang === 'en' ? {} : LOCALE_FOLDERS).filter(([, folder]) =>
    existsSync(`${folder}/${lang}.ts`),
  );
  return [
    `import { addTranslation } from '${root}/core/languages.js';`,
    ...scopes.map(
      ([, folder], i) =>
        `import { player as texts${i} } from '${folder.replace('src', root)}/${lang}.js';`,
    ),
    ...scopes.map(([scope], i) => `addTranslation('${scope}', '${lang}', texts${i});`),
    '',
  ].join('\n');
}
