import {
  hosted,
  propertyFor,
  type AnyGame,
  type Hosted,
  type Onward,
} from '../kit/element/hosted.js';
import { langOf } from '../kit/element/language.js';
import { inSlices } from '../kit/element/slices.js';
import { dealing } from '../kit/kernel/deal.js';
import { ownDealsOf, type GameTypes } from '../kit/kernel/game.js';
import { languageFor } from '../kit/kernel/languages.js';
import { missingOf } from '../kit/kernel/lazy.js';
import { Localize } from '../kit/kernel/localize.js';
import type { Match, Stage } from '../kit/kernel/match.js';
import { boardOf, gameRecordOf, type SavedBoard } from './board.js';
import { checkMinimum, stepGame, type StepGame } from './plan.js';
import { dealOf, tryOf, withMatch, type Progress } from './progress.js';
import { hasFinishedList, hasOnlyOneTry, idOf, noteFinish, type Try } from './tries.js';
import { roomFor, type SavedStep, type StepWork } from './record.js';

/** What a lesson passes to each game that has none of its own, by attribute. */
export type Inherited = Record<'seed' | 'storage-key' | 'theme', string | null>;

/** The game of one step, as a lesson drives it: through its element, and nothing else. */
export class StepPlayer {
  readonly element: AnyGame;
  /** `undefined` until the loader has fetched all that its settings need. */
  asked: StepGame | undefined;
  /** What it may need of a record; 0 until the author's own game has been seen. */
  room = 0;
  /** Settles once a loaded board has been dealt again. */
  work: Promise<unknown> | undefined;

  readonly #hosted: Hosted;
  readonly #inherited: Partial<Inherited> = {};
  /** The latest match to be counted. */
  #seen: { match: Match<GameTypes>; deal: Try; timePlayed: number } | undefined;
  /** Stands for the match until the element has it. */
  #loaded: SavedBoard | undefined;
  #isDealing = false;
  #hasOnlyOneTry: boolean | undefined;

  constructor(element: AnyGame) {
    this.element = element;
    this.#hosted = hosted(element);
    this.#hosted.offersRetry = true;
  }

  get localize(): Localize {
    return new Localize(languageFor(langOf(this.element), this.#hosted.game.tag));
  }

  get title(): string {
    return this.localize.text(this.#hosted.messages.title);
  }

  get stage(): Stage | undefined {
    return this.#hosted.match?.stage;
  }

  /** Whether its deals follow what the player knows, so that each is worth playing. */
  get isAdaptive(): boolean {
    const { asked } = this;
    return !!asked?.game.learning?.isOn(asked.settings);
  }

  /** Whether New game can bring a deal with no points lost on it already. */
  get hasFreshTry(): boolean {
    this.#hasOnlyOneTry ??= hasOnlyOneTry(this.asked!, true);
    return !this.#hasOnlyOneTry && !hasFinishedList(this.asked!, this.#hosted.ledger);
  }

  /** The time on the game's clock that has yet to be counted. */
  get uncountedMs(): number {
    const seen = this.#seen;
    return seen && seen.match === this.#hosted.match
      ? Math.max(this.element.durationMs - seen.timePlayed, 0)
      : 0;
  }

  /** The author's settings, with the seed that the lesson may have derived. */
  get #inForce(): StepGame {
    const asked = this.asked!;
    return { ...asked, settings: { ...asked.settings, seed: this.#read('seed') as string | null } };
  }

  hold(isHeld: boolean): void {
    this.#hosted.isHeld = isHeld;
  }

  /** A game that ends below its mark does not celebrate, and its ending shows the way on. */
  guide(mark: number | null, onward: Onward | undefined): void {
    this.#hosted.passMark = mark;
    this.#hosted.onward = onward;
  }

  /** With no storage key, nothing else tells one adaptive step what the player did in another. */
  learnFrom(other: StepPlayer): void {
    if (this.isAdaptive && other.asked?.game.tag === this.asked!.game.tag)
      this.#hosted.knowledge = other.#hosted.knowledge;
  }

  /** The game has been taken out of the lesson. */
  release(): void {
    this.hold(false);
    this.guide(null, undefined);
    this.#hosted.offersRetry = false;
  }

  inherit(inherited: Inherited): void {
    const { element } = this;
    // A game with a date of its own can take no other seed.
    const values = element.date || element.since ? { ...inherited, seed: null } : inherited;
    for (const name of Object.keys(values) as (keyof Inherited)[]) {
      if (this.#isOwn(name) || this.#read(name) === values[name]) continue;
      if (name !== 'theme') this.#seen = undefined;
      Reflect.set(element, propertyFor(name), (this.#inherited[name] = values[name]));
    }
  }

  /** Reads what the author has asked of the game, or calls back once it can. Throws a `Problem`. */
  readSettings(weight: number | null, minimum: number | null, onReady: () => void): void {
    const { author } = this.#hosted;
    if (!author) {
      for (const type of ['game-deal', 'game-error'])
        this.element.addEventListener(type, onReady, { once: true });
      return;
    }
    const seed = this.#isOwn('seed') ? author.settings.seed : null;
    const asked = stepGame(
      { game: author.game, settings: { ...author.settings, seed } },
      weight,
      minimum,
    );
    const isAnother = asked.signature !== this.asked?.signature;
    if (isAnother || asked.minimum !== this.asked!.minimum) checkMinimum(asked, 'data-minimum');
    if (isAnother) [this.#seen, this.room, this.#hasOnlyOneTry] = [undefined, 0, undefined];
    this.asked = asked;
  }

  /** The step's progress with all that has happened in the game since it was last counted. */
  count(before: Progress): Progress {
    const { match } = this.#hosted;
    let progress = before;
    // A listener may have dealt again before the lesson heard of the last move.
    if (this.#seen) progress = this.#countSeen(progress);
    if (!match || this.#isDealing) return progress;
    if (match !== this.#seen?.match) {
      const deal = tryOf(this.asked!, match);
      this.#seen = { match, deal, timePlayed: match.saved.timePlayed };
      progress = this.#countSeen(progress);
    }
    if (!match.moveCount && !this.#seen.deal.chosen.length)
      this.room ||= roomFor(this.asked!, match);
    return progress;
  }

  get toSave(): StepWork['play'] {
    const seen = this.#seen;
    const { game, settings } = this.asked!;
    return {
      board: (cut) => (seen ? boardOf(seen.match, seen.deal, cut) : this.#loaded),
      // Any other penalties that can still matter are in the board.
      ledger: ownDealsOf(game, settings) ? this.#hosted.ledger.entries : [],
    };
  }

  /** Begins the same deal again, with nothing of it counted. */
  restart(): void {
    this.#seen = this.#loaded = undefined;
    this.#isDealing = false;
    this.element.restart();
  }

  /** Goes on with a saved step. */
  restore({ board, ledger, progress }: SavedStep): void {
    const { element } = this;
    this.#seen = undefined;
    this.#isDealing = false;
    this.#loaded = board;
    this.#hosted.ledger.merge(ledger);
    if (board?.position.length) element.load(gameRecordOf(this.#inForce, board));
    else if (board) {
      const work = this.#dealAgain(board, progress.finished.includes(idOf(board)));
      // A board that cannot be dealt leaves the game that the element has dealt by itself.
      this.work = work.catch(() => (this.#isDealing = false));
    } else if (this.#hosted.match?.moveCount) element.restart();
  }

  /** A deal that was finished gives way to the next, which takes over any penalties that are due. */
  async #dealAgain(board: SavedBoard, wasFinished: boolean): Promise<void> {
    const { settings, key, deal } = dealOf(this.#inForce, board);
    const steps = dealing(this.#hosted.game, settings, key, deal, this.#hosted.knowledge);
    this.#isDealing = true;
    const needs = missingOf(this.#hosted.game.needs?.(settings));
    if (needs.length) await Promise.all(needs.map((code) => code.load()));
    const first = steps.next();
    const match = first.done ? first.value : await inSlices(steps, () => this.#loaded === board);
    if (!match || this.#loaded !== board) return;
    this.#isDealing = false;
    if (board.penalties.some(Boolean)) match.setPenalties(board.penalties);
    this.element.load(match.save());
    if (!wasFinished) return;
    noteFinish(match, this.#hosted.ledger, true);
    this.element.newGame();
  }

  #countSeen(progress: Progress): Progress {
    const seen = this.#seen!;
    const { timePlayed } = seen.match.saved;
    const total = progress.timePlayed + Math.max(timePlayed - seen.timePlayed, 0);
    seen.timePlayed = timePlayed;
    if (seen.match.isOver || progress.finished.includes(idOf(seen.deal)))
      noteFinish(seen.match, this.#hosted.ledger, true);
    return withMatch({ ...progress, timePlayed: total }, seen.match, seen.deal);
  }

  #read(attribute: string): unknown {
    return Reflect.get(this.element, propertyFor(attribute));
  }

  #isOwn(name: keyof Inherited): boolean {
    const value = this.#read(name);
    return !!this.element.getAttribute(name) || (!!value && value !== this.#inherited[name]);
  }
}
