import { plainText } from './digits.js';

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

/** The day that `2026-12-24` names. Any other order of the numbers could be read two ways. */
export function readDay(text: string): Day | undefined {
  const parts = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(plainText(text).trim());
  const [year = 0, month = 0, date = 0] = parts?.slice(1).map(Number) ?? [];
  const day = dayOf(year, month, date);
  // `Date` would take 31 April for 1 May.
  return year >= 1970 && dateOf(day).getUTCMonth() === month - 1 ? day : undefined;
}

/** A date as we write it, however it was typed. */
export function tidyDate(text: string): string | undefined {
  const day = readDay(text);
  return day === undefined ? day : writeDay(day);
}
