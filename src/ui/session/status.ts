import type { GameTypes, Turn } from '../../core/game.js';
import type { Match } from '../../core/match.js';
import type { Problem } from '../../core/problem.js';
import type { Order } from './orders.js';
import type { Stopwatch } from './stopwatch.js';

/** A match, and what an element knows of it beyond its record. */
export interface ActiveMatch<T extends GameTypes> {
  match: Match<T>;
  order: Order<T>;
  stopwatch: Stopwatch;
  /** That of the kept game which this was read from or last written to. */
  revision: number;
  lastTurn?: Turn<T> | undefined;
  /** Whether it has seen a move on this page, rather than only been loaded. */
  hasMoved?: boolean;
  /** Whether a clock has made any of its moves. */
  isRealTime?: boolean;
}

export type Status<T extends GameTypes> =
  | { is: 'idle' }
  /** An attribute is wrong, or the game's first day is still to come. */
  | { is: 'blocked'; problem: Problem }
  /** A part is on its way. `problem` is shown between a failed fetch and the next try. */
  | { is: 'fetching'; work?: Promise<void> | undefined; problem?: Problem; tasks: (() => void)[] }
  | { is: 'dealing'; order: Order<T>; work: Promise<void> }
  /** The settings can each be read, but no game can be dealt from them. */
  | { is: 'failed'; order: Order<T>; problem: Problem }
  | { is: 'playing'; order: Order<T> };
