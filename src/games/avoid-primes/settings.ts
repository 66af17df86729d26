import { scriptedDice } from '../../core/dice.js';
import {
  aid,
  choice,
  flag,
  numbersIn,
  seed,
  type Guide,
  type Setting,
  type SettingsOf,
} from '../../core/settings.js';
import type { Catalog } from '../../core/text.js';
import { canStand, GOAL, START } from './board.js';

export const settingProblems = {
  allowedPositions: {
    en: 'two squares, each 0 or a different non-prime up to 99',
    fa: 'دو خانه، هر یک ۰ یا عددی غیراول و متفاوت تا ۹۹',
    fr: 'deux cases : 0, ou des nombres non premiers distincts jusqu’à 99',
  },
} satisfies Catalog;

const positions: Setting<{ green: number; red: number }> = {
  kind: 'text',
  fallback: { green: START, red: START },
  allowed: [settingProblems.allowedPositions],
  read(text) {
    const squares = numbersIn(text, START, GOAL - 1) ?? [];
    const [green, red] = squares as [number, number];
    return squares.length === 2 && canStand(green, red) ? { green, red } : undefined;
  },
};

export const settings = {
  opponent: choice(['human', 'easy', 'perfect']),
  assist: aid(flag()),
  practice: flag(),
  positions,
  dice: scriptedDice(0),
  seed,
};

export type Settings = SettingsOf<typeof settings>;

export const guide: Guide<Settings> = {
  opponent: {
    label: 'Who plays red',
    help: 'Against the computer, green is graded on its choices, not its luck. If not set, players choose.',
    options: { human: 'A second person', easy: 'An easy computer', perfect: 'A perfect computer' },
  },
  assist: {
    label: 'Show help on the board',
    help: 'Marks the primes and, except in practice, shows where each operator would land.',
  },
  practice: {
    label: 'Practise arithmetic',
    help: 'The player must give the result of the operation before the pawn moves.',
  },
  positions: {
    label: 'Starting squares',
    help: 'Green’s, then red’s: 0, or different non-primes up to 99.',
    example: '25 36',
  },
  dice: {
    label: 'First rolls',
    help: 'Up to 200 numbers from 0 to 6, two a turn. Rolls are random after those.',
    example: '3 5, 6 0',
  },
};
