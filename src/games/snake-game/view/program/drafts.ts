import { fingerprint, type CurrentGame, type Match } from '../../../../kit/index.js';
import type { SnakeGameTypes } from '../../game.js';
import { faultOfDraft, MAX_PACKED_LENGTH, type Program } from '../../program/tiles.js';

const isDraft = (value: unknown): value is Program =>
  typeof value === 'string' && value.length < 2 * MAX_PACKED_LENGTH && !faultOfDraft(value);

/**
 * The tiles in each level's tray. A match holds only each level's best program, so the others are
 * kept among the player's preferences, and outlast a reload where those do.
 */
export class Drafts {
  readonly #match: Match<SnakeGameTypes>;
  readonly #current: CurrentGame<SnakeGameTypes>;
  /** Drafts of another game are of no use, and might be somebody else's. */
  readonly #game: string;
  readonly #programs: (Program | undefined)[] = [];

  constructor(match: Match<SnakeGameTypes>, current: CurrentGame<SnakeGameTypes>) {
    const { game, settings, saved } = match;
    this.#match = match;
    this.#current = current;
    this.#game = [fingerprint(game.settings, settings), saved.key, saved.deal].join(':');
    const { draftsOf, drafts } = current.preferences;
    if (draftsOf === this.#game && Array.isArray(drafts))
      this.#programs = drafts.map((draft) => (isDraft(draft) ? draft : undefined));
  }

  get program(): Program {
    const { levels, current } = this.#match.position.course!;
    return this.#programs[current] ?? levels[current]!.program;
  }

  set program(program: Program) {
    this.#programs[this.#match.position.course!.current] = program;
  }

  keep(): void {
    const drafts = this.#match.position.course!.levels.map(({ program }, level) =>
      this.#programs[level] === program ? null : (this.#programs[level] ?? null),
    );
    this.#current.prefer({ draftsOf: this.#game, drafts });
  }
}
