// What one record says, in the teacher's language.
import { CATALOG, isTag, type Tag } from '../../../games/catalog.js';
import { ensure } from '../../../kit/kernel/codec.js';
import { sum } from '../../../kit/kernel/data.js';
import { writeDay, type Day } from '../../../kit/kernel/days.js';
import { daysToSearch } from '../../../kit/kernel/schedule.js';
import { isDaily, seedKey } from '../../../kit/kernel/deal.js';
import type { GameTypes } from '../../../kit/kernel/game.js';
import type { Localize } from '../../../kit/kernel/localize.js';
import { openMatch, type Match } from '../../../kit/kernel/match.js';
import { attempt, Problem } from '../../../kit/kernel/problem.js';
import type { Answer, Deal, Question } from '../../../kit/kernel/questions.js';
import { openRecord } from '../../../kit/kernel/record.js';
import { writeSettings } from '../../../kit/kernel/settings.js';
import type { Work } from '../../../kit/kernel/work.js';
import { exhibitOf, gameRecordOf } from '../../../lesson/board.js';
import { fitOf } from '../../../lesson/identity.js';
import { messages as lessonTexts } from '../../../lesson/messages.js';
import { LESSON_TAG, lessonHash, markOf, stepSeed, type Plan } from '../../../lesson/plan.js';
import { belowMinimum, firstAnswers, scoreOf, type Progress } from '../../../lesson/progress.js';
import { readLessonRecord, stepsFor, type SavedLesson } from '../../../lesson/record.js';
import { texts } from '../messages.js';
import type { TitledGame } from '../reading/contents.js';
import { once } from './groups.js';
import { gradingOf, lessonFor, TeacherMustAct, type Lesson } from './lessons.js';
import { activityOf, describeSettings, titleOf } from './settings.js';

/** A first answer, with all that is needed to ask its question again. */
interface Given {
  answer: Answer;
  index: number;
  deal: Deal<GameTypes>;
}

export interface Asked {
  tag: Tag;
  /** The step of a lesson, from 0. */
  step: number | undefined;
  given: Given;
  question: Question;
}

/** A game that a teacher can look into. */
export interface PlayedGame {
  label: string;
  /** To step through. A full lesson's record may have had no room for it. */
  match: Match<GameTypes> | undefined;
  /** The one that holds what the pupil made for their score, if the game has such a thing. */
  exhibit: Match<GameTypes>;
}

export interface Played {
  /** The same for tries that can be compared: one lesson, or one game with the same settings. */
  activity: string;
  isLesson: boolean;
  /** Whether it follows what the pupil knows, and so is meant to be played day after day. */
  isAdaptive: boolean;
  /** The game's name, or the lesson's title. */
  name: string;
  /** What the teacher calls it, if that is known. */
  title: string | undefined;
  /** For a lesson, the score of each step. */
  settings: string[];
  /** The day whose game it is, if it changes daily. */
  date: string | undefined;
  /** Of two tries with the same `series`, the one with the greater `place` was made later. */
  series: string;
  place: number[];
  /** The same for two records only if they hold the same moves or answers, in the same time. */
  print: string;
  timePlayed: number;
  outcome: string;
  /** From 0 to 1, or `null` where there is nothing to grade. */
  score: number | null;
  passMark: number | null;
  /** `null` until finished work has been held to a pass mark or a minimum. */
  hasPassed: boolean | null;
  asked: Asked[];
  games(): PlayedGame[];
}

export function outcomeOf({ game, result }: Match<GameTypes>, localize: Localize): string {
  if (!result) return localize.text(texts.notFinished);
  return localize.text(...CATALOG[game.tag as Tag].describeResult(result));
}

function ifSound(open: () => Match<GameTypes> | undefined): Match<GameTypes> | undefined {
  const match = attempt(open);
  return match instanceof Problem ? undefined : match;
}

/** Marks records for one language and one set of lessons. A class has much in common, so it caches. */
export class Marker {
  readonly localize: Localize;
  readonly #lessons: readonly Lesson[];
  readonly #titled: readonly TitledGame[];
  readonly #marked = new Map<string, Played | Problem>();
  readonly #chosenLessons = new Map<string, Lesson>();
  readonly #settings = new Map<string, string[]>();
  readonly #titles = new Map<string, string | undefined>();
  readonly #questions = new Map<string, Map<string, Question>>();
  readonly #daysByKey = new Map<number | undefined, Map<number | undefined, Day>>();

  constructor(
    localize: Localize,
    lessons: readonly Lesson[] = [],
    titled: readonly TitledGame[] = [],
  ) {
    this.localize = localize;
    this.#lessons = lessons;
    this.#titled = titled;
  }

  /** The game or lesson as its record shows it to have gone, or why that cannot be read. */
  *mark(record: string): Work<Played | Problem> {
    if (!record) return new Problem([texts.noRecord]);
    const opened = this.#marked.get(record) ?? attempt(() => this.#open(record));
    if (!('mark' in opened)) return opened;
    for (const tag of opened.tags) yield* CATALOG[tag].preparation ?? [];
    return once(this.#marked, record, () => attempt(opened.mark));
  }

  /** The games that a record needs, and the way to mark it once they are ready. */
  #open(record: string): { tags: Tag[]; mark: () => Played } {
    const [tag] = openRecord(record);
    if (isTag(tag)) return { tags: [tag], mark: () => this.#markGame(tag, record) };
    if (tag !== LESSON_TAG) throw new TeacherMustAct([texts.unknownGame, { game: tag }]);
    const saved = readLessonRecord(record);
    const identity = JSON.stringify([saved.hash, saved.named]);
    const lesson = once(this.#chosenLessons, identity, () => lessonFor(saved, this.#lessons));
    const tags = lesson.plan.games.flatMap((step) => (step ? (step.game.tag as Tag) : []));
    return { tags, mark: () => this.#markLesson(saved, lesson) };
  }

  /** A game's record holds no result, so none is taken on trust: its moves are played again. */
  #markGame(tag: Tag, record: string): Played {
    const { localize } = this;
    const match = openMatch(CATALOG[tag].game, record);
    const { game, settings, saved } = match;
    const name = localize.text(CATALOG[tag].title);
    const activity = activityOf(tag, settings);
    const written = JSON.stringify([tag, writeSettings(game.settings, settings)]);
    const described = once(this.#settings, written, () =>
      describeSettings(tag, settings, localize),
    );
    // With a seed, only pupils on the same deal played the same game.
    const isLaterDeal = settings.seed && saved.deal;
    const deal = isLaterDeal ? [localize.text(texts.deal, { number: saved.deal + 1 })] : [];
    const answers = game.questions?.answers(match) ?? [];
    const given = answers.map((answer, index) => ({ answer, index, deal: saved }));
    return {
      activity,
      isLesson: false,
      isAdaptive: !!game.learning?.isOn(settings),
      name,
      title: once(this.#titles, activity, () => titleOf(tag, settings, this.#titled, localize)),
      settings: [...described, ...deal],
      date: isDaily(settings.seed) ? this.#dateOfDaily(saved.key) : undefined,
      series: `${saved.key}`,
      place: [saved.deal, +match.isOver],
      print: record,
      timePlayed: saved.timePlayed,
      outcome: outcomeOf(match, localize),
      score: match.result?.score ?? null,
      passMark: null,
      hasPassed: null,
      asked: this.#ask(tag, undefined, given),
      games: () => [{ label: name, match, exhibit: match }],
    };
  }

  #markLesson(saved: SavedLesson, { file, plan }: Lesson): Played {
    const { localize } = this;
    const savedSteps = stepsFor(saved, plan);
    const progress = savedSteps.map((step) => step.progress);
    const { steps, score, result } = scoreOf(plan, progress);
    const games = plan.games.flatMap((step, place) =>
      step ? [{ step, place, tag: step.game.tag as Tag, ...savedSteps[place]! }] : [],
    );
    const named = (place: number, name: string) =>
      localize.text(lessonTexts.stepNamed, { step: place + 1, name });
    const scores = steps.flatMap(({ score }, place) =>
      score === null ? [] : named(place, localize.score(score, markOf(plan, place))),
    );
    const isGraded = !!plan.passMark || plan.games.some((step) => step?.minimum);
    const hasPassed = result && isGraded ? result.success : null;
    const isOutdated = fitOf(saved, plan) === 'corrected since';
    const dates = games.flatMap(({ step, place, progress, board }) => {
      const key = (progress.answered[0] ?? board)?.key;
      if (key === undefined || !isDaily(step.settings.seed ?? plan.seed)) return [];
      return this.#dateOfDaily(key, step.settings.seed ? undefined : place) ?? [];
    });
    return {
      activity: JSON.stringify([plan.id ?? [lessonHash(plan), gradingOf(plan)], file.title]),
      isLesson: true,
      isAdaptive: false,
      name: file.title ?? localize.text(texts.lesson),
      title: file.title,
      settings: isOutdated ? [...scores, localize.text(texts.correctedSince)] : scores,
      date: dates[0],
      series: '',
      place: [sum(progress.map(({ finished }) => finished.length))],
      // Looking at another step, or reading one, changes nothing here.
      print: JSON.stringify([saved.hash, games.map((game) => game.progress)]),
      timePlayed: sum(progress.map((step) => step.timePlayed)),
      outcome: this.#verdictOf(plan, progress, hasPassed),
      score,
      passMark: plan.passMark,
      hasPassed,
      asked: games.flatMap(({ tag, step, place, progress }) =>
        this.#ask(tag, place, firstAnswers(step, progress)),
      ),
      games: () =>
        games.flatMap(({ tag, step, place, board, progress }) => {
          const match = board?.position.length
            ? ifSound(() => openMatch(step.game, gameRecordOf(step, board)))
            : undefined;
          const exhibit = ifSound(() => exhibitOf(step, progress)) ?? match;
          return exhibit
            ? { label: named(place, localize.text(CATALOG[tag].title)), match, exhibit }
            : [];
        }),
    };
  }

  #verdictOf(plan: Plan, progress: readonly Progress[], hasPassed: boolean | null): string {
    const { localize } = this;
    if (hasPassed) return localize.text(texts.passed);
    if (hasPassed === null) {
      const games = progress.filter((_, place) => plan.games[place]);
      const done = games.filter(({ isDone }) => isDone).length;
      return localize.text(texts.gamesDone, { done, count: games.length });
    }
    const steps = belowMinimum(plan, progress).map((place) => localize.number(place + 1));
    return steps.length
      ? localize.text(texts.belowMinimum, { steps: localize.list(steps), count: steps.length })
      : localize.text(texts.notPassed);
  }

  /** The date on which a daily game had this key, or the step at `place` of a daily lesson. */
  #dateOfDaily(key: number, place?: number): string | undefined {
    const days = once(this.#daysByKey, place, () => {
      const keyOn = (day: Day) =>
        seedKey(place === undefined ? 'daily' : stepSeed('daily', place, day), day);
      return new Map(daysToSearch().map((day) => [keyOn(day), day]));
    });
    const day = days.get(key);
    return day === undefined ? undefined : writeDay(day);
  }

  #ask(tag: Tag, step: number | undefined, answers: readonly Given[]): Asked[] {
    const questions = CATALOG[tag].game.questions;
    ensure(questions ?? !answers.length);
    let last: { deal: Given['deal']; cache: Map<string, Question> } | undefined;
    return answers.map((given) => {
      const { answer, index, deal } = given;
      if (last?.deal !== deal) {
        const name = JSON.stringify([tag, deal.key, deal.deal, deal.settings]);
        last = { deal, cache: once(this.#questions, name, () => new Map<string, Question>()) };
      }
      const question = once(last.cache, `${index}:${answer.join()}`, () =>
        questions!.describe(answer, index, deal, this.localize),
      );
      return { tag, step, given, question };
    });
  }
}
