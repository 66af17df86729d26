import { readDay, writeDay } from './days.js';
import { isDaily } from './deal.js';
import { common } from './messages.js';
import { badValue, choice, flag, type Setting, type SettingsOf } from './settings.js';

const orNone = <Value>(setting: Setting<Value>) =>
  ({ ...setting, fallback: null }) as Setting<Value | null>;

const date: Setting<string | null> = {
  kind: 'text',
  fallback: null,
  allowed: [common.allowedDate],
  read(text) {
    const day = readDay(text);
    return day === undefined ? day : writeDay(day);
  },
};

const storageKey: Setting<string | null> = {
  kind: 'text',
  fallback: null,
  read: (text) => text.trim(),
};

/** What every element takes besides its game's settings, by attribute. No record holds them. */
export const COMMON_SETTINGS = {
  theme: orNone(choice(['light', 'dark'])),
  'storage-key': storageKey,
  date,
  since: date,
  every: choice(['day', 'week']),
  share: orNone(flag()),
  readonly: flag(),
};

export type CommonSettings = SettingsOf<typeof COMMON_SETTINGS>;

/** The seed in force, given those of these attributes that are written. Throws if they disagree. */
export function seedInForce({
  seed = null,
  date,
  since,
  every,
}: Partial<CommonSettings & { seed: string | null }>): string | null {
  if (every && !since) throw badValue('every', every, [common.allowedWithSince]);
  if (!date && !since) return seed;
  if (seed && !isDaily(seed))
    throw badValue('seed', seed, [common.allowedDaily, { name: date ? 'date' : 'since' }]);
  if (date && since && date < since) throw badValue('date', date, [common.allowedFrom, { since }]);
  return seed ?? 'daily';
}
