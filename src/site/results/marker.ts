// What one record says, in the teacher's language.
import { CATALOG, isTag, type Tag } from '../../games/catalog.js';
import { ensure } from '../../kit/kernel/codec.js';
import { sum } from '../../kit/kernel/data.js';
import type { GameTypes } from '../../kit/kernel/game.js';
import type { Localize } from '../../kit/kernel/localize.js';
import { openMatch, type Match } from '../../kit/kernel/match.js';
import { common } from '../../kit/kernel/messages.js';
import { attempt, Problem } from '../../kit/kernel/problem.js';
import type { Answer, Deal, Question } from '../../kit/kernel/questions.js';
import { openRecord } from '../../kit/kernel/record.js';
import { writeSettings } from '../../kit/kernel/settings.js';
import type { Work } from '../../kit/kernel/work.js';
import { gameRecordOf } from '../../lesson/board.js';
import type { LessonFile } from '../../lesson/file.js';
import { messages as lessonTexts } from '../../lesson/messages.js';
import { LESSON_TAG, lessonHash, type Plan } from '../../lesson/plan.js';
import { firstAnswers, standingOf } from '../../lesson/progress.js';
import { readLessonRecord, type SavedLesson } from '../../lesson/record.js';
import { planOf } from '../../tools/check-lesson.js';
import { fieldsOf } from '../../tools/fields.js';
import { texts } from './messages.js';

/** A setting such as a list of questions is cut to this many characters. */
const MAX_VALUE_LENGTH = 60;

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

export interface Played {
  /** The same for tries that can be compared: one lesson, or one game with the same settings. */
  activity: string;
  /** Tells the activity from the others in a list. */
  label: string;
  title: string;
  /** For a lesson, the score of each step. */
  settings: string;
  /** Of two tries with the same `series`, the one with the greater `place` was made later. */
  series: string;
  place: number[];
  timePlayed: number;
  outcome: string;
  /** From 0 to 1, or `null` where there is nothing to grade. */
  score: number | null;
  asked: Asked[];
  /** The games that can be stepped through. */
  games(): { label: string; match: Match<GameTypes> }[];
}

/** No fault of the pupil's: the teacher has yet to give the lesson. */
export class LessonMissing extends Problem {}

/** Computes each key's value only once. */
function once<Value>(cache: Map<string, Value>, key: string, compute: () => Value): Value {
  if (!cache.has(key)) cache.set(key, compute());
  return cache.get(key)!;
}

export function outcomeOf({ game, result }: Match<GameTypes>, localize: Localize): string {
  if (!result) return localize.text(texts.notFinished);
  return localize.text(...CATALOG[game.tag as Tag].describeResult(result));
}

/** Marks records for one language and one set of lessons. A class has much in common, so it caches. */
export class Marker {
  readonly #localize: Localize;
  readonly #lessons: Map<number, { file: LessonFile; plan: Plan }>;
  readonly #lessonGames: Set<Tag>;
  readonly #marked = new Map<string, Played | Problem>();
  readonly #settings = new Map<string, string>();
  readonly #questions = new Map<string, Map<string, Question>>();

  constructor(localize: Localize, lessons: readonly LessonFile[] = []) {
    this.#localize = localize;
    this.#lessonGames = new Set(
      lessons.flatMap(({ steps }) => steps.flatMap(({ game }) => game ?? [])),
    );
    const planned = lessons.map((file) => ({ file, plan: planOf(file) }));
    this.#lessons = new Map(planned.map((lesson) => [lessonHash(lesson.plan), lesson]));
  }

  /** The game or lesson as its record shows it to have gone, or why that cannot be read. */
  *mark(record: string): Work<Played | Problem> {
    if (!record) return new Problem([texts.noRecord]);
    const opened = attempt(() => openRecord(record));
    if (opened instanceof Problem) return opened;
    const [tag] = opened;
    for (const game of tag === LESSON_TAG ? this.#lessonGames : [tag])
      if (isTag(game)) yield* CATALOG[game].preparation ?? [];
    return once(this.#marked, record, () =>
      attempt(() => {
        if (tag === LESSON_TAG) return this.#markLesson(readLessonRecord(record));
        if (isTag(tag)) return this.#markGame(tag, openMatch(CATALOG[tag].game, record));
        throw new Problem([common.recordForeign]);
      }),
    );
  }

  /** A game's record holds no result, so none is taken on trust: its moves are played again. */
  #markGame(tag: Tag, match: Match<GameTypes>): Played {
    const localize = this.#localize;
    const { game, settings, saved } = match;
    const title = localize.text(CATALOG[tag].title);
    // The deals of an author's list are tries at one piece of work.
    const own = game.ownDeals && settings[game.ownDeals] ? { [game.ownDeals]: '' } : {};
    const written = writeSettings(game.settings, settings);
    const described = once(this.#settings, JSON.stringify([tag, written]), () =>
      this.#describeSettings(tag, written),
    );
    // With a seed, only pupils on the same deal played the same game.
    const deal =
      settings.seed && saved.deal ? localize.text(texts.deal, { number: saved.deal + 1 }) : '';
    const answers = game.questions?.answers(match) ?? [];
    return {
      activity: JSON.stringify([tag, { ...Object.fromEntries(written), ...own }]),
      label: [title, described].filter(Boolean).join(' · '),
      title,
      settings: [described, deal].filter(Boolean).join(' · ') || localize.text(texts.standard),
      series: `${saved.key}`,
      place: [saved.deal, +match.isOver],
      timePlayed: saved.timePlayed,
      outcome: outcomeOf(match, localize),
      score: match.result?.score ?? null,
      asked: this.#ask(
        tag,
        undefined,
        answers.map((answer, index) => ({ answer, index, deal: saved })),
      ),
      games: () => [{ label: title, match }],
    };
  }

  #markLesson(saved: SavedLesson): Played {
    const localize = this.#localize;
    const lesson = this.#lessons.get(saved.hash);
    if (!lesson)
      throw new LessonMissing([this.#lessons.size ? texts.otherLesson : texts.needsLesson]);
    const { file, plan } = lesson;
    ensure(saved.steps.length === plan.games.length);
    const progress = saved.steps.map((step) => step.progress);
    const { steps, score, result } = standingOf(plan, progress);
    const games = plan.games.flatMap((step, place) =>
      step ? [{ step, place, tag: step.game.tag as Tag, ...saved.steps[place]! }] : [],
    );
    const done = games.filter(({ progress }) => progress.isDone).length;
    const verdict = result?.success ? texts.passed : texts.notPassed;
    const scores = steps.flatMap(({ score }, place) =>
      score === null
        ? []
        : localize.text(lessonTexts.stepNamed, { step: place + 1, name: localize.percent(score) }),
    );
    const timePlayed = sum(progress.map((step) => step.timePlayed));
    const title = file.title ?? localize.text(texts.lesson);
    return {
      activity: `${saved.hash}`,
      label: title,
      title,
      settings: scores.join(' · '),
      series: '',
      place: [sum(progress.map(({ finished }) => finished.length))],
      timePlayed,
      outcome:
        result && plan.passMark
          ? localize.text(verdict)
          : localize.text(texts.gamesDone, { done, count: games.length }),
      score,
      asked: games.flatMap(({ tag, step, place, progress }) =>
        this.#ask(tag, place, firstAnswers(step, progress)),
      ),
      games: () =>
        games.flatMap(({ tag, step, place, board }) => {
          const match =
            board?.position.length &&
            attempt(() => openMatch(step.game, gameRecordOf(step, board)));
          const label = localize.text(lessonTexts.stepNamed, {
            step: place + 1,
            name: [CATALOG[tag].title],
          });
          return !match || match instanceof Problem ? [] : [{ label, match }];
        }),
    };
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
        questions!.describe(answer, index, deal, this.#localize),
      );
      return { tag, step, given, question };
    });
  }

  /** The settings in the builder's words. A default is left out, unless it is one of a list. */
  #describeSettings(tag: Tag, written: [name: string, text: string][]): string {
    const localize = this.#localize;
    const { game } = CATALOG[tag];
    const changed = new Map(written);
    // An author's own deal has a difficulty of its own, whatever the setting says.
    const hasOwnDeal = !!game.ownDeals && changed.has(game.ownDeals);
    const parts = fieldsOf(tag, localize).flatMap(({ name, label, kind, options, fallback }) => {
      const setting = game.settings[name];
      const isListed = kind === 'choice' && setting && !setting.aid && !hasOwnDeal;
      const text = changed.get(name) ?? (isListed && fallback);
      if (!text) return [];
      const cut = text.length > MAX_VALUE_LENGTH ? `${text.slice(0, MAX_VALUE_LENGTH)}…` : text;
      const typed = localize.direction === 'rtl' ? `\u2068${cut}\u2069` : cut;
      const value =
        options?.[text] ?? (kind === 'number' && Number.isFinite(+text) ? +text : typed);
      return kind === 'flag' ? label : localize.text(texts.setting, { label, value });
    });
    return parts.join(' · ');
  }
}
