import { common } from './messages.js';
import { schedulePart } from './parts.js';
import { choice, flag, type Setting, type SettingsOf } from './settings.js';

const orNone = <Value>(setting: Setting<Value>) =>
  ({ ...setting, fallback: null }) as Setting<Value | null>;

const date: Setting<string | null> = {
  kind: 'text',
  fallback: null,
  allowed: [common.allowedDate],
  read: (text) => schedulePart.get().tidyDate(text),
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
