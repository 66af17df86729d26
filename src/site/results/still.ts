import { Match } from '../../core/match.js';
import type { GameTypes } from '../../core/game.js';
import type { Tag } from '../../games/catalog.js';
import type { GameElement } from '../../ui/game-element.js';

/** A game's own element, held still to show a recorded game at any move. */
export interface Still extends HTMLElement {
  readonly ready: Promise<void>;
  show(match: Match<GameTypes>, moveCount: number): void;
}

function defineStill(name: string, tag: Tag): void {
  const Game = customElements.get(tag) as new () => GameElement<GameTypes>;

  // @ts-expect-error -- The registered class has every member that `GameElement` leaves abstract.
  class StillGame extends Game implements Still {
    /** Clocks and computer players wait while a game is not awake. */
    protected override get isAwake(): boolean {
      return false;
    }

    /** Whatever is clicked or pressed, the player's moves all come this way. */
    protected override makeMove(): boolean {
      return false;
    }

    show({ game, saved }: Match<GameTypes>, moveCount: number): void {
      const moves = saved.moves.slice(0, moveCount);
      const last = moves.pop();
      this.load(new Match(game, { ...saved, moves }).save());
      // Making the last move, rather than loading it, has the game say and show what it did.
      if (last !== undefined) this.session.play(game.moves[last], 'player');
    }
  }
  customElements.define(name, StillGame);
}

export function createStill(tag: Tag): Still {
  const name = `still-${tag}`;
  if (!customElements.get(name)) defineStill(name, tag);
  const still = document.createElement(name) as Still;
  still.inert = true;
  return still;
}
