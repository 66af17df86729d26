import { beginMatch, dealing, seedKey } from '../core/deal.js';
import { settled, type Game, type GameTypes, type Turn } from '../core/game.js';
import { Ledger } from '../core/ledger.js';
import { keyed } from '../core/lists.js';
import { openMatch, type Match } from '../core/match.js';
import { attempt, Problem } from '../core/problem.js';
import { anyRandomState } from '../core/random.js';
import type { AnySettings } from '../core/settings.js';
import type { Phrase } from '../core/text.js';
import type { DealReason, Mover, Outbox } from './events.js';
import { fingerprint, Requests } from './requests.js';
import { Seat } from './seat.js';
import { inSlices } from './slices.js';
import { Stopwatch } from './stopwatch.js';

/** A running snake is stored this often, and `save()` is never further behind the clock. */
const SAVE_INTERVAL_MS = 1000;

/** What a session tells its element. Each call comes before the events that report it are sent. */
export interface SessionHost<T extends GameTypes> {
  outbox: Outbox<T>;
  word(phrase: Phrase): string;
  onDeal(match: Match<T>, previous: Match<T> | undefined): void;
  onMove(turn: Turn<T>, match: Match<T>, by: Mover): void;
  onChange(): void;
}

/** Which deal, and for whom. */
interface Order<T extends GameTypes> {
  seat: Seat<T>;
  /** The author's settings, as changed by pickers and `load`. */
  plan: T['settings'];
  key: number;
  deal: number;
  reason: DealReason;
}

/** The matches of one element, one after another: which is dealt, resumed or loaded, and when. */
export class Session<T extends GameTypes> {
  readonly requests: Requests;
  /** The latest match. It stays through an error, so that correcting a typo loses nothing. */
  match: Match<T> | undefined;
  /** The deal in progress, if it takes more than one slice. */
  pending: Promise<void> | undefined;
  stopwatch = new Stopwatch({ timePlayed: 0 });
  /** The latest move made on this page. A game that was only loaded has none. */
  lastTurn: Turn<T> | undefined;

  readonly #game: Game<T>;
  readonly #host: SessionHost<T>;
  /** The order that gave the match, and the latest one. They differ while dealing or failing to. */
  #filled: Order<T> | undefined;
  #latest: Order<T> | undefined;
  #badRequest: Problem | undefined;
  #badDeal: Problem | undefined;
  #storedAt = 0;

  constructor(game: Game<T>, host: SessionHost<T>) {
    this.#game = game;
    this.#host = host;
    this.requests = new Requests(game.settings);
  }

  get problem(): Problem | undefined {
    return this.#badRequest ?? this.#badDeal;
  }

  /** The match that can be played now: none while dealing or in error. */
  get live(): Match<T> | undefined {
    return this.problem || this.pending ? undefined : this.match;
  }

  get plan(): T['settings'] {
    return this.#latest!.plan;
  }

  get seat(): Seat<T> | undefined {
    return this.#latest?.seat;
  }

  get ledger(): Ledger {
    return this.seat?.ledger ?? new Ledger();
  }

  /** Follows the author's requests, dealing only if they call for another game. */
  configure(): void {
    const { requests, problem: shown } = this;
    const wasBlocked = !!this.#badRequest;
    this.#badRequest = requests.problem;
    if (this.#badRequest) return this.#fail(shown);

    const [filled, latest] = [this.#filled, this.#latest];
    const aids = requests.takeChangedAids();
    for (const order of [filled, latest]) if (order) order.plan = { ...order.plan, ...aids };
    this.match?.aid(aids);

    if (latest?.seat.fits(requests) && !wasBlocked) return this.#host.onChange();
    if (latest?.seat.fits(requests) && latest !== filled) return this.#deal(latest);
    if (filled?.seat.fits(requests))
      return this.#adopt(this.match!, { ...filled, reason: 'settings' });

    const seat = new Seat(this.#game, requests, latest?.seat);
    const stored = seat.store?.open((match) => this.#isAuthors(match));
    if (stored) {
      stored.aid(requests.aids);
      seat.ledger.carryInto(stored);
      this.#continue(stored, seat);
    } else if (this.live && !wasBlocked && seat.inherits(filled!.seat)) {
      filled!.seat = seat;
      seat.store?.claim();
      this.persist();
      this.#host.onChange();
    } else {
      this.dealFirst(requests.settings, latest || shown ? 'settings' : 'new', seat);
    }
  }

  dealFirst(settings: AnySettings, reason: DealReason, seat = this.seat!): void {
    const plan = settings as T['settings'];
    this.#deal({ seat, plan, reason, key: seedKey(plan.seed) ?? anyRandomState(), deal: 0 });
  }

  dealNext(): void {
    if (this.#badRequest) return;
    const last = this.#latest!;
    // Only a daily seed can have a new key, and a new day begins at its first deal.
    const key = seedKey(last.plan.seed) ?? last.key;
    this.#deal({ ...last, key, deal: key === last.key ? last.deal + 1 : 0, reason: 'new' });
  }

  restart(): void {
    if (!this.live) return;
    const order = { ...this.#filled!, reason: 'restart' as const };
    const { settings, checkpoint, skipped } = this.live.saved;
    if (skipped) this.#deal(order);
    else this.#begin(beginMatch(this.#game, settings, order.key, order.deal, checkpoint), order);
  }

  load(record: unknown): boolean {
    const match = this.#badRequest ?? attempt(() => openMatch(this.#game, record));
    if (match instanceof Problem) this.#report(match);
    else this.#continue(match, this.seat!);
    return !(match instanceof Problem);
  }

  play(given: unknown, by: Mover): boolean {
    const match = this.live;
    const before = match?.position;
    if (!match?.play(given)) return false;

    const { outbox } = this.#host;
    const { isOver, saved, position } = match;
    // The move as it was given, less anything that is no part of a move.
    const fields = Object.keys(this.#game.moves[saved.moves.at(-1)!]!).filter(
      (field) => field in (given as object),
    );
    const move = keyed(fields, (field) => (given as AnySettings)[field]) as T['move'];
    this.lastTurn = { move, before: before!, after: position };
    this.stopwatch.lap(this.stopwatch.isRunning && !isOver);
    this.ledger.note(match);

    if (match.moveCount === 1) outbox.add('game-start', {});
    outbox.add('game-move', { move: { ...move }, by, state: match.state });
    this.#host.onMove(this.lastTurn, match, by);
    if (isOver)
      outbox.add('game-end', {
        result: match.result!,
        durationMs: saved.timePlayed,
        record: match.save(),
      });
    if (by !== 'clock' || isOver || performance.now() - this.#storedAt >= SAVE_INTERVAL_MS)
      this.persist();
    this.#publish();
    return true;
  }

  save(maxLength?: number): string | null {
    // Two saves in a row are equal, unless the player has since spent real time thinking.
    if (this.stopwatch.unsaved >= SAVE_INTERVAL_MS) this.stopwatch.lap();
    return this.live?.save(maxLength) ?? null;
  }

  persist(): void {
    this.#storedAt = performance.now();
    if (this.match?.isPlayed) this.#filled!.seat.store?.write(this.match.save());
  }

  /** Whether the author's settings would have dealt a match with these very settings. */
  #isAuthors({ settings, saved }: Match<T>): boolean {
    const game = this.#game;
    const authors = attempt(() => settled(game, this.requests.settings, saved.deal));
    return (
      !(authors instanceof Problem) &&
      fingerprint(game.settings, authors) === fingerprint(game.settings, settings)
    );
  }

  #continue(match: Match<T>, seat: Seat<T>): void {
    const { settings, key, deal } = match.saved;
    // A record holds one puzzle. If it is one of the author's list, the list goes on after it.
    const plan = this.#isAuthors(match) ? { ...settings, ...this.requests.written } : settings;
    this.#adopt(match, { seat, plan, key, deal, reason: 'load' });
  }

  #deal(order: Order<T>): void {
    const shown = this.problem;
    const work = dealing(this.#game, order.plan, order.key, order.deal);
    const first = attempt(() => work.next());
    this.#latest = order;
    this.#badDeal = first instanceof Problem ? first : undefined;
    if (first instanceof Problem) return this.#fail(shown);
    if (first.done) return this.#begin(first.value, order);

    const isWanted = (): boolean => this.pending === pending;
    const pending = inSlices(work, isWanted).then((match) => {
      if (!match || !isWanted()) return;
      // An aid may have changed while this was dealt.
      match.aid(order.plan);
      this.#begin(match, order);
    });
    this.pending = pending;
    this.#host.onChange();
  }

  #begin(match: Match<T>, order: Order<T>): void {
    const { seat } = order;
    seat.ledger.carryInto(match);
    // A game that was given up must not come back on reload, even if its successor is not stored.
    if (seat === this.#filled?.seat && this.match!.isPlayed && !this.match!.isOver)
      seat.store?.write(undefined);
    this.#adopt(match, order);
  }

  #adopt(match: Match<T>, order: Order<T>): void {
    const previous = this.match;
    this.match = match;
    this.#filled = this.#latest = order;
    this.#badDeal = this.pending = this.lastTurn = undefined;
    this.stopwatch = new Stopwatch(match.saved);
    order.seat.ledger.note(match);
    order.seat.store?.claim();
    this.#host.outbox.add('game-deal', { state: match.state, reason: order.reason });
    this.#host.onDeal(match, previous);
    this.persist();
    this.#publish();
  }

  /** Shows the problem, and reports it unless it is the one that was `shown` already. */
  #fail(shown: Problem | undefined): void {
    this.pending = undefined;
    this.#host.onChange();
    if (this.problem!.message !== shown?.message) this.#report(this.problem!);
  }

  #report({ phrase, attribute }: Problem): void {
    const message = this.#host.word(phrase);
    this.#host.outbox.add('game-error', attribute ? { message, attribute } : { message });
    this.#host.outbox.send();
  }

  #publish(): void {
    this.#host.onChange();
    this.#host.outbox.send();
  }
}
