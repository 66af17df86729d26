import { hosted } from '../../kit/element/hosted.js';
import type { Localize } from '../../kit/kernel/localize.js';
import type { GameLesson } from '../../lesson/element.js';
import type { Activity, Answered, Change, HandInWork } from './activity.js';
import { grade, UNGRADED, type Standing } from './standing.js';

/** A lesson as an activity. Its own record holds all that it needs, and it always retries. */
export class LessonActivity implements Activity {
  readonly element: GameLesson;
  readonly notCounted = undefined;

  constructor(element: GameLesson) {
    this.element = element;
  }

  /** The score so far counts from the first answer, long before the lesson is done. */
  get standing(): Standing {
    const { state, result, passMark } = this.element;
    if (result) return grade(result.score, true, { passMark, retry: true });
    return state?.score || state?.steps.some(({ game, done }) => game && done)
      ? { ...UNGRADED, score: state.score }
      : UNGRADED;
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

  questions(localize: Localize): Answered[] {
    const { games, state } = this.element;
    const questions = this.element.questions(localize);
    return (state?.steps ?? []).flatMap(({ done, score }, step): Answered[] => {
      const match = games[step] && hosted(games[step]).match;
      if (match && !match.game.questions && done && score !== null) {
        const { tag: game } = match.game;
        const [isRight, durationMs] = [match.isCompleted, match.saved.timePlayed];
        return [
          {
            is: 'score',
            key: `${step}=${score}`,
            place: `${step + 1}`,
            game,
            score,
            isRight,
            durationMs,
          },
        ];
      }
      return questions
        .filter((question) => question.step === step)
        .map((question) => ({ is: 'question', key: question.key, place: question.key, question }));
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
    const { games } = this.element;
    return (
      this.standing !== UNGRADED ||
      games.some((game) => game && hosted(game).match?.stage === 'begun')
    );
  }
}
