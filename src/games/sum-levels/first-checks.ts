// What a round's first check was, as one whole number: twice what was given, plus 1 if it was right.
// A path is given as its place among all paths, from 1, and a typed answer as its characters in base
// 16. Where what was given is not known, it is 0.
import { ensure } from '../../kit/rules.js';
import { tidy } from './reading/number-text.js';
import type { Path, Round } from './round.js';

export const WRONG_SOMEHOW = 0;
export const RIGHT_SOMEHOW = 1;

/** From 1, so that a leading zero is kept. */
const CHARACTERS = '?0123456789-./ ,';
/** A longer answer is not kept, which leaves a lesson's record room for many. */
const MAX_KEPT_LENGTH = 7;
export const MAX_TYPED_CHECK = 2 * CHARACTERS.length ** MAX_KEPT_LENGTH - 1;

export const wasRight = (check: number): boolean => check % 2 === 1;

export const checkOfPath = ({ levels }: Round, path: Path, isRight: boolean): number =>
  2 * (1 + path.reduce((place, index) => place * levels[0]!.length + index, 0)) + +isRight;

/** Throws a problem if the round has no such path. */
export function pathOf({ levels }: Round, check: number): Path | undefined {
  const place = Math.floor(check / 2) - 1;
  const width = levels[0]!.length;
  ensure(place < width ** levels.length);
  if (place < 0) return undefined;
  return levels.map((_, level) => Math.floor(place / width ** (levels.length - 1 - level)) % width);
}

export function checkOfTyped(typed: string, isRight: boolean): number {
  const digits = [...tidy(typed).trim()].map((character) => CHARACTERS.indexOf(character));
  const isKept = digits.length <= MAX_KEPT_LENGTH && digits.every((digit) => digit > 0);
  const given = isKept ? digits.reduce((all, digit) => all * CHARACTERS.length + digit, 0) : 0;
  return 2 * given + +isRight;
}

/** Throws a problem if no answer is kept as this number. */
export function typedOf(check: number): string | undefined {
  ensure(check <= MAX_TYPED_CHECK);
  const given = Math.floor(check / 2);
  if (!given) return undefined;
  return given
    .toString(CHARACTERS.length)
    .replace(/./g, (digit) => CHARACTERS[parseInt(digit, 16)]!);
}
