import { CATALOG } from '../../../games/catalog.js';
import type { GameDraft, Step } from '../draft.js';

/** A game as a step. It keeps its own settings; language, storage and dates are the lesson's. */
export function stepOf({ tag, attributes }: Pick<GameDraft, 'tag' | 'attributes'>): Step {
  const own = Object.entries(attributes).filter(([name]) =>
    Object.hasOwn(CATALOG[tag].game.settings, name),
  );
  return { game: tag, attributes: Object.fromEntries(own) };
}

/** The steps with the one at a place replaced by none, one or several. */
export const replaced = (steps: readonly Step[], place: number, ...others: Step[]): Step[] => [
  ...steps.slice(0, place),
  ...others,
  ...steps.slice(place + 1),
];

export function moved(steps: readonly Step[], from: number, to: number): Step[] {
  const others = replaced(steps, from);
  return [...others.slice(0, to), steps[from]!, ...others.slice(to)];
}
