import { hosted, type AnyGame } from '../../kit/element/hosted.js';
import { reaches, roundScore } from '../../kit/kernel/grading.js';
import type { Localize } from '../../kit/kernel/localize.js';
import type { GameLesson } from '../../lesson/element.js';
import { hostedLesson } from '../../lesson/hosted.js';
import { markOf } from '../../lesson/plan.js';
import { isBegun, tryOf } from '../../lesson/progress.js';
import type { Activity, Change, HandInWork } from './activity.js';
import { ReportWriter, type Objective, type ReportLine } from './report.js';
import { UNGRADED, type Standing } from './standing.js';

/** A lesson as an activity. Its own record holds all that it needs, and it always retries. */
export class LessonActivity implements Activity {
  readonly element: GameLesson;
  readonly notCounted = undefined;
  /** The lesson itself tells of the steps that cannot be tried again. */
  readonly triesLeft = 'some';
  readonly #reporters: ReportWriter[] = [];

  constructor(element: GameLesson) {
    this.element = element;
  }

  get games(): AnyGame[] {
    return hostedLesson(this.element).games.filter((game) => !!game);
  }

  /** The score so far counts from the first answer, long before the lesson is done. */
  get standing(): Standing {
    const { state, result } = this.element;
    const { plan } = hostedLesson(this.element);
    if (!state || !plan) return UNGRADED;
    const score = state.score === null ? null : roundScore(state.score, plan.passMark);
    if (!result) {
      const hasEarned = score || state.steps.some(({ game, done }) => game && done);
      return hasEarned ? { ...UNGRADED, score } : UNGRADED;
    }
    const hasMark = plan.passMark !== null || plan.games.some((step) => step?.minimum);
    return { score, isComplete: result.success, hasPassed: hasMark ? result.success : null };
  }

  get objectives(): Objective[] {
    const { plan, progress } = hostedLesson(this.element);
    if (!plan || !this.#isBegun) return [];
    return plan.games.flatMap((step, place): Objective[] => {
      if (!step?.game.isScored(step.settings)) return [];
      const { isDone, score } = progress[place]!;
      return [
        {
          id: `step-${place + 1}-${step.game.tag}`,
          stage: isDone ? 'done' : isBegun(progress[place]!) ? 'begun' : 'not begun',
          score: roundScore(score, step.minimum),
          hasPassed: step.minimum && isDone ? reaches(score, step.minimum) : null,
        },
      ];
    });
  }

  get isFinished(): boolean {
    return !!this.element.result;
  }

  get work(): HandInWork | undefined {
    const record = this.#isBegun && this.element.save();
    return record ? { record } : undefined;
  }

  save(maxLength: number): string | undefined {
    const isWorthKeeping = this.#isBegun || this.element.state?.step;
    return (isWorthKeeping && this.element.save(maxLength)) || undefined;
  }

  async load(record: string): Promise<boolean> {
    const isLoaded = this.element.load(record);
    await this.element.ready;
    return isLoaded;
  }

  show(game: AnyGame): void {
    this.element.goTo(hostedLesson(this.element).games.indexOf(game));
  }

  /** The lesson keeps only first answers. Those of a later try are in the game that is in hand. */
  report(localize: Localize): ReportLine[] {
    const lesson = hostedLesson(this.element);
    const { plan, games, progress } = lesson;
    const firsts = lesson.questions(localize);
    return (plan?.games ?? []).flatMap((step, place) => {
      const reporter = (this.#reporters[place] ??= new ReportWriter(place));
      const lines = firsts
        .filter((question) => question.step === place)
        .map((question) => reporter.lineOf(question, question.tried, question.index));
      const match = step && hosted(games[place]!).match;
      if (!match) return lines;
      const context = { finished: progress[place]!.finished, mark: markOf(plan!, place), localize };
      return [...lines, ...reporter.linesOf(match, tryOf(step, match), context)];
    });
  }

  watch(listener: (change: Change) => void): void {
    const { element } = this;
    element.addEventListener('lesson-change', (event) =>
      listener((event as CustomEvent<{ isByClock: boolean }>).detail.isByClock ? 'tick' : 'move'),
    );
    element.addEventListener('game-end', () => listener('end'));
  }

  get #isBegun(): boolean {
    return (
      this.standing !== UNGRADED || this.games.some((game) => hosted(game).match?.stage === 'begun')
    );
  }
}
