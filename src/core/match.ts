import { ensure } from './codec.js';
import type { Game, GameTypes, State, Turn } from './game.js';
import { MAX_RECORD_LENGTH, readRecord, writeRecord, type Saved } from './record.js';
import type { AnySettings } from './settings.js';

/** How far the checkpoint moves at a time: seldom enough to be cheap, little enough to be quick. */
const CHECKPOINT_STRIDE = 256;

/** A copy that shares nothing with the game, so a page cannot change the game through it. */
export const snapshot = <Data>(data: Data): Data => JSON.parse(JSON.stringify(data)) as Data;

/** One game being played. A click, a key, a computer player and a clock all move through `play`. */
export class Match<T extends GameTypes> {
  readonly game: Game<T>;
  readonly saved: Saved<T>;
  position: T['position'];

  /** Replays the saved moves, and throws if the rules refuse one. */
  constructor(game: Game<T>, saved: Saved<T>) {
    this.game = game;
    this.saved = saved;
    this.position = saved.checkpoint;
    for (const { after } of this.turns()) this.position = after;
  }

  get settings(): T['settings'] {
    return this.saved.settings;
  }

  get moveCount(): number {
    return this.saved.skipped + this.saved.moves.length;
  }

  get isOver(): boolean {
    return this.game.isOver(this.position, this.settings);
  }

  get state(): State<T> {
    const { position, settings } = this;
    return snapshot({ settings, ...this.game.state(position, settings) });
  }

  get result(): T['result'] | null {
    return this.isOver ? snapshot(this.game.result(this.position, this.settings)) : null;
  }

  /** Makes a move, or returns `false` and changes nothing. It trusts nothing about `move`. */
  play(move: unknown): boolean {
    if (typeof move !== 'object' || !move) return false;
    const { game, saved } = this;
    const given = (game.listedAs?.(move as T['move']) ?? move) as AnySettings;
    const code = game.moves.findIndex((listed: AnySettings) =>
      Object.keys(listed).every((field) => listed[field] === given[field]),
    );
    const after = code >= 0 && this.#after(this.position, game.moves[code]!);
    if (!after) return false;
    this.position = after;
    if (saved.moves.push(code) > MAX_RECORD_LENGTH) this.#moveCheckpoint();
    return true;
  }

  /** A record. To fit `maxLength` it gives up its oldest moves, though never its checkpoint. */
  save(maxLength = MAX_RECORD_LENGTH): string {
    for (;;) {
      const record = writeRecord(this.game, this.saved);
      if (record.length <= maxLength || !this.saved.moves.length) return record;
      this.#moveCheckpoint();
    }
  }

  /** Plays the game again from its checkpoint, for reviews and replays. */
  *turns(codes = [...this.saved.moves]): Generator<Turn<T>, void> {
    let before = this.saved.checkpoint;
    for (const code of codes) {
      const move = this.game.moves[code]!;
      const after = this.#after(before, move);
      ensure(after);
      yield { move, before, after };
      before = after;
    }
  }

  #after(position: T['position'], move: T['move']): T['position'] | undefined {
    const { game, settings } = this;
    return game.isOver(position, settings) ? undefined : game.play(position, move, settings);
  }

  #moveCheckpoint(): void {
    const { saved } = this;
    for (const { after } of this.turns(saved.moves.splice(0, CHECKPOINT_STRIDE))) {
      saved.checkpoint = after;
      saved.skipped++;
    }
  }
}

export const openMatch = <T extends GameTypes>(game: Game<T>, record: unknown): Match<T> =>
  new Match(game, readRecord(game, record));
