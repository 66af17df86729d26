import { encode, ensure, Reader } from './codec.js';
import { keyed, snapshot } from './data.js';
import type { Game, GameTypes, State, Turn } from './game.js';
import { attempt, Problem } from './problem.js';
import {
  MAX_RECORD_LENGTH,
  payloadOf,
  readRecord,
  writeRecord,
  type Saved,
  type SavedMove,
} from './record.js';
import type { AnySettings } from './settings.js';

/** How far the checkpoint moves at a time: seldom enough to be cheap, little enough to be quick. */
const CHECKPOINT_STRIDE = 256;

export type Stage = 'dealt' | 'begun' | 'over';

/** `undefined` for anything that is not in the game's table of moves, or whose payload is too long. */
function toSavedMove<T extends GameTypes>(
  game: Game<T>,
  given: AnySettings,
): SavedMove | undefined {
  const first = game.moves.findIndex(({ type }) => type === given.type);
  if (first < 0) return undefined;
  const payload = payloadOf(game, first);
  const place = game.moves.findIndex(
    (listed: AnySettings) =>
      listed.type === given.type &&
      Object.keys(listed).every(
        (field) => field === payload?.field || listed[field] === given[field],
      ),
  );
  if (place < 0) return undefined;
  if (!payload) return place;
  const text = given[payload.field];
  return typeof text === 'string' && text.length <= payload.maxLength ? [place, text] : undefined;
}

function fromSavedMove<T extends GameTypes>(game: Game<T>, move: SavedMove): T['move'] {
  if (typeof move === 'number') return game.moves[move]!;
  const [place, text] = move;
  return { ...game.moves[place]!, [payloadOf(game, place)!.field]: text };
}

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

  /** Whether this is the player's own game, to be stored and graded. */
  get isPlayed(): boolean {
    return this.game.isPlayed?.(this.position, this.settings) ?? true;
  }

  get isComputersTurn(): boolean {
    return this.game.isComputersTurn?.(this.position, this.settings) ?? false;
  }

  get stage(): Stage {
    if (this.isOver) return 'over';
    return this.moveCount && this.isPlayed ? 'begun' : 'dealt';
  }

  /** Whether it has ended in a way that completes a piece of homework or a day of a column. */
  get isCompleted(): boolean {
    const { result } = this;
    return !!result && (this.game.isComplete?.(result) ?? result.success);
  }

  get hasWorkToLose(): boolean {
    return this.stage === 'begun' && (this.game.hasWorkToLose?.(this.position) ?? true);
  }

  get state(): State<T> {
    const { position, settings } = this;
    return snapshot({ settings, ...this.game.state(position, settings) });
  }

  get result(): T['result'] | null {
    return this.isOver ? snapshot(this.game.result(this.position, this.settings)) : null;
  }

  /** Makes a move, or returns `undefined` and changes nothing. It trusts nothing about `move`. */
  play(move: unknown): Turn<T> | undefined {
    if (typeof move !== 'object' || !move || this.isOver) return undefined;
    const { game, saved, position: before } = this;
    const given = (game.listedAs?.(move as T['move'], this.position) ?? move) as AnySettings;
    const savedMove = toSavedMove(game, given);
    if (savedMove === undefined) return undefined;
    const listed = fromSavedMove(game, savedMove);
    const after = this.#after(before, listed);
    if (!after) return undefined;
    this.position = after;
    if (saved.moves.push(savedMove) > MAX_RECORD_LENGTH) this.#moveCheckpoint(saved);
    // The move as it was given, less anything that is no part of a move.
    const fields = Object.keys(listed).filter((field) => field in move);
    const made = keyed(fields, (field) => (move as AnySettings)[field]) as T['move'];
    return { move: made, before, after };
  }

  /** A record. To fit `maxLength` it leaves out the oldest moves, though never its checkpoint. */
  save(maxLength = MAX_RECORD_LENGTH): string {
    const record = this.#fit(this.saved, MAX_RECORD_LENGTH);
    // A caller's lower limit must not cost the match its history.
    return record.length <= maxLength ? record : this.#fit({ ...this.saved }, maxLength);
  }

  /** Takes the aids among these settings. They change what is shown, so the game goes on. */
  setAids(settings: AnySettings): void {
    const aids = Object.entries(settings).filter(([name]) => this.game.settings[name]!.aid);
    this.saved.settings = { ...this.settings, ...Object.fromEntries(aids) };
  }

  /** Goes on with these penalties, if the rules could have given them. Earlier moves are dropped. */
  setPenalties(penalties: readonly number[]): void {
    const { game, settings, moveCount } = this;
    const packed = encode(game.pack({ ...this.position, penalties }, settings));
    const position = attempt(() => game.unpack(new Reader(packed), settings));
    if (position instanceof Problem) return;
    this.position = position;
    Object.assign(this.saved, { checkpoint: position, moves: [], skipped: moveCount });
  }

  /** Plays the game again from its checkpoint, for reviews and replays. */
  *turns({ checkpoint, moves } = this.saved, count = moves.length): Generator<Turn<T>, void> {
    let before = checkpoint;
    for (const savedMove of moves.slice(0, count)) {
      const move = fromSavedMove(this.game, savedMove);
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

  #fit(saved: Saved<T>, maxLength: number): string {
    for (;;) {
      const record = writeRecord(this.game, saved);
      if (record.length <= maxLength || !saved.moves.length) return record;
      this.#moveCheckpoint(saved);
    }
  }

  #moveCheckpoint(saved: Saved<T>): void {
    for (const { after } of this.turns(saved, CHECKPOINT_STRIDE)) {
      saved.checkpoint = after;
      saved.skipped++;
    }
    saved.moves = saved.moves.slice(CHECKPOINT_STRIDE);
  }
}

export const openMatch = <T extends GameTypes>(game: Game<T>, record: unknown): Match<T> =>
  new Match(game, readRecord(game, record));
