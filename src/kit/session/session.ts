import type { DealName, DealReason, Mover, Outbox } from '../element/events.js';
import type { CurrentGame } from '../element/kit.js';
import type { AuthorSettings } from '../kernel/author-settings.js';
import { writeDay, type Day } from '../kernel/days.js';
import { beginMatch, seedKey } from '../kernel/deal.js';
import type { Game, GameTypes, Turn } from '../kernel/game.js';
import { missingOf, type Lazy } from '../kernel/lazy.js';
import { openMatch, type Match } from '../kernel/match.js';
import { common } from '../kernel/messages.js';
import { attempt, NotOpenYet, Problem } from '../kernel/problem.js';
import { needsOfRecord } from '../kernel/record.js';
import { currentDay } from '../kernel/schedule.js';
import type { AnySettings } from '../kernel/settings.js';
import type { Phrase } from '../kernel/text.js';
import type { KeptGame } from '../storage/kept-game.js';
import { ActiveMatch } from './active-match.js';
import { Dealer, type Status } from './dealer.js';
import { decide } from './decide.js';
import { PlayerData } from './player-data.js';
import {
  firstRequest,
  nextRequest,
  requestOf,
  requestWithChoice,
  withoutTypedDeal,
  type DealRequest,
} from './requests.js';
import { SettingInputs } from './setting-inputs.js';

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
  /** The latest match. It stays through an error, so that correcting a typo loses nothing. */
  active: ActiveMatch<T> | undefined;
  /** Whether a lesson or a gradebook invites the player to try again for a better score. */
  offersRetry = false;
  /** The `record` attribute or property. */
  givenRecord: string | null = null;
  readonly #game: Game<T>;
  readonly #host: SessionHost<T>;
  readonly #dealer = new Dealer<T>((problem) => this.#publish(problem));
  /** A record that has yet to be opened: from `load` until its code is here, or from `record`. */
  #waiting: { record: unknown; needs: Lazy[]; isGiven?: true } | undefined;

  constructor(game: Game<T>, host: SessionHost<T>) {
    this.#game = game;
    this.#host = host;
    this.inputs = new SettingInputs(game);
  }

  get status(): Status<T> {
    return this.#dealer.status;
  }

  get request(): DealRequest<T> | undefined {
    return 'request' in this.status ? this.status.request : undefined;
  }

  get match(): Match<T> | undefined {
    return this.status.is === 'playing' && !this.#isWaiting ? this.active!.match : undefined;
  }

  get problem(): Problem | undefined {
    return this.#isWaiting ? undefined : this.#dealer.problem;
  }

  /** The deal that is being worked out. */
  get work(): Promise<void> | undefined {
    return this.#dealer.work;
  }

  /** The code that must arrive before there is a match. The element fetches it. */
  get needs(): Lazy[] {
    const ofDeal = this.status.is === 'fetching' ? this.status.needs : [];
    return missingOf([...this.inputs.needs, ...(this.#waiting?.needs ?? []), ...ofDeal]);
  }

  get isBusy(): boolean {
    return !!this.work || this.needs.length > 0;
  }

  /** Whether the attributes, or a record, cannot be read yet. Until then, all stays as it was. */
  get #isWaiting(): boolean {
    return missingOf(this.inputs.needs).length + missingOf(this.#waiting?.needs).length > 0;
  }

  get lastTurn(): Turn<T> | undefined {
    return this.active?.lastTurn;
  }

  get playerData(): PlayerData<T> | undefined {
    return (this.request ?? this.active?.request)?.playerData;
  }

  get settings(): T['settings'] {
    return this.request?.settings ?? this.inputs.settings;
  }

  get preferences(): AnySettings {
    return this.playerData?.preferences ?? {};
  }

  get knowledge(): string {
    return this.playerData?.knowledge.text ?? '';
  }

  get dealName(): DealName | undefined {
    if (!this.match) return undefined;
    const { key, deal, day } = this.request!;
    // A loaded game is kept under today even if it is no day's.
    const isOfDay = day !== undefined && key === seedKey('daily', day);
    return { number: deal, date: isOfDay ? writeDay(day) : null };
  }

  /** Takes the `record` attribute or property, and returns whether it is any different now. */
  give(given: unknown): boolean {
    const record = (given as string | null | undefined) || null;
    if (record === this.givenRecord) return false;
    this.givenRecord = record;
    const needs = attempt(() => needsOfRecord(this.#game, record));
    this.#waiting = record
      ? { record, needs: needs instanceof Problem ? [] : needs, isGiven: true }
      : undefined;
    return true;
  }

  catchUp(): void {
    if (this.#isWaiting) return;
    if (this.inputs.takeChange()) this.#configure();
    const waiting = this.#waiting;
    // A page's record outlasts a wrong attribute, and is opened when that is put right.
    if (waiting?.isGiven && this.request) this.#openGiven(this.request.playerData);
    else if (waiting && !waiting.isGiven) {
      this.#waiting = undefined;
      this.load(waiting.record);
    }
    this.#dealer.catchUp();
  }

  /** Takes up what another tab has played, or a first day that has come. Returns whether it did. */
  sync(): boolean {
    const { match } = this;
    const newer = match && this.active!.newer;
    if (newer) this.#resume(newer, this.playerData!, true);
    else if (match && this.active!.catchUpTime()) this.#publish();
    if (this.problem instanceof NotOpenYet) this.#configure();
    return this.match !== match;
  }

  isFixed(name: string): boolean {
    return this.inputs.has(name);
  }

  choose(settings: object): void {
    this.#replace((last) => this.#open(requestWithChoice(last, settings), 'settings'));
  }

  /** Goes to this day's game: one that is kept, or else the one that everybody gets. */
  openDay(day: Day, kept?: KeptGame): void {
    this.#replace((last) => {
      const { playerData, chosen } = withoutTypedDeal(last);
      const newest = kept && playerData.shelf!.at(kept);
      if (!newest || !this.#resume(newest, playerData))
        this.#open(firstRequest(playerData, day, chosen), 'new');
    });
  }

  newGame(): void {
    this.#replace((last) => {
      if (this.match?.isOver) last.playerData.ledger.beginFreshTry(this.match, this.offersRetry);
      this.#open(nextRequest(last), 'new');
    });
  }

  restart(): void {
    this.#replace((request) => {
      if (!this.match) return;
      const { settings, checkpoint, skipped } = this.match.saved;
      const timePlayed = this.#game.keepsTimeOnRestart ? this.active!.stopwatch.elapsed : 0;
      const begin = (match: Match<T>) => {
        match.saved.timePlayed = timePlayed;
        this.#begin(match, request, 'restart');
      };
      // Where the record no longer reaches back to the start, the game is dealt again.
      if (skipped) this.#dealer.deal(request, begin);
      else begin(beginMatch(this.#game, settings, checkpoint, request));
    });
  }

  load(record: unknown): boolean {
    const problem = attempt(() => {
      if (this.status.is === 'blocked' && this.problem) throw this.problem;
      const needs = missingOf([...this.inputs.needs, ...needsOfRecord(this.#game, record)]);
      if (needs.length) {
        this.#waiting = { record, needs };
        return this.#publish();
      }
      const match = openMatch(this.#game, record);
      // It takes the place of any record that was still waiting.
      this.#waiting = undefined;
      this.catchUp();
      if (this.status.is === 'blocked') throw this.status.problem;
      this.#adopt(match, requestOf(match, this.playerData!), 'load');
    });
    if (problem) this.#publish(problem);
    return !problem;
  }

  play(move: unknown, by: Mover): boolean {
    // A clock's or a computer's move was meant for the position that has just been replaced.
    if (this.sync() && by !== 'player') return false;
    const { match, active } = this;
    const turn = match && active!.play(move, by);
    if (!match || !turn) return false;

    const { outbox } = this.#host;
    const deal = this.dealName!;
    if (match.moveCount === 1) outbox.add('game-start', {});
    outbox.add('game-move', { move: { ...turn.move }, by, state: match.state });
    this.#host.onMove(turn, match, by);
    const { result, saved } = match;
    if (result)
      outbox.add('game-end', { result, deal, durationMs: saved.timePlayed, record: match.save() });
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
    const { playerData } = this;
    if (!playerData) return;
    playerData.preferences = { ...playerData.preferences, ...preferences };
    playerData.shelf?.keepPreferences();
    this.#publish();
  }

  /** Takes in a host's copy of what the player knows, which comes only after the first deal. */
  learn(text: string): void {
    const { request, match, knowledge: before } = this;
    request?.playerData.knowledge.merge(text);
    const isUntouched = match && !match.moveCount && this.#game.learning?.isOn(match.settings);
    if (!isUntouched || this.knowledge === before) return this.#publish();
    this.#dealer.deal(request!, (dealt) => this.#begin(dealt, request!, 'new'));
  }

  best(name: string, count = 0): number {
    return this.playerData?.ledger.raise(name, count) ?? 0;
  }

  /** Follows the author's settings, dealing only if they call for another game. */
  #configure(): void {
    const { active, request, status } = this;
    const author = attempt(() => this.inputs.read());
    if (author instanceof Problem) return this.#dealer.block(author);
    const day = attempt(() => currentDay(author));
    if (day instanceof Problem) return this.#dealer.block(day);

    const inHand = request?.playerData.likenessTo(author) ?? 'different';
    const lastPlayable = active?.request.playerData.likenessTo(author) ?? 'different';
    const isKnown = inHand === 'same' || lastPlayable === 'same';
    const playerData = isKnown ? undefined : new PlayerData(author, this.playerData);
    const kept = playerData?.shelf?.toResume(day);
    const reason = status.is === 'idle' ? 'new' : 'settings';

    switch (decide({ status: status.is, inHand, lastPlayable, hasKeptGame: !!kept })) {
      case 'go on':
        this.#takeAids(request!, author);
        return this.#publish();
      case 'bring back':
        this.#takeAids(active!.request, author);
        if (active!.newer && this.#resume(active!.newer, active!.request.playerData, true)) return;
        return this.#adopt(active!.match, active!.request, reason);
      case 'change key':
        this.#takeAids(request!, author);
        request!.playerData = playerData!;
        active!.keep('opened');
        return this.#publish();
      default:
        if (this.#waiting?.isGiven && this.#openGiven(playerData!)) return;
        if (!kept || !this.#resume(kept, playerData!))
          this.#open(firstRequest(playerData!, day), reason);
    }
  }

  /** Opens the page's record, unless the browser has kept progress. Returns whether it did. */
  #openGiven(playerData: PlayerData<T>): boolean {
    const { record } = this.#waiting!;
    this.#waiting = undefined;
    const { author, shelf } = playerData;
    const kept = shelf?.storage && shelf.toResume(currentDay(author));
    if (kept && kept.stage !== 'dealt') return false;
    const match = attempt(() => openMatch(this.#game, record));
    if (match instanceof Problem) {
      // It is sent with the next change, so that no listener finds the session half set up.
      this.#addError(new Problem(match.phrase, 'record'));
      if (playerData === this.playerData) this.#publish();
      return false;
    }
    if (playerData === this.playerData && this.match && this.active!.isSameAs(match)) return false;
    this.#adopt(match, requestOf(match, playerData), 'load');
    return true;
  }

  /** Aids change only what is shown. One that came with a record stays until the author changes it. */
  #takeAids(request: DealRequest<T>, author: AuthorSettings<T>): void {
    const before = request.playerData.author.given;
    const aids = Object.fromEntries(
      Object.entries(author.settings).filter(
        ([name]) => this.#game.settings[name]!.aid && author.given[name] !== before[name],
      ),
    );
    request.playerData.author = author;
    request.settings = { ...request.settings, ...aids };
    this.active?.match.setAids(aids);
  }

  /** Runs a task that puts another game in place of the newest copy of this one. */
  #replace(task: (last: DealRequest<T>) => void): void {
    this.#waiting = undefined;
    this.catchUp();
    this.sync();
    const { request } = this;
    // The device's date may have been put back to before the first day.
    const problem = request && !this.#isWaiting && attempt(() => task(request));
    if (problem) this.#dealer.block(problem);
  }

  /** Deals, but never over a dated game that is kept, nor one that another tab begins meanwhile. */
  #open(request: DealRequest<T>, reason: DealReason): void {
    const { playerData } = request;
    const before = playerData.shelf?.find(request);
    if (before && request.day !== undefined && this.#resume(before, playerData)) return;
    this.#dealer.deal(request, (match) => {
      const kept = playerData.shelf?.find(request, match.settings);
      const isAnothers = kept && kept.revision > (before?.revision ?? 0);
      if (!isAnothers || !this.#resume(kept, playerData)) this.#begin(match, request, reason);
    });
  }

  #resume(kept: KeptGame, playerData: PlayerData<T>, isFromOtherTab = false): boolean {
    const match = playerData.shelf!.open(kept);
    if (!match) return false;
    match.setAids(playerData.author.settings);
    playerData.ledger.carryInto(match);
    if (isFromOtherTab) playerData.notice = common.takenUp;
    this.#adopt(match, requestOf(match, playerData, kept), 'load', isFromOtherTab);
    return true;
  }

  #begin(match: Match<T>, request: DealRequest<T>, reason: DealReason): void {
    request.playerData.ledger.carryInto(match);
    this.#adopt(match, request, reason);
  }

  #adopt(
    match: Match<T>,
    request: DealRequest<T>,
    reason: DealReason,
    isFromOtherTab = false,
  ): void {
    const previous = this.active;
    const active = (this.active = new ActiveMatch(match, request));
    this.#dealer.status = { is: 'playing', request };
    this.#host.outbox.add('game-deal', { state: match.state, reason });
    this.#host.onDeal(match, previous?.match);
    // A snake that nobody has steered leaves a finished run in place, but not one that was given up.
    const isKept = match.isPlayed || request.playerData.shelf?.find(request)?.stage !== 'over';
    if (isKept && !isFromOtherTab) active.keep('opened');
    this.#publish();
  }

  /** Redraws, and sends the events that are waiting. */
  #publish(problem?: Problem): void {
    if (problem) this.#addError(problem);
    this.#host.onChange();
    this.#host.outbox.send();
  }

  #addError({ phrase, attribute }: Problem): void {
    const message = this.#host.word(phrase);
    this.#host.outbox.add('game-error', { message, ...(attribute && { attribute }) });
  }
}
