import {
  aid,
  choice,
  flag,
  numbersIn,
  scriptedDice,
  seed,
  type Setting,
  type SettingsOf,
} from '../../kit/rules.js';
import { canStand, GOAL, START } from './board.js';
import { messages } from './messages.js';

const positions: Setting<{ green: number; red: number }> = {
  kind: 'text',
  fallback: { green: START, red: START },
  allowed: [messages.allowedPositions],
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
  prove: flag(),
  positions,
  dice: scriptedDice(0),
  seed,
};

export type Settings = SettingsOf<typeof settings>;
