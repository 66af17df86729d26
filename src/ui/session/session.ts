import type { AuthorSettings } from '../../core/author-settings.js';
import type { Day } from '../../core/days.js';
import { beginMatch, dealing } from '../../core/deal.js';
import type { Game, GameTypes, Turn } from '../../core/game.js';
import { openMatch, type Match } from '../../core/match.js';
import { common } from '../../core/messages.js';
import { MissingPart } from '../../core/part.js';
import { attempt, Problem } from '../../core/problem.js';
import { openRecord } from '../../core/record.js';
import { currentDay, NotOpenYet } from '../../core/schedule.js';
import type { AnySettings } from '../../core/settings.js';
import type { Phrase, Text } from '../../core/text.js';
import type { DealReason, Mover, Outbox } from '../events.js';
import { fetchPart, inSlices } from '../slices.js';
import type { CurrentGame } from './current-game.js';
import { decide, gameToResume } from './decide.js';
import { firstOrder, nextOrder, orderOf, orderWithChoice, type Order } from './orders.js';
import { SettingInputs } from './setting-inputs.js';
import { Shelf, type KeptGame } from './shelf.js';
import type { ActiveMatch, Status } from './status.js';
import { Stopwatch } from './stopwatch.js';

/** A running snake is stored this often, and `save()` is never further behind the clock. */
const SAVE_INTERVAL_MS = 1000;

/** What a session tells its element. */
export interface SessionHost<T extends GameTypes> {
  outbox: Outbox<T>;
  word(phrase: Phrase): string;
  /** These two come before the events that report them are sent. */
  onDeal(match: Match<T>, previous: Match<T> | undefined): void;
  onMove(turn: Turn<T>, match: Match<T>, by: Mover): void;
  /** Listeners have heard of a move, and have left its match in place. */
  onMoveReported(match: Match<T>): void;
  onChange(): void;
}

/** The matches of one element, one after another: which is dealt, resumed or loaded, and when. */
export class Session<T extends GameTypes> implements CurrentGame<T> {
  readonly inputs: SettingInputs<T>;
  /** Whether the inputs have changed since they were last followed. */
  isStale = true;
  status: Status<T> = { is: 'idle' };
  /** The latest match. It stays through an error, so that correcting a typo loses nothing. */
  active: ActiveMatch<T> | undefined;

  readonly #game: Game<T>;
  readonly #host: SessionHost<T>;
  #storedAt = 0;

  constructor(game: Game<T>, host: SessionHost<T>) {
    this.#game = game;
    this.#host = host;
    this.inputs = new SettingInputs(game);
  }

  get problem(): Problem | undefined {
    return 'problem' in this.status ? this.status.problem : undefined;
  }

  /** What must finish before there is a match. */
  get work(): Promise<void> | undefined {
    return 'work' in this.status ? this.status.work : undefined;
  }

  get order(): Order<T> | undefined {
    return 'order' in this.status ? this.status.order : undefined;
  }

  get shelf(): Shelf<T> | undefined {
    return (this.order ?? this.active?.order)?.shelf;
  }

  get match(): Match<T> | undefined {
    return this.status.is === 'playing' ? this.active!.match : undefined;
  }

  get lastTurn(): Turn<T> | undefined {
    return this.active?.lastTurn;
  }

  get settings(): T['settings'] {
    return (this.order ?? this.active?.order)?.settings ?? this.inputs.settings;
  }

  get preferences(): AnySettings {
    return this.shelf?.preferences ?? {};
  }

  catchUp(): void {
    if (!this.isStale) return;
    this.isStale = false;
    this.#run(() => this.#configure());
  }

  /** Takes up what another tab has played. Returns whether there was anything. */
  sync(): boolean {
    if (this.problem instanceof NotOpenYet) this.#run(() => this.#configure());
    if (!this.match) return false;
    const { match, order, revision } = this.active!;
    const newer = order.shelf.newerThan(revision, match, order);
    if (newer) this.#run(() => this.#resume(newer, order.shelf, common.takenUp));
    return this.match !== match;
  }

  isFixed(name: string): boolean {
    return this.inputs.has(name);
  }

  choose(settings: object): void {
    this.#replace((last) => this.#open(orderWithChoice(last, settings), 'settings'));
  }

  /** Goes to the game that everybody gets on this day. */
  openDay(day: Day): void {
    this.#replace(({ shelf, chosen }) => {
      const order = firstOrder(shelf, day, chosen);
      const begun = shelf.games.findLast(
        (kept) => kept.day === day && kept.deal === order.deal && kept.stage !== 'dealt',
      );
      if (!begun || !this.#resume(begun, shelf)) this.#open(order, 'new');
    });
  }

  openKept(kept: KeptGame): void {
    this.#replace(({ shelf }) => this.#resume(shelf.at(kept) ?? kept, shelf));
  }

  newGame(): void {
    this.#replace((last) => this.#open(nextOrder(last), 'new'));
  }

  restart(): void {
    this.#replace((order) => {
      if (!this.match) return;
      const { settings, checkpoint, skipped } = this.match.saved;
      const timePlayed = this.#game.keepsTimeOnRestart ? this.active!.stopwatch.elapsed : 0;
      const begin = (match: Match<T>) => {
        match.saved.timePlayed = timePlayed;
        this.#begin(match, order, 'restart');
      };
      // Where the record no longer reaches back to the start, the game is dealt again.
      if (skipped) this.#deal(order, begin);
      else begin(beginMatch(this.#game, settings, order.key, order.deal, checkpoint));
    });
  }

  load(record: unknown): boolean {
    let isLoaded = !(attempt(() => openRecord(record)) instanceof Problem);
    this.#run(() => {
      const { status } = this;
      const match =
        status.is === 'blocked' ? status.problem : attempt(() => openMatch(this.#game, record));
      isLoaded = !(match instanceof Problem);
      if (match instanceof Problem) this.#report(match);
      else this.#adopt(match, orderOf(match, this.shelf!), 'load');
    });
    return isLoaded;
  }

  play(given: unknown, by: Mover): boolean {
    // A clock's or a computer's move was meant for the position that has just been replaced.
    if (this.sync() && by !== 'player') return false;
    const { match, active } = this;
    if (by === 'player' && match?.isComputersTurn) return false;
    const turn = match?.play(given);
    if (!match || !active || !turn) return false;

    const { outbox } = this.#host;
    const { isOver, saved } = match;
    const { shelf } = active.order;
    // In real time moves come too fast for a notice to be read between them.
    if (by === 'player' && !active.isRealTime) shelf.notice = undefined;
    active.isRealTime ||= by === 'clock';
    active.lastTurn = turn;
    active.hasMoved = true;
    active.stopwatch.lap(active.stopwatch.isRunning && !isOver);
    shelf.ledger.note(match);

    if (match.moveCount === 1) outbox.add('game-start', {});
    outbox.add('game-move', { move: { ...turn.move }, by, state: match.state });
    this.#host.onMove(turn, match, by);
    if (isOver) {
      const [result, durationMs] = [match.result!, saved.timePlayed];
      outbox.add('game-end', { result, durationMs, record: match.save() });
    }
    if (by !== 'clock' || isOver || performance.now() - this.#storedAt >= SAVE_INTERVAL_MS)
      this.#keep('move');
    this.#publish();
    this.catchUp();
    if (match === this.match) this.#host.onMoveReported(match);
    return true;
  }

  emit(type: string, detail: object): void {
    this.#host.outbox.add(type, detail);
  }

  save(maxLength?: number): string | null {
    const stopwatch = this.active?.stopwatch;
    // Two saves in a row are equal, unless the player has since spent real time thinking.
    if (stopwatch && stopwatch.unsaved >= SAVE_INTERVAL_MS) stopwatch.lap();
    return this.match?.save(maxLength) ?? null;
  }

  /** Stores the time played, unless another tab has gone further. */
  keepTime(): void {
    const { match, order, revision } = this.active!;
    if (!order.shelf.newerThan(revision, match, order)) this.#keep('time');
  }

  prefer(preferences: object): void {
    this.shelf?.prefer(preferences);
    this.#host.onChange();
  }

  best(name: string, count = 0): number {
    return this.shelf?.ledger.raise(name, count) ?? 0;
  }

  /** Follows the author's settings, dealing only if they call for another game. */
  #configure(): void {
    const asked = attempt(() => {
      const author = this.inputs.read();
      return { author, day: currentDay(author) };
    });
    if (asked instanceof Problem) return this.#show({ is: 'blocked', problem: asked });

    const { author, day } = asked;
    const { order, active, status } = this;
    const inHand = order?.shelf.likenessTo(author) ?? 'different';
    const lastPlayable = active?.order.shelf.likenessTo(author) ?? 'different';
    const isKnown = inHand === 'same' || lastPlayable === 'same';
    const shelf = isKnown ? undefined : new Shelf(author, this.shelf);
    const kept = shelf && gameToResume(shelf.games, day, !!author.common.date, Date.now());
    const decision = decide({ status: status.is, inHand, lastPlayable, hasKeptGame: !!kept });

    if (decision === 'go on') {
      this.#takeAids(order!, author);
      return this.#host.onChange();
    }
    if (decision === 'bring back') {
      this.#takeAids(active!.order, author);
      this.status = { is: 'playing', order: active!.order };
      if (!this.sync()) this.#adopt(active!.match, active!.order, 'settings');
    } else if (decision === 'change key') {
      this.#takeAids(order!, author);
      order!.shelf = shelf!;
      this.#keep('opened');
      this.#host.onChange();
    } else if (decision === 'deal' || !this.#resume(kept!, shelf!)) {
      this.#open(firstOrder(shelf!, day), status.is === 'idle' ? 'new' : 'settings');
    }
  }

  /** Aids change only what is shown. One that came with a record stays until the author changes it. */
  #takeAids(order: Order<T>, author: AuthorSettings<T>): void {
    const before = order.shelf.author.given;
    const aids = Object.entries(author.settings).filter(
      ([name]) => this.#game.settings[name]!.aid && author.given[name] !== before[name],
    );
    order.shelf.author = author;
    order.settings = { ...order.settings, ...Object.fromEntries(aids) };
    this.active?.match.setAids(Object.fromEntries(aids));
  }

  /** Runs a task that puts another game in place of the newest copy of this one. */
  #replace(task: (last: Order<T>) => unknown): void {
    this.sync();
    this.#run(() => this.order && task(this.order));
  }

  /** Runs a task now, or again from its start once the part that it needs has arrived. */
  #run(task: () => void): void {
    const before = this.status;
    if (before.is === 'fetching') return void before.tasks.push(task);
    try {
      task();
    } catch (error) {
      if (error instanceof NotOpenYet) return this.#show({ is: 'blocked', problem: error });
      if (!(error instanceof MissingPart)) throw error;
      const tasks = [task];
      const work = fetchPart(error.part, {
        onFailure: () =>
          this.#show({ is: 'fetching', tasks, problem: new Problem([common.notFetched]) }),
        onArrival: () => {
          this.status = before;
          tasks.forEach((task) => this.#run(task));
          this.#host.onChange();
        },
      });
      this.#show({ is: 'fetching', tasks, work });
    }
  }

  /** A dated game that has been played is never dealt afresh over its entries. */
  #open(order: Order<T>, reason: DealReason): void {
    const kept = order.day === undefined ? undefined : order.shelf.find(order);
    if (kept?.stage !== 'begun' || !this.#resume(kept, order.shelf))
      this.#deal(order, (match) => this.#begin(match, order, reason));
  }

  #resume(kept: KeptGame, shelf: Shelf<T>, notice?: Text): boolean {
    const match = shelf.open(kept);
    if (!match) return false;
    match.setAids(shelf.author.settings);
    shelf.ledger.carryInto(match);
    shelf.notice = notice;
    this.#adopt(match, orderOf(match, shelf, kept), 'load', notice && kept.revision);
    return true;
  }

  #deal(order: Order<T>, begin: (match: Match<T>) => void): void {
    const known = order.shelf.find(order)?.revision ?? 0;
    const fail = (problem: Problem) => this.#show({ is: 'failed', order, problem });
    const steps = dealing(this.#game, order.settings, order.key, order.deal);
    const first = attempt(() => steps.next());
    if (first instanceof Problem) return fail(first);
    if (first.done) return begin(first.value);

    const isWanted = () => this.order === order && this.work === work;
    const finish = (match: Match<T>) => {
      // An aid may have changed meanwhile, and another tab may have begun a game in this place.
      match.setAids(order.settings);
      const newer = order.shelf.newerThan(known, match, order);
      if (!newer || !this.#resume(newer, order.shelf)) begin(match);
    };
    const work: Promise<void> = inSlices(steps, isWanted).then(
      (match) => void (match && isWanted() && this.#run(() => finish(match))),
      (error) => {
        if (!isWanted()) return;
        if (error instanceof Problem) return fail(error);
        if (!(error instanceof MissingPart)) throw error;
        this.#run(() => error.part.get() && this.#deal(order, begin));
      },
    );
    this.#show({ is: 'dealing', order, work });
  }

  #begin(match: Match<T>, order: Order<T>, reason: DealReason): void {
    order.shelf.ledger.carryInto(match);
    this.#adopt(match, order, reason);
  }

  /** A match comes with a `revision` if it is another tab's, which is then left to write it. */
  #adopt(match: Match<T>, order: Order<T>, reason: DealReason, revision?: number): void {
    const previous = this.active;
    const { shelf } = order;
    const known = revision ?? shelf.find(order)?.revision ?? 0;
    this.active = { match, order, stopwatch: new Stopwatch(match.saved), revision: known };
    // A game that is only shown tells what its last move did.
    if (shelf.author.common.readonly) this.active.lastTurn = [...match.turns()].at(-1);
    this.status = { is: 'playing', order };
    shelf.ledger.note(match);
    this.#host.outbox.add('game-deal', { state: match.state, reason });
    this.#host.onDeal(match, previous?.match);
    // A game that was given up must not come back on reload, even if nobody plays the next.
    const isGivenUp = previous?.order.shelf === shelf && previous.match.stage === 'begun';
    if (revision === undefined) this.#keep('opened', isGivenUp || match.isPlayed);
    this.#publish();
  }

  #keep(change: 'move' | 'opened' | 'time', isWorthKeeping = this.active!.match.isPlayed): void {
    const active = this.active!;
    this.#storedAt = performance.now();
    if (isWorthKeeping)
      active.revision = active.order.shelf.put(active.match, active.order, change);
  }

  /** Shows a status that has no match, and reports its problem unless that was shown already. */
  #show(status: Status<T>): void {
    const shown = this.problem;
    this.status = status;
    this.#host.onChange();
    const { problem } = this;
    if (problem && problem.message !== shown?.message && !(problem instanceof NotOpenYet))
      this.#report(problem);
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
