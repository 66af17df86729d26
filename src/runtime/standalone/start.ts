import { define } from '../../kit/element/define.js';
import { explain, installGlobals, isSupported, watchFor, whenParsed } from './host-page.js';
import { upgradePlaceholders } from './placeholders.js';

/** What a standalone script does: it defines its elements, or says why this browser cannot. */
export function startStandalone(elements: Record<string, CustomElementConstructor>): void {
  const tags = Object.keys(elements);
  if (!isSupported())
    return whenParsed(() => watchFor(tags.join(), (game) => explain(game, 'tooOld')));
  installGlobals();
  for (const tag of tags) define(tag, elements[tag]!);
  tags.forEach(upgradePlaceholders);
}
