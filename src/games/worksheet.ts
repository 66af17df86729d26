import type { GameTypes } from '../core/game.js';
import type { Localize } from '../core/localize.js';
import type { Markup } from '../core/markup.js';
import type { Match } from '../core/match.js';
import type { Phrase } from '../core/text.js';

/** One thing to do on paper, such as a sudoku or a round of sums. */
export interface Exercise {
  /** One `<svg>` with a `viewBox`. The page scales it to the room that it has. */
  task: Markup;
  /** For the key: a line of text, or an `<svg>` that reads well at 4 cm. */
  answer: Markup;
}

/** A game on paper, in black and white. */
export interface Worksheet<T extends GameTypes> {
  /** What to do, said once above the exercises. */
  instructions(settings: T['settings']): Phrase;
  /** The most deals that fit one page, and how many it has unless the author says. */
  dealsPerPage(settings: T['settings']): { max: number; usual: number };
  /** The exercises of one deal that has had no move. The same deal always gives the same ones. */
  exercises(match: Match<T>, localize: Localize): Exercise[];
}
