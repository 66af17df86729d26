import type { Day } from '../../core/days.js';

/** How many periods in a row are finished. The current one does not break it until it is over. */
export function streakOf(finished: readonly Day[], current: Day, periodLength: number): number {
  const last = finished.includes(current) ? current : current - periodLength;
  let count = 0;
  while (finished.includes(last - count * periodLength)) count++;
  return count;
}
