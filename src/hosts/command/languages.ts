import { addTranslation, baseLanguage, LANGUAGES } from '../../core/languages.js';
import type { Messages } from '../../core/text.js';
import { TAGS } from '../../games/catalog.js';

/** The folder of each scope whose words can end up in a title or on a worksheet. */
const FOLDERS = [
  ['shared', '../..'],
  ['hosts', '..'],
  ['worksheets', '../worksheets'],
  ...TAGS.map((tag) => [tag, `../../games/${tag}`] as const),
] as const;

/** Registers one language, if it is one that we ship. */
export async function loadLanguage(asked: string): Promise<void> {
  const lang = baseLanguage(asked);
  if (!Object.hasOwn(LANGUAGES, lang)) return;
  for (const [scope, folder] of FOLDERS) {
    const tables = (await import(`${folder}/locales/${lang}.js`)) as Record<string, Messages>;
    addTranslation(scope, lang, { ...tables.player, ...tables.author });
  }
}
