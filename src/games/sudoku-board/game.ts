import type { Game, Result } from '../../kit/rules.js';
import { digitsIn } from './bits.js';
import { generatingPuzzle } from './generator.js';
import { conflicts, shapeOf, type Grid } from './grid.js';
import type { Technique } from './hints.js';
import { messages } from './messages.js';
import { isEdit, MOVES, type Move } from './moves.js';
import { needs } from './needs.js';
import { pack, unpack } from './packing.js';
import {
  cellToHint,
  edit,
  group,
  lighten,
  pageOf,
  rewind,
  solve,
  startPosition,
  takeHint,
  travel,
  type Position,
} from './position.js';
import { puzzleOf } from './puzzle-text.js';
import type { Puzzle } from './puzzle.js';
import { hintOf, type Hint } from './reasoning.js';
import { settings, settle, solvingAttribute, type Settings } from './settings.js';

export interface SudokuBoardTypes {
  tag: 'sudoku-board';
  settings: Settings;
  position: Position;
  move: Move;
  state: Puzzle & {
    cells: Grid;
    notes: number[][];
    colors: number[];
    conflicts: number[];
    hintsTaken: number;
    hint: Hint | null;
  };
  result: Result & { hintsTaken: number };
  events: { 'hint-show': { technique: Technique | 'mistake' } };
}

function play(position: Position, move: Move, { hints }: Settings): Position | undefined {
  if (isEdit(move)) return edit(position, move);
  if (move.type === 'group') return group(position, move.count);
  if (move.type === 'undo') return travel(position, -1);
  if (move.type === 'redo') return travel(position, 1);
  if (move.type === 'solve') return hints === null ? solve(position) : undefined;
  const next = move.type === 'hint' ? takeHint(position, move.cell!) : rewind(position);
  return next && next.penalties[0] <= Math.max(hints ?? Infinity, position.penalties[0])
    ? next
    : undefined;
}

export const sudokuBoard: Game<SudokuBoardTypes> = {
  tag: 'sudoku-board',
  settings,
  needs,
  settle,
  moves: MOVES,

  listedAs(move, position) {
    if (move.type === 'hint') return { type: 'hint', cell: cellToHint(position) };
    return move.type === 'set' ? { ...move, type: 'write' } : move;
  },

  *deal(settings, random) {
    if (settings.puzzle) {
      const own = puzzleOf(settings.puzzle);
      return startPosition(own, yield* solvingAttribute(own, settings));
    }
    // Even the first stretch of generating is kept out of the task that loads the page.
    yield;
    const { puzzle, solution } = yield* generatingPuzzle(settings, random);
    return startPosition(puzzle, solution);
  },

  play,

  isOver: (position) =>
    pageOf(position).cells.every((digit, cell) => digit === position.solution[cell]),

  result({ puzzle, penalties: [hintsTaken, solved] }) {
    const blanks = puzzle.givens.filter((digit) => !digit).length;
    return {
      success: !solved,
      score: solved ? 0 : Math.max(0, 1 - hintsTaken / blanks),
      hintsTaken,
    };
  },

  state(position) {
    const { cells, notes, colors } = pageOf(position);
    return {
      ...position.puzzle,
      cells,
      notes: notes.map(digitsIn),
      colors,
      conflicts: conflicts(cells, shapeOf(position.puzzle)),
      hintsTaken: position.penalties[0],
      hint: hintOf(position),
    };
  },

  kindOf: ({ variant, difficulty, puzzle }) => [
    ...(variant === 'classic' ? [] : [messages[variant]]),
    ...(puzzle ? [] : [messages[difficulty]]),
  ],

  events: ['hint-show'],
  ownDeals: 'puzzle',
  keepsTimeOnRestart: true,
  isScored: () => true,
  lighten,

  pack,
  unpack,

  penaltyNames({ puzzle, solution }) {
    // Givens alone do not tell variants apart: a killer may have none.
    const name = [...puzzle.givens, ...(shapeOf(puzzle).isBasic ? [] : solution)].join('');
    return [`hints ${name}`, `solved ${name}`];
  },
};
