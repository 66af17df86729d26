import { seedKey } from '../../core/deal.js';
import type { Result } from '../../core/game.js';
import { keyed } from '../../core/lists.js';
import { hash } from '../../core/random.js';
import type { AnyDeclarations } from '../../core/settings.js';
import type { Text } from '../../core/text.js';
import type { DealReason } from '../../ui/events.js';
import { fingerprint } from '../../core/author-settings.js';
import { isPlayed, type AnyGame } from '../page/game.js';
import { messages } from '../page/messages.js';
import { Gradebook } from './gradebook.js';
import { grade } from './grading.js';
import type { Lms } from './lms.js';
import { readMemory, writeMemory } from './memory.js';

/** How long a move may wait for its commit. */
const COMMIT_DELAY_MS = 1000;
/** A commit may block the page until the server answers, which a running snake can seldom afford. */
const RUNNING_COMMIT_DELAY_MS = 10_000;

/** A number for the game that the package deals today. Looks and aids are no part of it. */
function setupOf(game: AnyGame): number {
  const { settings } = (game.constructor as unknown as { game: { settings: AnyDeclarations } })
    .game;
  const asked = keyed(Object.keys(settings), (name) => Reflect.get(game, name) as unknown);
  return hash([fingerprint(settings, asked), seedKey(asked.seed as string | null)].join());
}

/** Ties a game to an LMS for one visit: resumes it, keeps it and grades it. */
export class Tracker {
  readonly #game: AnyGame;
  readonly #lms: Lms;
  readonly #passMark: number | null;
  readonly #tell: (notice: Text | undefined) => void;
  /** There is none on a visit that does not count, nor once the visit is over. */
  #gradebook: Gradebook | undefined;
  #setup: number;
  #isGraded = false;
  /** Whether the deal in hand has seen the player's own moves. */
  #isPlayed = false;
  /** Whether the deal in hand was begun again after its graded finish. */
  #isRepeat = false;
  /** Whether a kept game could not be used. The player is told until their first move. */
  #isGameLost = false;
  #isRefused = false;
  #isStateRefused = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(game: AnyGame, lms: Lms, passMark: number | null, tell: (notice?: Text) => void) {
    this.#game = game;
    this.#lms = lms;
    this.#passMark = passMark;
    this.#tell = tell;
    this.#setup = setupOf(game);
    const rememberedScore = this.#resume();
    if (lms.isForCredit) this.#gradebook = new Gradebook(lms, rememberedScore);

    game.addEventListener('game-deal', ({ detail }) => this.#dealt(detail.reason));
    game.addEventListener('game-move', ({ detail }) => this.#moved(detail.by === 'clock'));
    game.addEventListener('game-end', ({ detail }) =>
      this.#ended(detail.result, detail.durationMs),
    );
    document.addEventListener('visibilitychange', () => {
      this.#gradebook?.stopwatch.lap(!document.hidden);
      // A phone may close a hidden page without a word.
      if (document.hidden) this.#commit();
    });
    window.addEventListener('pagehide', () => this.#leave(), { once: true });
    this.#gradebook?.stopwatch.lap(!document.hidden);
    this.#commit();
  }

  /** Goes on with the game that the LMS has kept, and returns the score kept with it. */
  #resume(): number | null {
    const text = this.#lms.get('cmi.suspend_data');
    const memory = readMemory(text);
    if (memory) this.#game.ledger.merge(memory.ledger);
    if (memory?.setup === this.#setup && this.#game.load(memory.record)) {
      this.#isGraded = memory.isGraded;
      this.#isPlayed = isPlayed(this.#game);
      this.#isRepeat = this.#isGraded && !this.#game.result;
    } else {
      // Yesterday's daily game is replaced without a word.
      const isDaily = /^\s*daily\s*$/i.test(this.#game.getAttribute('seed') ?? '');
      this.#isGameLost = !!text && !(memory && isDaily);
    }
    return memory?.score ?? null;
  }

  #dealt(reason: DealReason): void {
    if (reason === 'new') {
      this.#isGraded = false;
      this.#setup = setupOf(this.#game);
    }
    this.#isRepeat = this.#isGraded;
    // A game that was given up must not come back, even if nobody steers the next.
    if (this.#isPlayed || isPlayed(this.#game)) {
      this.#keep();
      this.#commitSoon();
    }
    this.#isPlayed = false;
    this.#showNotice();
  }

  #moved(isByClock: boolean): void {
    // A last move is kept with its grade, so that neither can be stored without the other.
    if (!isPlayed(this.#game) || this.#game.result) return;
    this.#isPlayed = true;
    this.#isGameLost = false;
    this.#showNotice();
    if (!isByClock) this.#keep();
    this.#commitSoon();
  }

  #ended(result: Result, durationMs: number): void {
    if (!isPlayed(this.#game)) return;
    const tag = this.#game.localName;
    if (!this.#isGraded)
      this.#gradebook?.enter(tag, grade(tag, result, this.#passMark), durationMs);
    this.#isPlayed = this.#isGraded = true;
    this.#commit();
  }

  /** Hands the game as it stands to the LMS, which holds it until the next commit. */
  #keep(): void {
    const game = this.#game;
    if (!this.#gradebook || !game.state) return;
    const memory = {
      setup: this.#setup,
      score: this.#gradebook.bestScore,
      isGraded: this.#isGraded,
      ledger: game.ledger.entries,
    };
    const text = writeMemory(memory, (maxLength) => game.save(maxLength)!);
    this.#isStateRefused = !this.#lms.set({ 'cmi.suspend_data': text });
  }

  #commitSoon(): void {
    const delay = this.#game.running ? RUNNING_COMMIT_DELAY_MS : COMMIT_DELAY_MS;
    this.#timer ??= setTimeout(() => this.#commit(), delay);
  }

  #commit(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#isPlayed && isPlayed(this.#game)) this.#keep();
    this.#isRefused = !this.#gradebook?.commit() || this.#isStateRefused;
    this.#showNotice();
  }

  #leave(): void {
    this.#commit();
    this.#lms.finish();
    // The browser's Back button can bring this page back to life, but not its session.
    this.#gradebook = undefined;
    this.#commit();
  }

  #showNotice(): void {
    if (this.#isRefused) this.#tell(messages.notRecorded);
    else if (this.#isRepeat) this.#tell(messages.alreadyGraded);
    else this.#tell(this.#isGameLost ? messages.notResumed : undefined);
  }
}
