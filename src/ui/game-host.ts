import { LitElement } from 'lit';
import type { Game, GameTypes, State, Turn } from '../core/game.js';
import type { Ledger } from '../core/ledger.js';
import { MAX_RECORD_LENGTH } from '../core/record.js';
import { snapshot, type Match } from '../core/match.js';
import type { Work } from '../core/work.js';
import { Outbox, type Listen, type Mover } from './events.js';
import { languageOf, watchLanguage } from './language.js';
import type { GameCatalog } from './messages.js';
import { ELEMENT_SETTINGS } from './requests.js';
import { Session } from './session.js';
import { inSlices } from './slices.js';
import { Voice } from './voice.js';

/** Something that a game does by itself after a wait: a computer's move, or a tick of its clock. */
export type Automatic = [delayMs: number, act: () => unknown];

/** The interface that pages program against, and a game's life in the DOM. It draws nothing. */
export abstract class GameHost<T extends GameTypes> extends LitElement {
  /** @internal */
  static game: Pick<Game<GameTypes>, 'tag'> & { settings: object };
  /** @internal */
  static messages: GameCatalog;

  static override get observedAttributes(): string[] {
    return [
      ...super.observedAttributes,
      ...Object.keys(this.game.settings),
      'theme',
      'storage-key',
    ];
  }

  /** Gives each declared setting its property. */
  protected static override finalize(): void {
    super.finalize();
    for (const name in { ...this.game?.settings, ...ELEMENT_SETTINGS }) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: GameHost<GameTypes>) {
          return snapshot(this.session.requests.get(name));
        },
        set(this: GameHost<GameTypes>, value: unknown) {
          this.#request(name, value);
        },
      });
    }
  }

  /** `light` or `dark`; `null` follows the page's `color-scheme`. */
  declare theme: 'light' | 'dark' | null;
  /** Keeps progress in `localStorage` under this name. */
  declare storageKey: string | null;
  /** @internal */
  declare addEventListener: Listen<T>;
  /** @internal */
  declare removeEventListener: Listen<T>;

  readonly #game = (this.constructor as typeof GameHost).game as Game<T>;
  protected readonly catalog = (this.constructor as typeof GameHost).messages;
  protected readonly outbox: Outbox<T> = new Outbox(this, this.#game.tag);
  protected readonly session: Session<T> = new Session(this.#game, {
    outbox: this.outbox,
    word: (phrase) => this.voice.say(...phrase),
    onDeal: (match, previous) => {
      this.#waitingSince = undefined;
      this.dealt(match, previous);
    },
    onMove: (turn, match, by) => {
      this.#waitingSince = undefined;
      this.moved(turn, match, by);
    },
    onChange: () => this.refresh(),
  });
  /** Work that `ready` waits for, besides the deal. */
  protected preparing: Promise<unknown> | undefined;

  /** A resumed match's time runs on once the player has come back to it. */
  #attended: Match<T> | undefined;
  #isStale = true;
  #waitingSince: number | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #voice: Voice | undefined;
  #stopWatchingLanguage: (() => void) | undefined;

  /** A snapshot of the game as plain JSON; `null` while dealing or in error. */
  get state(): State<T> | null {
    return this.#currentIfBegun().live?.state ?? null;
  }

  /** `null` until the game ends. */
  get result(): T['result'] | null {
    return this.#currentIfBegun().live?.result ?? null;
  }

  /** The error message being shown, or `null`. */
  get error(): string | null {
    const { problem } = this.#currentIfBegun();
    return problem ? this.voice.say(...problem.phrase) : null;
  }

  /** @internal A SCORM package keeps this in the LMS, as `storage-key` does in the browser. */
  get ledger(): Ledger {
    return this.current().ledger;
  }

  /** Resolves once the current deal, or the error message, is rendered. */
  get ready(): Promise<void> {
    return this.updateComplete.then(() => {
      const work = this.current().pending ?? this.preparing;
      if (work || this.isUpdatePending) return Promise.resolve(work).then(() => this.ready);
      return undefined;
    });
  }

  /** Makes a move as the player would. Returns `false`, and changes nothing, if it is not allowed. */
  play(move: T['move']): boolean {
    const match = this.current().live;
    return !!match && !this.isComputersTurn(match) && this.makeMove(move, 'player');
  }

  /**
   * The game as a record; `null` while dealing or in error.
   * @param maxLength - A limit below 4,096, met where possible by leaving out the oldest moves.
   */
  save(maxLength?: number): string | null {
    return this.current().save(Math.min(maxLength || Infinity, MAX_RECORD_LENGTH));
  }

  /** Continues a saved game. Returns `false`, with `game-error` and nothing changed, if it is bad. */
  load(record: string): boolean {
    return this.current().load(record);
  }

  /** Begins the same deal again. */
  restart(): void {
    this.current().restart();
  }

  /** Begins the next deal. */
  newGame(): void {
    this.current().dealNext();
  }

  override attributeChangedCallback(name: string, _: string | null, text: string | null): void {
    this.#request(name === 'storage-key' ? 'storageKey' : name, text);
  }

  override connectedCallback(): void {
    // A property that was set before the upgrade hides the accessor of the same name.
    for (const name in { ...this.#game.settings, ...ELEMENT_SETTINGS }) {
      if (!Object.hasOwn(this, name)) continue;
      this.#request(name, Reflect.get(this, name));
      Reflect.deleteProperty(this, name);
    }
    this.#configureSoon();
    super.connectedCallback();
    const followLanguage = () => {
      this.#voice = this.#findVoice();
      this.requestUpdate();
    };
    followLanguage();
    this.#stopWatchingLanguage = watchLanguage(this, followLanguage);
    this.ownerDocument.addEventListener('visibilitychange', this.#onVisibilityChange);
    window.addEventListener('pagehide', this.#onPageHide);
    this.refresh();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopWatchingLanguage?.();
    this.#voice = undefined;
    this.ownerDocument.removeEventListener('visibilitychange', this.#onVisibilityChange);
    window.removeEventListener('pagehide', this.#onPageHide);
    this.refresh();
  }

  protected get voice(): Voice {
    return this.#voice ?? this.#findVoice();
  }

  /** Whether anybody could be watching. Clocks and computer players wait while nobody is. */
  protected get isAwake(): boolean {
    return this.isConnected && !document.hidden;
  }

  protected makeMove(move: T['move'], by: Mover): boolean {
    return this.session.play(move, by);
  }

  /** Redraws, and sets the stopwatch and the game's one timer to suit how things now stand. */
  protected refresh(): void {
    const { live, stopwatch, lastTurn } = this.session;
    const match = this.isAwake ? live : undefined;
    const isBegun = !!match?.moveCount && (!!lastTurn || this.#attended === match);
    const isTimed = isBegun && !match.isOver && this.isTimed(match);
    if (isTimed !== stopwatch.isRunning) {
      stopwatch.lap(isTimed);
      if (!isTimed) this.session.persist();
    }
    clearTimeout(this.#timer);
    const automatic = match && this.automatic(match);
    if (!automatic) this.#waitingSince = undefined;
    if (automatic) this.#timer = setTimeout(automatic[1], automatic[0]);
    this.requestUpdate();
  }

  protected readonly attend = (): void => {
    if (this.#attended === this.session.match) return;
    this.#attended = this.session.match;
    // The focus may have moved during a render, which cannot ask for another.
    if (this.#attended?.moveCount) queueMicrotask(() => this.refresh());
  };

  /** What is left of a pause between moves. A redraw in the meantime does not begin it again. */
  protected restOf(pauseMs: number): number {
    return (this.#waitingSince ??= performance.now()) + pauseMs - performance.now();
  }

  /** Runs long work in slices, and holds `ready` back until it is done. */
  protected prepare(work: Work<unknown>): void {
    this.preparing ??= inSlices(work, () => true).then(() => {
      this.preparing = undefined;
      this.refresh();
    });
  }

  /** The match has been replaced. */
  protected abstract dealt(match: Match<T>, previous: Match<T> | undefined): void;

  /** A move has been made: the time to add the game's own events to the outbox. */
  protected abstract moved(turn: Turn<T>, match: Match<T>, by: Mover): void;

  protected isComputersTurn(_match: Match<T>): boolean {
    return false;
  }

  /** Whether time spent now counts as time played. */
  protected isTimed(_match: Match<T>): boolean {
    return true;
  }

  protected automatic(_match: Match<T>): Automatic | undefined {
    return undefined;
  }

  readonly #onVisibilityChange = () => this.refresh();

  readonly #onPageHide = () => {
    const { stopwatch } = this.session;
    if (!stopwatch.isRunning) return;
    stopwatch.lap();
    this.session.persist();
  };

  #findVoice(): Voice {
    return new Voice(languageOf(this, this.#game.tag, this.catalog));
  }

  #request(name: string, value: unknown): void {
    if (!this.session.requests.set(name, value)) return;
    this.#isStale = true;
    this.#configureSoon();
  }

  /** Waiting for a microtask lets settings that change together deal once. */
  #configureSoon(): void {
    queueMicrotask(() => this.isConnected && this.current());
  }

  /** Merely looking at an element that is still being set up must not deal its first game. */
  #currentIfBegun(): Session<T> {
    return this.isConnected || this.hasUpdated || this.session.match
      ? this.current()
      : this.session;
  }

  /** The session, once it has caught up with the author's requests. */
  protected current(): Session<T> {
    if (this.#isStale) {
      this.#isStale = false;
      this.session.configure();
    }
    return this.session;
  }
}
