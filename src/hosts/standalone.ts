import { addMessages } from '../core/languages.js';
import { upgradePlaceholders } from './placeholders.js';

/** What a standalone script does once it has registered its games. */
export function install(...tags: string[]): void {
  // Every copy of `addMessages` serves every game, so it does not matter whose is kept.
  (window as { GameWidgets?: object }).GameWidgets ??= { addMessages };
  tags.forEach(upgradePlaceholders);
}
