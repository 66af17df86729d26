/** A date on the reader's calendar, as days since 1 January 1970. It has no time and no zone. */
export type Day = number;

const DAY_MS = 86_400_000;

/** Midnight of a day in UTC, which is the zone to format it in. */
export const dateOf = (day: Day): Date => new Date(day * DAY_MS);

/** Months count from 1. */
export const dayOf = (year: number, month: number, date: number): Day =>
  Date.UTC(year, month - 1, date) / DAY_MS;

export function today(): Day {
  const now = new Date();
  return dayOf(now.getFullYear(), now.getMonth() + 1, now.getDate());
}

export const writeDay = (day: Day): string => dateOf(day).toISOString().slice(0, 10);
