import type { Game, Result } from '../../core/game.js';
import { members } from './bits.js';
import { checkPuzzle } from './check-puzzle.js';
import { generating } from './generator.js';
import { conflicts, type Grid } from './grid.js';
import type { Technique } from './hints.js';
import { isEdit, MOVES, type Move } from './moves.js';
import { pack, unpack } from './packing.js';
import {
  edit,
  goTo,
  pageOf,
  rewind,
  solve,
  startPosition,
  takeHint,
  cellToHint,
  type Position,
} from './position.js';
import { hintOf, type Hint } from './reasoning.js';
import { gridOf, settings, settle, type Settings } from './settings.js';

export interface SudokuBoardTypes {
  tag: 'sudoku-board';
  settings: Settings;
  position: Position;
  move: Move;
  state: {
    givens: Grid;
    cells: Grid;
    notes: number[][];
    conflicts: number[];
    hintsTaken: number;
    hint: Hint | null;
  };
  result: Result & { hintsTaken: number };
  events: { 'hint-show': { technique: Technique | 'mistake' } };
}

function play(position: Position, move: Move, { hints }: Settings): Position | undefined {
  if (isEdit(move)) return edit(position, move);
  if (move.type === 'undo') return goTo(position, position.at - 1);
  if (move.type === 'redo') return goTo(position, position.at + 1);
  if (move.type === 'solve') return hints === null ? solve(position) : undefined;
  const next = move.type === 'hint' ? takeHint(position, move.cell!) : rewind(position);
  return next && next.penalties[0] <= Math.max(hints ?? Infinity, position.penalties[0])
    ? next
    : undefined;
}

export const sudokuBoard: Game<SudokuBoardTypes> = {
  tag: 'sudoku-board',
  settings,
  settle,
  moves: MOVES,
  listedAs: (move, position) =>
    move.type === 'hint' ? { type: 'hint', cell: cellToHint(position) } : move,

  *deal({ puzzle, difficulty, size }, random) {
    // Even the first stretch of generating is kept out of the task that loads the page.
    if (!puzzle) yield;
    const givens = puzzle ? gridOf(puzzle) : yield* generating(difficulty, size, random);
    return startPosition(givens, checkPuzzle(givens));
  },

  play,

  isOver: (position) =>
    pageOf(position).cells.every((digit, cell) => digit === position.solution[cell]),

  result({ givens, penalties: [hintsTaken, solved] }) {
    const blanks = givens.filter((digit) => !digit).length;
    return {
      success: !solved,
      score: solved ? 0 : Math.max(0, 1 - hintsTaken / blanks),
      hintsTaken,
    };
  },

  state(position) {
    const { cells, notes } = pageOf(position);
    return {
      givens: position.givens,
      cells,
      notes: notes.map((set) => members(set).map((bit) => bit + 1)),
      conflicts: conflicts(cells),
      hintsTaken: position.penalties[0],
      hint: hintOf(position),
    };
  },

  events: ['hint-show'],
  ownDeals: 'puzzle',
  isScored: () => true,

  pack,
  unpack,

  penaltyNames: ({ givens }) => [`hints ${givens.join('')}`, `solved ${givens.join('')}`],
};
