import type { AuthorSettings } from '../../core/author-settings.js';
import type { Day } from '../../core/days.js';
import { beginMatch } from '../../core/deal.js';
import { currentDay } from '../../core/first-deal.js';
import type { Game, GameTypes, Turn } from '../../core/game.js';
import { openMatch, type Match } from '../../core/match.js';
import { common } from '../../core/messages.js';
import { attempt, NotOpenYet, Problem } from '../../core/problem.js';
import { openRecord } from '../../core/record.js';
import type { AnySettings } from '../../core/settings.js';
import type { Phrase } from '../../core/text.js';
import type { DealReason, Mover, Outbox } from '../events.js';
import { ActiveMatch } from './active-match.js';
import type { CurrentGame } from './current-game.js';
import { deal } from './dealer.js';
import { decide } from './decide.js';
import {
  firstOrder,
  nextOrder,
  orderOf,
  orderWithChoice,
  withoutTypedDeal,
  type DealOrder,
} from './orders.js';
import { Profile } from './profile.js';
import { SessionProgress } from './progress.js';
import { SettingInputs } from './setting-inputs.js';
import type { KeptGame } from './shelf/kept-game.js';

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
  readonly progress = new SessionProgress<T>((problem) => this.#publish(problem));
  /** The latest match. It stays through an error, so that correcting a typo loses nothing. */
  active: ActiveMatch<T> | undefined;
  readonly #game: Game<T>;
  readonly #host: SessionHost<T>;

  constructor(game: Game<T>, host: SessionHost<T>) {
    this.#game = game;
    this.#host = host;
    this.inputs = new SettingInputs(game);
  }

  get match(): Match<T> | undefined {
    return this.progress.status.is === 'playing' ? this.active!.match : undefined;
  }

  get lastTurn(): Turn<T> | undefined {
    return this.active?.lastTurn;
  }

  get profile(): Profile<T> | undefined {
    return (this.progress.order ?? this.active?.order)?.profile;
  }

  get settings(): T['settings'] {
    return this.progress.order?.settings ?? this.inputs.settings;
  }

  get preferences(): AnySettings {
    return this.profile?.preferences ?? {};
  }

  catchUp(): void {
    if (this.inputs.takeChange()) this.progress.run(() => this.#configure());
  }

  /** Takes up what another tab has played, or a first day that has come. Returns whether it did. */
  sync(): boolean {
    const { match, progress } = this;
    const newer = match && this.active!.newer;
    if (newer) progress.run(() => this.#resume(newer, this.profile!, true));
    if (progress.problem instanceof NotOpenYet) progress.run(() => this.#configure());
    return this.match !== match;
  }

  isFixed(name: string): boolean {
    return this.inputs.has(name);
  }

  choose(settings: object): void {
    this.#replace((last) => this.#open(orderWithChoice(last, settings), 'settings'));
  }

  /** Goes to this day's game: one that is kept, or else the one that everybody gets. */
  openDay(day: Day, kept?: KeptGame): void {
    this.#replace((last) => {
      const { profile, chosen } = withoutTypedDeal(last);
      const newest = kept && profile.shelf!.at(kept);
      if (!newest || !this.#resume(newest, profile))
        this.#open(firstOrder(profile, day, chosen), 'new');
    });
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
      if (skipped) deal(order, this.progress, begin);
      else begin(beginMatch(this.#game, settings, order.key, order.deal, checkpoint));
    });
  }

  load(record: unknown): boolean {
    // This is the answer if the rest has to wait for a part.
    let match: unknown = attempt(() => openRecord(record));
    this.progress.run(() => {
      const { status } = this.progress;
      const opened = (match =
        status.is === 'blocked' ? status.problem : attempt(() => openMatch(this.#game, record)));
      if (opened instanceof Problem) this.#publish(opened);
      else this.#adopt(opened, orderOf(opened, this.profile!), 'load');
    });
    return !(match instanceof Problem);
  }

  play(move: unknown, by: Mover): boolean {
    // A clock's or a computer's move was meant for the position that has just been replaced.
    if (this.sync() && by !== 'player') return false;
    const { match, active } = this;
    const turn = match && active!.play(move, by);
    if (!match || !turn) return false;

    const { outbox } = this.#host;
    if (match.moveCount === 1) outbox.add('game-start', {});
    outbox.add('game-move', { move: { ...turn.move }, by, state: match.state });
    this.#host.onMove(turn, match, by);
    const { result, saved } = match;
    if (result)
      outbox.add('game-end', { result, durationMs: saved.timePlayed, record: match.save() });
    active!.keepMove(by);
    this.#publish();
    this.catchUp();
    if (match === this.match) this.#host.onMoveReported(match);
    return true;
  }

  emit(type: string, detail: object): void {
    this.#host.outbox.add(type, detail);
  }

  prefer(preferences: object): void {
    const { profile } = this;
    if (!profile) return;
    profile.preferences = { ...profile.preferences, ...preferences };
    profile.shelf?.keepPreferences();
    this.#publish();
  }

  best(name: string, count = 0): number {
    return this.profile?.ledger.raise(name, count) ?? 0;
  }

  /** Follows the author's settings, dealing only if they call for another game. */
  #configure(): void {
    const { progress, active } = this;
    const author = attempt(() => this.inputs.read());
    if (author instanceof Problem) return progress.set({ is: 'blocked', problem: author });

    const day = currentDay(author);
    const { order, status } = progress;
    const inHand = order?.profile.likenessTo(author) ?? 'different';
    const lastPlayable = active?.order.profile.likenessTo(author) ?? 'different';
    const isKnown = inHand === 'same' || lastPlayable === 'same';
    const profile = isKnown ? undefined : new Profile(author, this.profile);
    const kept = profile?.shelf?.toResume(day);
    const reason = status.is === 'idle' ? 'new' : 'settings';

    switch (decide({ status: status.is, inHand, lastPlayable, hasKeptGame: !!kept })) {
      case 'go on':
        this.#takeAids(order!, author);
        return this.#publish();
      case 'bring back':
        this.#takeAids(active!.order, author);
        if (active!.newer && this.#resume(active!.newer, active!.order.profile, true)) return;
        return this.#adopt(active!.match, active!.order, reason);
      case 'change key':
        this.#takeAids(order!, author);
        order!.profile = profile!;
        active!.keep('opened');
        return this.#publish();
      default:
        if (!kept || !this.#resume(kept, profile!)) this.#open(firstOrder(profile!, day), reason);
    }
  }

  /** Aids change only what is shown. One that came with a record stays until the author changes it. */
  #takeAids(order: DealOrder<T>, author: AuthorSettings<T>): void {
    const before = order.profile.author.given;
    const aids = Object.fromEntries(
      Object.entries(author.settings).filter(
        ([name]) => this.#game.settings[name]!.aid && author.given[name] !== before[name],
      ),
    );
    order.profile.author = author;
    order.settings = { ...order.settings, ...aids };
    this.active?.match.setAids(aids);
  }

  /** Runs a task that puts another game in place of the newest copy of this one. */
  #replace(task: (last: DealOrder<T>) => void): void {
    this.sync();
    this.progress.run(() => this.progress.order && task(this.progress.order));
  }

  /** Deals, but never over a dated game that is kept, nor one that another tab begins meanwhile. */
  #open(order: DealOrder<T>, reason: DealReason): void {
    const { profile } = order;
    const before = profile.shelf?.find(order);
    if (before && order.day !== undefined && this.#resume(before, profile)) return;
    deal(order, this.progress, (match) => {
      const kept = profile.shelf?.find(order, match.settings);
      const isAnothers = kept && kept.revision > (before?.revision ?? 0);
      if (!isAnothers || !this.#resume(kept, profile)) this.#begin(match, order, reason);
    });
  }

  #resume(kept: KeptGame, profile: Profile<T>, isFromOtherTab = false): boolean {
    const match = profile.shelf!.open(kept);
    if (!match) return false;
    match.setAids(profile.author.settings);
    profile.ledger.carryInto(match);
    if (isFromOtherTab) profile.notice = common.takenUp;
    this.#adopt(match, orderOf(match, profile, kept), 'load', isFromOtherTab);
    return true;
  }

  #begin(match: Match<T>, order: DealOrder<T>, reason: DealReason): void {
    order.profile.ledger.carryInto(match);
    this.#adopt(match, order, reason);
  }

  #adopt(match: Match<T>, order: DealOrder<T>, reason: DealReason, isFromOtherTab = false): void {
    const previous = this.active;
    const active = (this.active = new ActiveMatch(match, order));
    this.progress.status = { is: 'playing', order };
    this.#host.outbox.add('game-deal', { state: match.state, reason });
    this.#host.onDeal(match, previous?.match);
    // A snake that nobody has steered leaves a finished run in place, but not one that was given up.
    const isKept = match.isPlayed || order.profile.shelf?.find(order)?.stage !== 'over';
    if (isKept && !isFromOtherTab) active.keep('opened');
    this.#publish();
  }

  /** Redraws, and sends the events that are waiting. */
  #publish(problem?: Problem): void {
    const { outbox } = this.#host;
    if (problem) {
      const { phrase, attribute } = problem;
      outbox.add('game-error', {
        message: this.#host.word(phrase),
        ...(attribute && { attribute }),
      });
    }
    this.#host.onChange();
    outbox.send();
  }
}
