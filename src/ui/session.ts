import { beginMatch, dealing, seedKey } from '../core/deal.js';
import type { Game, GameTypes, Turn } from '../core/game.js';
import { Ledger } from '../core/ledger.js';
import { keyed } from '../core/lists.js';
import { openMatch, type Match } from '../core/match.js';
import { attempt, Problem } from '../core/problem.js';
import { anyRandomState } from '../core/random.js';
import type { AnySettings } from '../core/settings.js';
import type { Phrase } from '../core/text.js';
import type { DealReason, Mover, Outbox } from './events.js';
import { fingerprint, Requests } from './requests.js';
import { inSlices } from './slices.js';
import { Stopwatch } from './stopwatch.js';
import { Store } from './storage.js';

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

/** The matches of one element, one after another: which is dealt, resumed or loaded, and when. */
export class Session<T extends GameTypes> {
  readonly requests: Requests;
  ledger = new Ledger();
  /** The latest match. It stays through an error, so that correcting a typo loses nothing. */
  match: Match<T> | undefined;
  problem: Problem | undefined;
  /** The deal in progress, if it takes more than one slice. */
  pending: Promise<void> | undefined;
  stopwatch = new Stopwatch({ timePlayed: 0 });
  store: Store<T> | undefined;
  /** The latest move made on this page. A game that was only loaded has none. */
  lastTurn: Turn<T> | undefined;
  /** The next deal's settings: the author's, as changed by pickers and `load`. */
  plan!: T['settings'];

  readonly #game: Game<T>;
  readonly #host: SessionHost<T>;
  #key = 0;
  #dealNumber = 0;
  #signature: string | undefined;
  #matchSignature: string | undefined;
  #storageKey: string | null = null;
  #storedAt = 0;

  constructor(game: Game<T>, host: SessionHost<T>) {
    this.#game = game;
    this.#host = host;
    this.requests = new Requests(game.settings);
  }

  /** The match that can be played now: none while dealing or in error. */
  get live(): Match<T> | undefined {
    return this.problem || this.pending ? undefined : this.match;
  }

  /** Follows the author's requests, dealing only if they call for another game. */
  configure(): void {
    const { requests, match } = this;
    const { problem, signature, aids } = requests;
    if (problem) return this.#fail(problem);

    const storageKey = requests.get('storageKey') as string | null;
    const isNewKey = storageKey !== this.#storageKey;
    // From one key to another is another player's game. Gaining or losing a key is not.
    const isNewOwner = isNewKey && storageKey && this.#storageKey;
    const isSameGame =
      !isNewOwner && signature === (this.problem ? this.#matchSignature : this.#signature);
    if (isNewOwner) this.ledger = new Ledger();
    this.#signature = signature;
    this.#storageKey = storageKey;

    if ((!isSameGame || isNewKey || this.problem) && this.#resume(isSameGame && !isNewKey)) return;
    if (!isSameGame)
      return this.dealFirst(requests.settings, match || this.problem ? 'settings' : 'new');
    this.plan = { ...this.plan, ...aids };
    if (match) match.saved.settings = { ...match.settings, ...aids };
    if (this.problem) return this.#adopt(match!, 'settings');
    if (isNewKey) this.persist();
    this.#host.onChange();
  }

  dealFirst(plan: AnySettings, reason: DealReason): void {
    this.plan = plan as T['settings'];
    this.#deal(seedKey(this.plan.seed) ?? anyRandomState(), 0, reason);
  }

  dealNext(): void {
    if (this.requests.problem) return;
    // Only a daily seed can have a new key, and a new day begins at its first deal.
    const key = seedKey(this.plan.seed) ?? this.#key;
    this.#deal(key, key === this.#key ? this.#dealNumber + 1 : 0, 'new');
  }

  restart(): void {
    if (!this.live) return;
    const { settings, key, deal, checkpoint, skipped } = this.live.saved;
    if (skipped) this.#deal(key, deal, 'restart');
    else this.#begin(beginMatch(this.#game, settings, key, deal, checkpoint), 'restart');
  }

  load(record: unknown): boolean {
    const match = attempt(() => openMatch(this.#game, record));
    if (match instanceof Problem) this.#report(match);
    else this.#continue(match);
    return !(match instanceof Problem);
  }

  play(given: unknown, by: Mover): boolean {
    const match = this.live;
    const before = match?.position;
    if (!match?.play(given)) return false;

    const { outbox } = this.#host;
    const { isOver, saved } = match;
    const fields = Object.keys(this.#game.moves[saved.moves.at(-1)!]!);
    const move = keyed(fields, (field) => (given as AnySettings)[field]) as T['move'];
    this.stopwatch.lap(this.stopwatch.isRunning && !isOver);
    this.ledger.note(match);
    if (match.moveCount === 1) outbox.add('game-start', {});
    outbox.add('game-move', { move: { ...move }, by, state: match.state });
    this.#host.onMove(
      (this.lastTurn = { move, before: before!, after: match.position }),
      match,
      by,
    );
    if (isOver) {
      outbox.add('game-end', {
        result: match.result!,
        durationMs: saved.timePlayed,
        record: match.save(),
      });
    }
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
    const { match, store } = this;
    if (!match || !store || this.#signature !== this.#matchSignature || !this.#isPlayed(match))
      return;
    this.#storedAt = performance.now();
    store.write(match.save());
  }

  #isPlayed({ position }: Match<T>): boolean {
    return this.#game.isPlayed?.(position) ?? true;
  }

  /** Points the store at the author's key and settings, and goes on with the game kept there. */
  #resume(hasGame: boolean): boolean {
    const { settings, aids } = this.requests;
    const author = fingerprint(this.#game.settings, settings);
    const key = this.#storageKey;
    this.store = key ? new Store(this.#game, key, author, this.ledger) : undefined;
    // Settings that cannot work together are a slip to correct, and no reason to set a game aside.
    const match = !hasGame && this.#settled(0) && this.store?.open();
    if (!match) return false;
    match.saved.settings = { ...match.settings, ...aids };
    this.#continue(match);
    return true;
  }

  /** The author's settings as they would be in force for a deal, if they can work. */
  #settled(deal: number): T['settings'] | undefined {
    const asked = this.requests.settings as T['settings'];
    const settled = attempt(() => this.#game.settle?.(asked, deal) ?? asked);
    return settled instanceof Problem ? undefined : settled;
  }

  #continue(match: Match<T>): void {
    const declared = this.#game.settings;
    // A record holds one puzzle. If it is one of the author's list, the list goes on after it.
    const authors = this.#settled(match.saved.deal);
    const isAuthors =
      authors && fingerprint(declared, authors) === fingerprint(declared, match.settings);
    const aids = keyed(Object.keys(this.requests.aids), (name) => match.settings[name]);
    this.plan = isAuthors
      ? ({ ...this.requests.settings, ...aids } as T['settings'])
      : match.settings;
    this.#adopt(match, 'load');
  }

  #deal(key: number, deal: number, reason: DealReason): void {
    this.#key = key;
    this.#dealNumber = deal;
    const work = dealing(this.#game, this.plan, key, deal);
    const first = attempt(() => work.next());
    if (first instanceof Problem) return this.#fail(first);
    if (first.done) return this.#begin(first.value, reason);

    const isWanted = (): boolean => this.pending === pending;
    const pending = inSlices(work, isWanted).then((match) => {
      if (!match || !isWanted()) return;
      // An aid may have changed while this was dealt.
      for (const name in this.requests.aids)
        (match.settings as AnySettings)[name] = this.plan[name];
      this.#begin(match, reason);
    });
    this.pending = pending;
    this.problem = undefined;
    this.#host.onChange();
  }

  #begin(match: Match<T>, reason: DealReason): void {
    const old = this.match;
    this.ledger.carryInto(match);
    // A game that was given up must not come back on reload, even if its successor is not stored.
    if (old && !old.isOver && this.#isPlayed(old)) this.store?.write(undefined);
    this.#adopt(match, reason);
  }

  #adopt(match: Match<T>, reason: DealReason): void {
    const previous = this.match;
    this.match = match;
    this.problem = this.pending = this.lastTurn = undefined;
    this.#key = match.saved.key;
    this.#dealNumber = match.saved.deal;
    this.#matchSignature = this.#signature;
    this.stopwatch = new Stopwatch(match.saved);
    this.ledger.note(match);
    this.#host.outbox.add('game-deal', { state: match.state, reason });
    this.#host.onDeal(match, previous);
    this.persist();
    this.#publish();
  }

  #fail(problem: Problem): void {
    const isNews = problem.message !== this.problem?.message;
    this.problem = problem;
    this.pending = undefined;
    this.#host.onChange();
    if (isNews) this.#report(problem);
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
