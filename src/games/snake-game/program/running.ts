import { badValue } from '../../../kit/rules.js';
import { turned } from '../board.js';
import { readMaps, startOn } from '../maps.js';
import { messages } from '../messages.js';
import { hasEnded, hasWon, step, type Position } from '../position.js';
import { countTiles, END, isRepeat, readProgram, type Program } from './tiles.js';

/** One tile carried out. */
export interface Action {
  /** Its place in the program. */
  at: number;
  /** The repeats round it, outermost first, each with the round that it is in, counted from 1. */
  repeats: readonly { at: number; round: number }[];
  after: Position;
}

export interface RunResult {
  outcome: 'won' | 'crashed' | 'short';
  eaten: number;
  /** The cells that the snake moved. */
  steps: number;
  tiles: number;
}

function carryOut(tile: string, position: Position): Position {
  if (tile === 'F') return step(position);
  return { ...position, moves: [turned(position.moves[0]!, tile === 'L' ? -1 : 1)] };
}

/** What a program does, up to a win, a crash or its last tile. */
export function actionsOf(program: Program, start: Position): Action[] {
  const actions: Action[] = [];
  let repeats: Action['repeats'] = [];
  let after = start;
  for (let at = 0; at < program.length && !hasEnded(after); at++) {
    const piece = program[at]!;
    if (isRepeat(piece)) repeats = [...repeats, { at, round: 1 }];
    else if (piece === END) {
      const innermost = repeats.at(-1)!;
      repeats = repeats.slice(0, -1);
      if (innermost.round === Number(program[innermost.at])) continue;
      at = innermost.at;
      repeats = [...repeats, { at, round: innermost.round + 1 }];
    } else {
      after = carryOut(piece, after);
      actions.push({ at, repeats, after });
    }
  }
  return actions;
}

export const endOf = (program: Program, start: Position): Position =>
  actionsOf(program, start).at(-1)?.after ?? start;

export function resultOf(program: Program, start: Position): RunResult {
  const actions = actionsOf(program, start);
  const end = actions.at(-1)?.after ?? start;
  return {
    outcome: end.crashed ? 'crashed' : hasWon(end) ? 'won' : 'short',
    eaten: end.eaten,
    steps: actions.filter(({ at, after }) => program[at] === 'F' && !after.crashed).length,
    tiles: countTiles(program),
  };
}

/** Runs a program such as `3(F R)` on one map. A bad map or program throws, naming the fault. */
export function runProgram(map: string, text: string): RunResult {
  const maps = readMaps(map).split('|');
  if (maps.length > 1) throw badValue('map', map, [messages.allowedOneMap, { count: maps.length }]);
  return resultOf(readProgram(text), startOn(maps[0]!));
}
