import { hasTexts, scopeOf } from '../lib/languages.js';
import { ELEMENTS } from '../lib/tags.js';

/** `shared` is last, because a language counts as present once that has it. */
export const PLAYER_SCOPES = [...ELEMENTS.map(scopeOf), 'runtime', 'shared'];

/** A module that registers the players' texts of one language or several. `root` is src/ or dist/. */
export function languageEntry(langs, root, scopes = PLAYER_SCOPES) {
  const tables = [langs].flat().flatMap((lang) => scopes.map((scope) => ({ lang, scope })));
  const declare = ({ lang, scope }, i) =>
    hasTexts(lang, scope)
      ? `import { player as texts${i} } from '${root}/locales/${lang}/${scope}.js';`
      : `const texts${i} = {};`;
  return [
    `import { addTranslation } from '${root}/kit/kernel/languages.js';`,
    ...tables.map(declare),
    ...tables.map(({ lang, scope }, i) => `addTranslation('${scope}', '${lang}', texts${i});\n`),
  ].join('\n');
}
