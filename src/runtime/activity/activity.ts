import type { AnyGame } from '../../kit/element/hosted.js';
import type { Localize } from '../../kit/kernel/localize.js';
import type { Objective, ReportLine } from './report.js';
import type { Standing } from './standing.js';

/** A `tick` is a move that a clock made, and a `load` brings back answers that were given before. */
export type Change = 'move' | 'tick' | 'deal' | 'load' | 'end';

/** Work that can be handed in. */
export interface HandInWork {
  record: string;
  /** For a game that is played in runs: what they are compared by. */
  tally?: number | undefined;
}

/** What has a visit's work in it, a game or a lesson, as the gradebook and the hand-in form see it. */
export interface Activity {
  readonly element: ActivityElement;
  /** The element itself, or the games of its steps. */
  readonly games: AnyGame[];
  /** The best that has been earned since the page opened. */
  readonly standing: Standing;
  readonly objectives: Objective[];
  /** Whether a new game can earn more: never, or no longer, once the author's list is used up. */
  readonly triesLeft: 'some' | 'none' | 'only ever one';
  readonly isFinished: boolean;
  readonly work: HandInWork | undefined;
  /** Why what is being played now cannot count, if it cannot. */
  readonly notCounted: 'finished before' | 'not the author’s' | undefined;

  /** All that is needed to go on later, in letters, digits and `._-`; none if nothing was played. */
  save(maxLength: number): string | undefined;
  /** Goes on from what `save` gave. The answer is `false` if that cannot be used. */
  load(saved: string): Promise<boolean>;
  /** Brings one of `games` into view. */
  show(game: AnyGame): void;
  /** What there is to report now, in order. A line may come again, under the same key. */
  report(localize: Localize): ReportLine[];
  /** The listener is called once the members above are up to date. */
  watch(listener: (change: Change) => void): void;
}

/** What a game's element and a lesson's have in common. */
export interface ActivityElement extends HTMLElement {
  readonly ready: Promise<void>;
  theme: 'light' | 'dark' | null;
}
