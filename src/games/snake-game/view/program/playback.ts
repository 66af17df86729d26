import { prefersStillness } from '../../../../kit/index.js';
import type { Cell } from '../../board.js';
import type { Position } from '../../position.js';
import { actionsOf, type Action } from '../../program/running.js';
import type { Program } from '../../program/tiles.js';
import type { Look } from '../drawing.js';
import { StepClock } from '../step-clock.js';

/** A tile takes long enough to follow, but a long run hurries so as to take about this long. */
const TILE_MS = 380;
const LONGEST_RUN_MS = 9000;
const QUICKEST_TILE_MS = 20;

/** A run that the rules have already decided, shown one tile at a time. */
export class Playback {
  readonly program: Program;
  readonly clock = new StepClock();
  /** Whether it goes on to the next tile by itself. */
  isContinuous = false;
  readonly #start: Position;
  readonly #actions: Action[];
  /** How many actions have begun. */
  #count: number;

  /** It stands at its end until it is rewound. */
  constructor(program: Program, start: Position) {
    this.program = program;
    this.#start = start;
    this.#actions = actionsOf(program, start);
    this.#count = this.#actions.length;
  }

  /** The action that is under way, or else the last one made. */
  get action(): Action {
    return this.#actions[this.#count - 1]!;
  }

  get hasMore(): boolean {
    return this.#count < this.#actions.length;
  }

  get isDone(): boolean {
    return !this.hasMore && !this.clock.isRunning;
  }

  /** What to draw now. */
  get scene(): [Position, Look] {
    const { at, after } = this.action;
    if (!this.clock.isRunning || prefersStillness()) return [after, {}];
    const before = this.#actions[this.#count - 2]?.after ?? this.#start;
    const { progress } = this.clock;
    const tile = this.program[at];
    return [before, tile === 'F' ? { progress } : { swing: tile === 'L' ? -progress : progress }];
  }

  /** The cells that the head has been on. */
  get trail(): Cell[] {
    const made = this.#actions.slice(0, this.#count - +this.clock.isRunning);
    return [this.#start, ...made.map(({ after }) => after)].map(({ snake }) => snake[0]!);
  }

  /** Begins again from the first tile. */
  rewind(): void {
    this.#count = 0;
    this.isContinuous = true;
    this.advance();
  }

  advance(): void {
    this.#count++;
    const hurried = Math.max(QUICKEST_TILE_MS, LONGEST_RUN_MS / this.#actions.length);
    this.clock.start(this.isContinuous ? Math.min(TILE_MS, hurried) : TILE_MS);
  }

  /** The tile that was under way has had its time. */
  tick(): void {
    if (this.isContinuous && this.hasMore) this.advance();
    else this.clock.stop();
  }
}
