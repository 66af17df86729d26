import { Match } from '../../core/match.js';
import type { GameTypes } from '../../core/game.js';
import type { Tag } from '../../games/catalog.js';
import type { GameElement } from '../../ui/game-element.js';

export type Still = GameElement<GameTypes>;

export const createStill = (tag: Tag): Still =>
  Object.assign(document.createElement(tag) as unknown as Still, { readonly: true });

/** Shows a recorded game as it stood after so many moves. */
export function show(still: Still, { game, saved }: Match<GameTypes>, moveCount: number): void {
  still.load(new Match(game, { ...saved, moves: saved.moves.slice(0, moveCount) }).save());
}
