import type { Mover } from '../element/events.js';
import { today } from '../kernel/days.js';
import type { GameTypes, Turn } from '../kernel/game.js';
import type { Match } from '../kernel/match.js';
import { attempt, Problem } from '../kernel/problem.js';
import { readRecord, writeRecord } from '../kernel/record.js';
import type { KeptGame } from '../storage/kept-game.js';
import type { DealRequest } from './requests.js';
import { Stopwatch } from './stopwatch.js';

/** A running snake is stored this often, and `save()` is never further behind the clock. */
const SAVE_INTERVAL_MS = 1000;

/** A match in an element: its clock, its last move, and its copy on the shelf. */
export class ActiveMatch<T extends GameTypes> {
  readonly match: Match<T>;
  readonly request: DealRequest<T>;
  readonly stopwatch: Stopwatch;
  lastTurn: Turn<T> | undefined;
  /** Whether it has seen a move on this page, rather than only been loaded. */
  hasMoved = false;
  /** That of the kept game which this was read from or last written to. */
  #revision: number;
  /** The kept game's record when it was last looked at. */
  #seenRecord: string | undefined;
  #keptAt = 0;
  #hasUnkeptMoves = false;
  #isRealTime = false;

  constructor(match: Match<T>, request: DealRequest<T>) {
    const { playerData } = request;
    this.match = match;
    this.request = request;
    this.stopwatch = new Stopwatch(match.saved);
    this.#revision = playerData.shelf?.find(request, match.settings)?.revision ?? 0;
    // A game that is only shown tells what its last move did.
    if (playerData.author.common.readonly) this.lastTurn = [...match.turns()].at(-1);
    playerData.ledger.note(match);
  }

  /** What another tab has since kept in this match's place. */
  get newer(): KeptGame | undefined {
    const kept = this.request.playerData.shelf?.find(this.request, this.match.settings);
    return kept && kept.revision > this.#revision ? kept : undefined;
  }

  /** Takes up the time that another tab has spent on this very position. Returns whether it did. */
  catchUpTime(): boolean {
    const { match, request, stopwatch } = this;
    const { shelf } = request.playerData;
    const kept = shelf?.storage && shelf.find(request, match.settings);
    if (kept?.revision !== this.#revision || kept.record === this.#seenRecord) return false;
    this.#seenRecord = kept.record;
    const theirs = attempt(() => readRecord(match.game, kept.record).timePlayed);
    if (theirs instanceof Problem || theirs <= stopwatch.elapsed) return false;
    stopwatch.lap();
    match.saved.timePlayed = theirs;
    return true;
  }

  /** Whether a saved match is this one as it stands, but for the time played. */
  isSameAs(other: Match<T>): boolean {
    const { game, saved } = this.match;
    return (
      writeRecord(game, { ...other.saved, timePlayed: saved.timePlayed }) === this.match.save()
    );
  }

  play(move: unknown, by: Mover): Turn<T> | undefined {
    const { match, stopwatch } = this;
    const { playerData } = this.request;
    const turn = by === 'player' && match.isComputersTurn ? undefined : match.play(move);
    if (!turn) return undefined;
    this.lastTurn = turn;
    this.hasMoved = this.#hasUnkeptMoves = true;
    this.#isRealTime ||= by === 'clock';
    // In real time, moves come too fast for a notice to be read between them.
    if (by === 'player' && !this.#isRealTime) playerData.notice = undefined;
    stopwatch.lap(stopwatch.isRunning && !match.isOver);
    playerData.ledger.note(match);
    const { game, settings } = match;
    const { knowledge, author } = playerData;
    if (game.learning?.isOn(settings) && !author.common.readonly)
      knowledge.text = game.learning.learn(
        { knowledge: knowledge.text, day: today() },
        turn,
        settings,
      );
    return turn;
  }

  keepMove(by: Mover): void {
    const isDue = performance.now() - this.#keptAt >= SAVE_INTERVAL_MS;
    if (this.match.isPlayed && (by !== 'clock' || this.match.isOver || isDue)) this.keep('move');
  }

  /** Keeps the time played, unless another tab has gone further. */
  keepTime(): void {
    this.catchUpTime();
    if (this.match.isPlayed && !this.newer) this.keep(this.#hasUnkeptMoves ? 'move' : 'time');
  }

  keep(change: 'move' | 'opened' | 'time'): void {
    // A copy that is only shown must not replace the game that somebody is playing.
    if (this.request.playerData.author.common.readonly) return;
    this.#keptAt = performance.now();
    this.#hasUnkeptMoves = false;
    this.#revision = this.request.playerData.shelf?.put(this.match, this.request, change) ?? 0;
    this.#seenRecord = this.request.playerData.shelf?.find(
      this.request,
      this.match.settings,
    )?.record;
  }

  save(maxLength?: number): string {
    // Two saves in a row are equal, unless the player has since spent real time thinking.
    if (this.stopwatch.unsaved >= SAVE_INTERVAL_MS) this.stopwatch.lap();
    return this.match.save(maxLength);
  }
}
