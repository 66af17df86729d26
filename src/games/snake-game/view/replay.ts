import type { Localize, Match, Sentences } from '../../../kit/index.js';
import type { SnakeGameTypes } from '../game.js';
import type { Position } from '../position.js';
import { messages } from '../messages.js';
import { pace } from '../steering.js';

/** A step-by-step run has no pace of its own. */
const STEPWISE_MS = 200;
/** The last frame stays a moment, to show how the run ended. */
const LAST_FRAME_MS = 1000;

/** A turn moves nothing in real time, so only the steps need a frame. */
function* frames(match: Match<SnakeGameTypes>): Generator<[Position, ms: number], undefined> {
  const { settings } = match;
  for (const { move, before } of match.turns()) {
    if (settings.stepwise) yield [before, STEPWISE_MS];
    else if (move.type === 'step') yield [before, pace(before, settings)];
  }
  yield [match.position, LAST_FRAME_MS];
}

/** A run being watched again. */
export class Replay {
  readonly isStepwise: boolean;
  readonly #beginsMidGame: boolean;
  position: Position;
  readonly #frames: ReturnType<typeof frames>;

  constructor(match: Match<SnakeGameTypes>) {
    this.isStepwise = match.settings.stepwise;
    this.#beginsMidGame = match.saved.skipped > 0;
    this.position = match.saved.checkpoint;
    this.#frames = frames(match);
  }

  describe(localize: Localize, isRunning: boolean): Sentences {
    return [
      localize.text(messages.watching),
      this.#beginsMidGame && localize.text(messages.midGame),
      !isRunning && `${localize.text(messages.paused)}.`,
    ];
  }

  /** Moves to the next frame and returns how long to show it, or `undefined` at the end. */
  advance(): number | undefined {
    const frame = this.#frames.next().value;
    if (frame) this.position = frame[0];
    return frame?.[1];
  }
}
