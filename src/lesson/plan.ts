// What the author of a lesson has asked for, whether in HTML or in a file.
import { fingerprint } from '../kit/kernel/author-settings.js';
import type { Day } from '../kit/kernel/days.js';
import { seedKey } from '../kit/kernel/deal.js';
import { plainText } from '../kit/kernel/digits.js';
import { ownDealsOf, settled, type Game, type GameTypes } from '../kit/kernel/game.js';
import { Problem } from '../kit/kernel/problem.js';
import { hash } from '../kit/kernel/random.js';
import { badValue } from '../kit/kernel/settings.js';
import type { Phrase } from '../kit/kernel/text.js';
import { messages } from './messages.js';

export const LESSON_TAG = 'game-lesson';
export const MAX_STEPS = 12;
export const MAX_WEIGHT = 100;
export const MAX_PASS_MARK = 100;

/** The game of one step. */
export interface StepGame {
  game: Game<GameTypes>;
  /** Its `seed` is the step's own, and never one that the lesson derived. */
  settings: GameTypes['settings'];
  weight: number;
  /** Differs when another game is asked for, but not when the same one is spelt another way. */
  signature: number;
}

export interface Plan {
  seed: string | null;
  passMark: number | null;
  /** `undefined` for a step that is only to be read. */
  games: readonly (StepGame | undefined)[];
}

/** A problem whose cause is in one step. */
export class StepProblem extends Problem {
  /** From 0. */
  readonly step: number;

  constructor(step: number, cause: Phrase | string, attribute?: string) {
    super([messages.inStep, { step: step + 1, cause }], attribute);
    this.step = step;
  }
}

/** Throws if the settings cannot work together. */
export function stepGame(
  game: Game<GameTypes>,
  settings: GameTypes['settings'],
  weight: number,
): StepGame {
  const first = fingerprint(game.settings, settled(game, settings, 0));
  const signature = hash([game.tag, first, ownDealsOf(game, settings)].join());
  return { game, settings, weight, signature };
}

/** Texts, weights and the pass mark are no part of it, so an author can mend them and lose no work. */
export const lessonHash = ({ seed, games }: Plan): number =>
  hash([seedKey(seed, 0), ...games.map((step) => step?.signature)].join());

/** The seed of the step at `place` (from 0). That of a `daily` lesson depends on the day. */
export const stepSeed = (seed: string | null, place: number, day?: Day): string | null =>
  seed === null ? null : `${seedKey(seed, day)}/${place + 1}`;

/** A weight or a pass mark, which may have decimals. `null` if none is given. */
export function readAmount(name: string, given: unknown, max: number): number | null {
  const text = String((given as string | null | undefined) ?? '').trim();
  if (!text) return null;
  const plain = plainText(text).replace(/[,٫]/, '.');
  if (/^\d*\.?\d+$/.test(plain) && +plain <= max) return +plain;
  throw badValue(name, text, [messages.allowedNumber, { max }]);
}
