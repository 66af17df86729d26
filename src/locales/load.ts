import { addTranslation, baseLanguage } from '../kit/kernel/languages.js';
import type { Messages } from '../kit/kernel/text.js';

type Tables = { player?: Messages; author?: Messages };

/** The loader's two sentences are in stand-ins.ts. */
const FILES = import.meta.glob<Tables>(['./*/*.ts', '!./*/loader.ts']);

/** Registers all that we ship in one language, for players and for authors. */
export async function loadLanguage(asked: string): Promise<void> {
  const lang = baseLanguage(asked);
  const files = Object.entries(FILES).filter(([path]) => path.startsWith(`./${lang}/`));
  const tables = await Promise.all(files.map(([, load]) => load()));
  files.forEach(([path], i) => {
    const scope = path.split(/[/.]/).at(-2)!;
    addTranslation(scope, lang, { ...tables[i]!.player, ...tables[i]!.author });
  });
  if (files.length) addTranslation('shared', lang, {});
}
