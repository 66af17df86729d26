// What the author of a lesson has asked for, whether in HTML or in a file.
import { fingerprint } from '../kit/kernel/author-settings.js';
import type { Day } from '../kit/kernel/days.js';
import { seedKey } from '../kit/kernel/deal.js';
import { plainText } from '../kit/kernel/digits.js';
import { ownDealsOf, settled } from '../kit/kernel/game.js';
import { attempt, Problem } from '../kit/kernel/problem.js';
import { hash } from '../kit/kernel/random.js';
import { badValue, readSetting, seed as seedSetting } from '../kit/kernel/settings.js';
import type { Phrase } from '../kit/kernel/text.js';
import { messages } from './messages.js';
import { hasOnlyOneTry, type SetGame } from './tries.js';

export const LESSON_TAG = 'game-lesson';
export const MAX_STEPS = 12;
export const MAX_WEIGHT = 100;
export const MAX_PASS_MARK = 100;

/** The game of one step. Its `seed` is the step's own, and never one that the lesson derived. */
export interface StepGame extends SetGame {
  weight: number;
  /** The score, from 0 to 100, without which the lesson is not passed. */
  minimum: number | null;
  /** Differs when another game is asked for, but not when the same one is spelt another way. */
  signature: number;
}

export interface AwaitedGame {
  tag: string;
  weight: number;
}

export interface Plan {
  /** Names the lesson through its corrections. */
  id: string | null;
  seed: string | null;
  passMark: number | null;
  /** `undefined` for a step that is only to be read. */
  games: readonly (StepGame | undefined)[];
  /** The steps whose game has yet to arrive. Until it has, there is no result. */
  awaited?: readonly (AwaitedGame | undefined)[];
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

/** Runs a task, and says of any problem that it is in this step. */
export function inStep<Result>(place: number, task: () => Result): Result {
  const result = attempt(task);
  if (result instanceof Problem) throw new StepProblem(place, result.phrase, result.attribute);
  return result;
}

/** Throws if the settings cannot work together. */
export function stepGame(set: SetGame, weight: number | null, minimum: number | null): StepGame {
  const { game, settings } = set;
  const first = fingerprint(game.settings, settled(game, settings, 0));
  const signature = hash([game.tag, first, ownDealsOf(game, settings)].join());
  return { game, settings, weight: weight ?? 1, minimum: minimum || null, signature };
}

/** A minimum must be one that a pupil who has missed it can still reach. */
export function obstacleToMinimum(set: SetGame | undefined): Phrase | undefined {
  if (!set?.game.isScored(set.settings)) return [messages.minimumNeedsScore];
  return hasOnlyOneTry(set, true) ? [messages.minimumNeedsRetry] : undefined;
}

/** Throws if the step has a minimum that it cannot have. `name` is where the author wrote it. */
export function checkMinimum(step: StepGame, name: string): void {
  const obstacle = step.minimum && obstacleToMinimum(step);
  if (obstacle) throw new Problem(obstacle, name);
}

/** The score by which one step is judged: its own minimum, or else the lesson's pass mark. */
export const markOf = ({ games, passMark }: Plan, place: number): number | null =>
  games[place]?.minimum ?? passMark;

/** Texts and grading are no part of it, so an author can mend them and lose no work. */
export const lessonHash = ({ seed, games }: Plan): number =>
  hash([seedKey(seed, 0), ...games.map((step) => step?.signature)].join());

/** The seed of the step at `place` (from 0). That of a `daily` lesson depends on the day. */
export const stepSeed = (seed: string | null, place: number, day?: Day): string | null =>
  seed === null ? null : `${seedKey(seed, day)}/${place + 1}`;

/** A weight, a minimum or a pass mark, which may have decimals. `null` if none is given. */
export function readAmount(name: string, given: unknown, max: number): number | null {
  const text = String((given as string | null | undefined) ?? '').trim();
  if (!text) return null;
  const plain = plainText(text).replace(/[,٫]/, '.');
  if (/^\d*\.?\d+$/.test(plain) && +plain <= max) return +plain;
  throw badValue(name, text, [messages.allowedNumber, { max }]);
}

/** An id is any short text, as a seed is. `null` if none is given. */
export const readId = (name: string, given: unknown): string | null =>
  (readSetting(name, seedSetting, given) as string | undefined) ?? null;
