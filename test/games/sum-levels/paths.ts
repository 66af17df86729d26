// Slow, plain arithmetic in BigInt, to check the game's own against.
import { createMatch } from '../../../src/engine.js';

const gcd = (a, b) => (b ? gcd(b, a % b) : a < 0n ? -a : a);
const reduced = (top, bottom) => {
  const divisor = gcd(top, bottom) * (bottom < 0n ? -1n : 1n);
  return [top / divisor, bottom / divisor];
};

export function exact(term) {
  const [top, bottom] = `${term}`.split('/');
  const [whole, places = ''] = top.split('.');
  return reduced(BigInt(whole + places), BigInt(bottom ?? 10 ** places.length));
}

const STEPS = {
  add: ([a, b], [c, d]) => reduced(a * d + c * b, b * d),
  subtract: ([a, b], [c, d]) => reduced(a * d - c * b, b * d),
  multiply: ([a, b], [c, d]) => reduced(a * c, b * d),
  divide: ([a, b], [c, d]) => reduced(a * d, b * c),
};

/** The running result after each level of a path. */
export function stepsAlong({ operation, levels }, path) {
  const steps = [];
  path.forEach((index, level) => {
    const value = exact(levels[level][index]);
    steps.push(level ? STEPS[operation](steps.at(-1), value) : value);
  });
  return steps;
}

export const pathsThrough = ({ levels }) =>
  levels.reduce((paths, level) => paths.flatMap((path) => level.map((_, i) => [...path, i])), [[]]);

export const rightPaths = (round) =>
  pathsThrough(round).filter(
    (path) => `${stepsAlong(round, path).at(-1)}` === `${exact(round.target)}`,
  );

export function started(attributes) {
  const match = createMatch('sum-levels', attributes);
  match.play({ type: 'start' });
  return match;
}

/** Picks these places from the top down, and checks them. */
export function answer(match, ...path) {
  match.play({ type: 'oops' });
  path.forEach((index, level) => match.play({ type: 'pick', level, index }));
  match.play({ type: 'check' });
}
