import fc from 'fast-check';
import { oneOf } from './any.js';
import { fromEachGame } from './each-game.js';

export const junk = fc.oneof(
  fc.anything(),
  fc.record({
    type: oneOf('operate', 'turn', 'pick', 'set', 'note', '__proto__'),
    ...Object.fromEntries(
      ['operator', 'answer', 'direction', 'level', 'index', 'cell', 'value'].map((field) => [
        field,
        fc.anything(),
      ]),
    ),
  }),
);

export const GAMES = await fromEachGame('arbitraries.ts', 'arbitraries');
