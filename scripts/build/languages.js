import { hasTexts, scopeOf } from '../lib/languages.js';
import { ELEMENTS } from '../lib/tags.js';

/** `shared` is last, because a language counts as present once that has it. */
export const PLAYER_SCOPES = [...ELEMENTS.map(scopeOf), 'runtime', 'shared'];

/** A module that registers a language's texts for players. `root` is the path to src/ or dist/. */
export function languageEntry(lang, root) {
  const table = (scope, i) =>
    hasTexts(lang, scope)
      ? `import { player as texts${i} } from '${root}/locales/${lang}/${scope}.js';`
      : `const texts${i} = {};`;
  return [
    `import { addTranslation } from '${root}/kit/kernel/languages.js';`,
    ...PLAYER_SCOPES.map(table),
    ...PLAYER_SCOPES.map((scope, i) => `addTranslation('${scope}', '${lang}', texts${i});\n`),
  ].join('\n');
}
