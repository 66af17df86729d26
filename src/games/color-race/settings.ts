import {
  aid,
  flag,
  number,
  scriptedDice,
  seed,
  words,
  type Setting,
  type SettingsOf,
} from '../../kit/rules.js';
import { messages } from './messages.js';
import { COLORS, MAX_SIDE, MIN_SIDE, type Color } from './players.js';

const humans: Setting<Color[]> = {
  kind: 'text',
  fallback: [...COLORS],
  allowed: [messages.allowedColors, { colors: COLORS.join(', ') }],
  read(text) {
    const named = words(text);
    if (named.join() === 'none') return [];
    const colors = COLORS.filter((color) => named.includes(color));
    return colors.length && colors.length === new Set(named).size ? colors : undefined;
  },
  write: (colors) => colors.join(' ') || 'none',
};

export const settings = {
  cols: number(MIN_SIDE, MAX_SIDE, 7),
  rows: number(MIN_SIDE, MAX_SIDE, 5),
  humans,
  lab: aid(flag()),
  dice: scriptedDice(1),
  seed,
};

export type Settings = SettingsOf<typeof settings>;
