// What a lesson tells its player of how they stand, and where it sends them next.
import type { Onward } from '../../kit/element/hosted.js';
import { range } from '../../kit/kernel/data.js';
import { decimalsFor, reaches } from '../../kit/kernel/grading.js';
import type { Localize } from '../../kit/kernel/localize.js';
import { common } from '../../kit/kernel/messages.js';
import { messages } from '../messages.js';
import type { Plan } from '../plan.js';
import { belowMinimum, scoreOf, type LessonScore } from '../progress.js';
import type { LessonSession } from '../session.js';

export interface LessonView {
  localize: Localize;
  session: LessonSession;
  plan: Plan;
  earned: LessonScore;
  /** A step, or the number of steps for the summary. */
  shown: number;
  show(place: number): void;
}

/** A pass mark or a minimum, with all its decimals. */
export function wordMark(localize: Localize, mark: number): string {
  const decimals = Math.max(`${mark}`.split('.')[1]?.length ?? 0, decimalsFor(mark / 100, []));
  return localize.percent(mark / 100, Math.min(decimals, 6));
}

export const nameOf = ({ localize, session }: LessonView, place: number): string =>
  localize.text(messages.stepNamed, {
    step: place + 1,
    name: session.players[place]?.title ??
      session.steps[place]!.awaited?.localName ?? [messages.reading],
  });

export function stageOf({ session, earned }: LessonView, place: number) {
  const { done, score } = earned.steps[place]!;
  if (done) return 'stepDone';
  const stage = session.players[place]?.stage ?? 'dealt';
  return score || stage !== 'dealt' ? 'stepBegun' : 'stepNotBegun';
}

function wordGamesLeft({ localize, earned }: LessonView): string {
  const count = earned.steps.filter(({ game, done }) => game && !done).length;
  return count ? localize.text(messages.stepsLeft, { count }) : '';
}

const wordMinimum = ({ localize, plan }: LessonView, place: number): string =>
  localize.text(messages.minimumMissed, {
    step: place + 1,
    percent: wordMark(localize, plan.games[place]!.minimum!),
  });

/** Whether a perfect try at each step that can still earn more would pass the lesson. */
function canStillPass({ session, plan }: LessonView): boolean {
  const atBest = session.progress.map((progress, place) =>
    session.canImprove(place) ? { ...progress, score: 1 } : progress,
  );
  return !!scoreOf(plan, atBest).result?.success;
}

function wordShortfall(view: LessonView, score: number | null): string[] {
  const { localize, session, plan } = view;
  if (!canStillPass(view)) return [localize.text(messages.passOutOfReach)];
  const minimums = belowMinimum(plan, session.progress).map((place) => wordMinimum(view, place));
  const isBelowMark = !reaches(score ?? 1, plan.passMark);
  return isBelowMark ? [localize.text(messages.markMissed), ...minimums] : minimums;
}

export function verdictOf(view: LessonView): string {
  const { localize, plan, earned } = view;
  if (!earned.result) return wordGamesLeft(view);
  const { success, score } = earned.result;
  const praise = plan.passMark && score !== null ? messages.markReached : messages.lessonDone;
  const sentences = success ? [localize.text(praise)] : wordShortfall(view, score);
  if (score !== null)
    sentences.push(localize.text(common.score, { percent: localize.score(score, plan.passMark) }));
  return sentences.join(' ');
}

/** What a step's game shows at its end. On a phone, nothing else of the lesson may be in view. */
export function onwardFrom(view: LessonView, place: number): Onward | undefined {
  const { localize, session, plan, earned } = view;
  const { steps } = earned;
  if (!steps[place]!.done) return undefined;
  // New game is then the way on, and stays the main button.
  if (belowMinimum(plan, session.progress).includes(place) && session.canImprove(place))
    return { note: wordMinimum(view, place) };

  const left = range(steps.length).filter((other) => !steps[other]!.done);
  const next = left.find((other) => other > place) ?? left.find((other) => steps[other]!.game);
  const label =
    next === undefined
      ? localize.text(messages.toResult)
      : localize.text(messages.toStep, { step: next + 1 });
  return {
    note: wordGamesLeft(view),
    action: { label, act: () => view.show(next ?? steps.length) },
  };
}
