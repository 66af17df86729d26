import { hosted, type AnyGame, type Hosted } from '../../kit/element/hosted.js';
import type { AuthorSettings } from '../../kit/kernel/author-settings.js';
import type { GameTypes } from '../../kit/kernel/game.js';
import type { Localize } from '../../kit/kernel/localize.js';
import type { Match } from '../../kit/kernel/match.js';
import { currentDay, dayOfKey, isWithinGrace } from '../../kit/kernel/schedule.js';
import { isAuthors } from '../../kit/session/requests.js';
import {
  counts,
  hasFinishedList,
  hasOnlyOneTry,
  idOf,
  noteFinish,
  withFinish,
  type Try,
} from '../../lesson/tries.js';
import type { Activity, Change, HandInWork } from './activity.js';
import { readBookmark, writeBookmark } from './bookmark.js';
import { ReportWriter, type ReportLine } from './report.js';
import { better, grade, UNGRADED, type Requirements, type Standing } from './standing.js';

type AnyMatch = Match<GameTypes>;

/** Only the author's settings are graded here, so the player has chosen none. */
const tryIn = ({ saved: { key, deal } }: AnyMatch): Try => ({ key, deal, chosen: [] });

/** One game as an activity. */
export class GameActivity implements Activity {
  readonly element: AnyGame;
  readonly objectives = [];
  standing: Standing = UNGRADED;
  readonly #hosted: Hosted;
  readonly #requirements: Requirements;
  readonly #reporter = new ReportWriter();
  #finished: number[] = [];
  /** Finding this out may take a few deals. */
  #hasOnlyOneTry: boolean | undefined;
  /** The last match seen, and whether it is one that the author's settings deal. */
  #seen: { match: AnyMatch; isAuthors: boolean } | undefined;
  #aside: AnyMatch | undefined;
  #playedAt = 0;
  /** Whether there is anything to come back to, or a kept game that has since been given up. */
  #isWorthKeeping = false;

  constructor(element: AnyGame, requirements: Requirements = { passMark: null, retry: false }) {
    this.element = element;
    this.#hosted = hosted(element);
    this.#requirements = requirements;
    this.#hosted.offersRetry = requirements.retry;
    element.addEventListener('game-deal', () => this.#dealt());
    element.addEventListener('game-move', () => this.#moved());
    element.addEventListener('game-end', () => this.#ended());
  }

  get games(): AnyGame[] {
    return [this.element];
  }

  get triesLeft(): Activity['triesLeft'] {
    const { author, ledger } = this.#hosted;
    if (!author) return 'some';
    this.#hasOnlyOneTry ??= hasOnlyOneTry(author, this.#requirements.retry);
    if (this.#hasOnlyOneTry) return 'only ever one';
    return hasFinishedList(author, ledger) ? 'none' : 'some';
  }

  get isFinished(): boolean {
    return !!this.#hosted.match?.isOver;
  }

  get work(): HandInWork | undefined {
    const { match } = this.#hosted;
    if (!match?.isOver || !match.isPlayed) return undefined;
    return { record: match.save(), tally: match.game.tally?.(match.result!) };
  }

  get notCounted(): Activity['notCounted'] {
    const { match } = this.#hosted;
    if (!match) return undefined;
    if (!this.#isAuthors(match)) return 'not the author’s';
    return this.#wasFinished(match) && !match.isOver ? 'finished before' : undefined;
  }

  save(maxLength: number): string | undefined {
    const { element } = this;
    const { match } = this.#hosted;
    if (!match || !this.#isWorthKeeping || !this.#isAuthors(match)) return undefined;
    const bookmark = {
      playedAt: this.#playedAt,
      isGraded: this.#wasFinished(match),
      ledger: this.#hosted.ledger.entries,
      aside: this.#aside?.save(),
    };
    return writeBookmark(bookmark, (room) => element.save(room)!, maxLength);
  }

  async load(text: string): Promise<boolean> {
    const { element } = this;
    const bookmark = readBookmark(text);
    if (bookmark) this.#hosted.ledger.merge(bookmark.ledger);
    const match = bookmark && this.#open(bookmark.record);
    if (!match) return false;
    this.#playedAt = bookmark.playedAt;
    if (bookmark.isGraded) this.#finished = withFinish(this.#finished, tryIn(match));

    const author = this.#author;
    const isTodays = dayOfKey(author, match.saved.key) === currentDay(author);
    const isRecent = isWithinGrace(bookmark.playedAt);
    // The teacher has named another date.
    if (!isTodays && author.common.date) return false;
    const goesOn = isTodays || (match.stage === 'begun' && isRecent);
    if (!goesOn) await element.ready;

    // The game keeps each dated game that it has held, and offers a way back to it.
    const [older, latest] = goesOn
      ? [bookmark.aside, bookmark.record]
      : [bookmark.record, element.save()!];
    if (older && this.#open(older)?.stage === 'begun') element.load(older);
    element.load(latest);
    this.#isWorthKeeping = goesOn && match.isPlayed;
    return true;
  }

  /** It is in view already. */
  show(): void {}

  report(localize: Localize): ReportLine[] {
    const { match } = this.#hosted;
    if (!match || !this.#isAuthors(match)) return [];
    const context = { finished: this.#finished, mark: this.#requirements.passMark, localize };
    return this.#reporter.linesOf(match, tryIn(match), context);
  }

  watch(listener: (change: Change) => void): void {
    const { element } = this;
    element.addEventListener('game-deal', ({ detail }) =>
      listener(detail.reason === 'load' ? 'load' : 'deal'),
    );
    element.addEventListener('game-move', ({ detail }) => {
      // A last move is told with its ending, so that neither can be stored without the other.
      if (this.#hosted.match?.stage === 'begun') listener(detail.by === 'clock' ? 'tick' : 'move');
    });
    element.addEventListener('game-end', () => this.#hosted.match?.isPlayed && listener('end'));
  }

  /** Asked only where there is a match, which settings that cannot be read would not have dealt. */
  get #author(): AuthorSettings<GameTypes> {
    return this.#hosted.author!;
  }

  #wasFinished(match: AnyMatch): boolean {
    return this.#finished.includes(idOf(tryIn(match)));
  }

  /** A player may type in a puzzle of their own, which must not earn a grade. */
  #isAuthors(match: AnyMatch): boolean {
    if (match === this.#seen?.match) return this.#seen.isAuthors;
    return isAuthors(this.#author, match);
  }

  /** The match in a record, if the author's settings deal it. A copy of the element opens it unseen. */
  #open(record: string): AnyMatch | undefined {
    const copy = this.element.cloneNode() as AnyGame;
    const match = copy.load(record) ? hosted(copy).match : undefined;
    return match && this.#isAuthors(match) ? match : undefined;
  }

  #dealt(): void {
    const [left, match] = [this.#seen?.match, this.#hosted.match];
    if (!match) return;
    const author = this.#author;
    const dayOf = ({ saved }: AnyMatch) => dayOfKey(author, saved.key);
    const isUnfinished = left?.stage === 'begun' && !this.#wasFinished(left);
    if (this.#aside && idOf(tryIn(this.#aside)) === idOf(tryIn(match))) this.#aside = undefined;
    if (isUnfinished && dayOf(left) !== dayOf(match)) this.#aside = left;
    this.#seen = { match, isAuthors: isAuthors(author, match) };
  }

  #moved(): void {
    if (!this.#hosted.match?.isPlayed) return;
    this.#isWorthKeeping = true;
    this.#playedAt = Date.now();
  }

  #ended(): void {
    const { match, ledger } = this.#hosted;
    if (!match?.isOver || !this.#isAuthors(match)) return;
    if (!counts(match, tryIn(match), this.#finished)) return;
    this.#finished = withFinish(this.#finished, tryIn(match));
    noteFinish(match, ledger, this.#requirements.retry);
    const earned = grade(match.result!.score, match.isCompleted, this.#requirements);
    this.standing = better(this.standing, earned);
  }
}
