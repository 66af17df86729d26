import { addTranslation } from '../core/languages.js';
import type { Messages } from '../core/text.js';
import { player as fa } from './fa.js';
import { player as fr } from './fr.js';

/** The languages besides English that a script or a module has without being asked. */
export type BuiltIn = Record<'fa' | 'fr', Messages>;

/** Registers a game's or a layer's, and the shared texts with them. */
export function addBuiltIn(scope: string, own: BuiltIn): void {
  for (const [lang, shared] of Object.entries({ fa, fr })) {
    addTranslation(scope, lang, own[lang as keyof BuiltIn]);
    addTranslation('shared', lang, shared);
  }
}
