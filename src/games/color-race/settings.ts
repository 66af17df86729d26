import { scriptedDice } from '../../core/dice.js';
import {
  aid,
  flag,
  number,
  seed,
  words,
  type Guide,
  type Setting,
  type SettingsOf,
} from '../../core/settings.js';
import type { Catalog } from '../../core/text.js';
import { COLORS, MAX_SIDE, MIN_SIDE, type Color } from './players.js';

export const settingProblems = {
  allowedColors: {
    en: 'any of {colors}, or none',
    fa: 'چند تا از {colors} یا none',
    fr: 'des couleurs parmi {colors}, ou none',
  },
} satisfies Catalog;

const humans: Setting<Color[]> = {
  kind: 'text',
  fallback: [...COLORS],
  allowed: [settingProblems.allowedColors, { colors: COLORS.join(', ') }],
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

export const guide: Guide<Settings> = {
  cols: { label: 'Columns', help: 'The width of the track.' },
  rows: { label: 'Rows', help: 'The height of the track.' },
  humans: {
    label: 'Colours rolled by hand',
    help: 'Any of green, red, yellow and blue, or none. The rest roll themselves.',
    example: 'green blue',
  },
  lab: {
    label: 'Show the probability lab',
    help: 'Runs many races and compares who won with the exact chances.',
  },
  dice: {
    label: 'First rolls',
    help: 'Up to 200 numbers from 1 to 6. Rolls are random after those.',
    example: '6 2 4 1',
  },
};
