import { hosted, type AnyGame, type Hosted } from '../../kit/element/hosted.js';
import {
  declarationsOf,
  readAttributes,
  type AuthorSettings,
} from '../../kit/kernel/author-settings.js';
import { keyed } from '../../kit/kernel/data.js';
import type { GameTypes } from '../../kit/kernel/game.js';
import type { Localize } from '../../kit/kernel/localize.js';
import type { Match } from '../../kit/kernel/match.js';
import { currentDay, dayOfKey, isWithinGrace } from '../../kit/kernel/schedule.js';
import { isAuthors } from '../../kit/session/requests.js';
import type { Activity, Answered, Change, HandInWork } from './activity.js';
import { readGameProgress, writeGameProgress } from './game-progress.js';
import { better, grade, UNGRADED, type Rules, type Standing } from './standing.js';

type AnyMatch = Match<GameTypes>;

const dealOf = ({ saved }: AnyMatch): string => `${saved.key}:${saved.deal}`;

/** One game as an activity. Only the first finish of each of the author's deals is graded. */
export class GameActivity implements Activity {
  readonly element: AnyGame;
  standing: Standing = UNGRADED;
  readonly #hosted: Hosted;
  readonly #rules: Rules;
  readonly #gradedDeals = new Set<string>();
  /** The scores of games that ask no questions. */
  readonly #scores: Answered[] = [];
  /** The last match seen, and whether it is one that the author's settings deal. */
  #seen: { match: AnyMatch; isAuthors: boolean } | undefined;
  #aside: AnyMatch | undefined;
  #playedAt = 0;
  /** Whether there is anything to come back to, or a kept game that has since been given up. */
  #hasProgress = false;

  constructor(element: AnyGame, rules: Rules = { passMark: null, retry: false }) {
    this.element = element;
    this.#hosted = hosted(element);
    this.#rules = rules;
    element.addEventListener('game-deal', () => this.#dealt());
    element.addEventListener('game-move', () => this.#moved());
    element.addEventListener('game-end', () => this.#ended());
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
    return this.#gradedDeals.has(dealOf(match)) && !match.isOver ? 'finished before' : undefined;
  }

  save(maxLength: number): string | undefined {
    const { element } = this;
    const { match } = this.#hosted;
    if (!match || !this.#hasProgress || !this.#isAuthors(match)) return undefined;
    const progress = {
      playedAt: this.#playedAt,
      isGraded: this.#gradedDeals.has(dealOf(match)),
      ledger: this.#hosted.ledger.entries,
      aside: this.#aside?.save(),
    };
    return writeGameProgress(progress, (room) => element.save(room)!, maxLength);
  }

  async load(text: string): Promise<boolean> {
    const { element } = this;
    const progress = readGameProgress(text);
    if (progress) this.#hosted.ledger.merge(progress.ledger);
    const match = progress && this.#open(progress.record);
    if (!match) return false;
    this.#playedAt = progress.playedAt;
    if (progress.isGraded) this.#gradedDeals.add(dealOf(match));

    const author = this.#author;
    const isTodays = dayOfKey(author, match.saved.key) === currentDay(author);
    const isRecent = isWithinGrace(progress.playedAt);
    // The teacher has named another date.
    if (!isTodays && author.common.date) return false;
    const goesOn = isTodays || (match.stage === 'begun' && isRecent);
    if (!goesOn) await element.ready;

    // The game keeps each dated game that it has held, and offers a way back to it.
    const [older, latest] = goesOn
      ? [progress.aside, progress.record]
      : [progress.record, element.save()!];
    if (older && this.#open(older)?.stage === 'begun') element.load(older);
    element.load(latest);
    this.#hasProgress = goesOn && match.isPlayed;
    return true;
  }

  questions(localize: Localize): Answered[] {
    const { match } = this.#hosted;
    const asked = match?.game.questions;
    if (!match || !asked) return this.#scores;
    if (this.notCounted) return [];
    return asked.answers(match).map((answer, index) => ({
      is: 'question',
      key: `${dealOf(match)}:${index}`,
      place: `${index + 1}`,
      question: asked.describe(answer, index, match.saved, localize),
    }));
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

  get #author(): AuthorSettings<GameTypes> {
    const { game } = this.#hosted;
    const names = Object.keys(declarationsOf(game));
    return readAttributes(
      game,
      keyed(names, (name) => this.element.getAttribute(name)),
    );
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
    const isUnfinished = left?.stage === 'begun' && !this.#gradedDeals.has(dealOf(left));
    if (this.#aside && dealOf(this.#aside) === dealOf(match)) this.#aside = undefined;
    if (isUnfinished && dayOf(left) !== dayOf(match)) this.#aside = left;
    this.#seen = { match, isAuthors: isAuthors(author, match) };
  }

  #moved(): void {
    if (!this.#hosted.match?.isPlayed) return;
    this.#hasProgress = true;
    this.#playedAt = Date.now();
  }

  #ended(): void {
    const { match } = this.#hosted;
    if (!match?.isOver || !match.isPlayed || !this.#isAuthors(match)) return;
    const key = dealOf(match);
    if (this.#gradedDeals.has(key)) return;
    this.#gradedDeals.add(key);

    const { score } = match.result!;
    const earned = grade(score, match.isCompleted, this.#rules);
    this.standing = better(this.standing, earned);
    if (score === null) return;
    const isRight = earned.hasPassed ?? earned.isComplete;
    const durationMs = match.saved.timePlayed;
    this.#scores.push({
      is: 'score',
      key,
      place: '',
      game: match.game.tag,
      score,
      isRight,
      durationMs,
    });
  }
}
