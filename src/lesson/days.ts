// A `daily` lesson is another lesson each day. Which day's work is this, and which has some left?
import { range } from '../kit/kernel/data.js';
import { today, type Day } from '../kit/kernel/days.js';
import { isDaily, seedKey } from '../kit/kernel/deal.js';
import { daysToSearch } from '../kit/kernel/schedule.js';
import { stepSeed, type Plan } from './plan.js';
import { isBegun, scoreOf, type Progress } from './progress.js';
import type { SavedStep } from './record.js';

/** How far back there is a way to. A weekend does not cut it off. */
const DAYS_OFFERED = 7;

export interface OtherDay {
  day: Day;
  isFinished: boolean;
}

/** The one other day that a player would most likely be looking for. */
export function otherDayOf(
  plan: Plan,
  shown: Day,
  progressOn: (day: Day) => Progress[],
): OtherDay | undefined {
  if (!isDaily(plan.seed)) return undefined;
  if (shown !== today()) return { day: today(), isFinished: false };
  const hasWork = (day: Day) =>
    progressOn(day).some((one, place) => plan.games[place] && isBegun(one));
  const day = range(DAYS_OFFERED)
    .map((back) => shown - 1 - back)
    .find(hasWork);
  if (day === undefined) return undefined;
  const isFinished = !!scoreOf(plan, progressOn(day)).result;
  // A finished one may have yet to be handed in, but it is out of the way once today's is begun.
  return isFinished && hasWork(shown) ? undefined : { day, isFinished };
}

/** The day that dealt these steps, if the lesson is a daily one. */
export function dayOfSteps({ seed }: Plan, steps: readonly SavedStep[]): Day | undefined {
  if (!isDaily(seed)) return undefined;
  const dealt = (day: Day) =>
    steps.some(({ board }, place) => board && board.key === seedKey(stepSeed(seed, place, day)));
  return daysToSearch().find(dealt);
}

export const msUntilMidnight = (): number => new Date().setHours(24, 0, 0, 0) - Date.now();
