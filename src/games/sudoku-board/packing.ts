// A position as numbers. docs/reference/sudoku-formats.md describes both formats that this reads.
import { counted, ensure, type Reader } from '../../kit/rules.js';
import { applyEdit, blankPage, COLORS, type Page } from './edits.js';
import { conflicts, shapeOf, type Grid } from './grid.js';
import { isEdit, MOVES } from './moves.js';
import { isEasyClassic } from './needs.js';
import { packPuzzle, unpackPuzzle } from './parser/code.js';
import { mistakes, pageOf, startPosition, undoLimit, type Position } from './position.js';
import { puzzleOf } from './puzzle-text.js';
import { variantOf, type Puzzle } from './puzzle.js';
import type { Settings } from './settings.js';
import { solutions } from './solver.js';
import { Board } from './techniques/board.js';
import { climb, SINGLES } from './techniques/ladder.js';

/** The first release's format begins with a given, which is never as high as this. */
const FORMAT = 30;

/** What a cell holds. A wrong digit is `GIVEN` plus that digit, and a blank is 0. */
const RIGHT = 1;
const GIVEN = 2;

/**
 * A cell is one number, whose places have these bases: its solution, what it holds, whether it was
 * hinted, whether the hint rests on it, its colour, its notes and its covered notes. Most cells
 * then take one character, and none takes more than nine.
 */
const basesOf = (size: number) => [size, GIVEN + size + 1, 2, 2, COLORS + 1, 2 ** size, 2 ** size];

/** Whether the record must hold regions, diagonals or cages that its settings do not. */
const needsLayout = ({ puzzle, variant }: Settings) => !puzzle && variant !== 'classic';

/** The history is stored as its first page and its edits, and a hint as what it was worked out from. */
export function pack(position: Position, settings: Settings): number[] {
  const { puzzle, solution, pages, history, at, hint, hintBasis, hinted, penalties } = position;
  const { cells, colors, notes, covered } = pages[0]!;
  const bases = basesOf(settings.size);
  const packCell = (digit: number, cell: number) => {
    const isGiven = !!puzzle.givens[cell];
    return [
      solution[cell]! - 1,
      isGiven ? GIVEN : digit === solution[cell] ? RIGHT : digit && GIVEN + digit,
      +hinted.includes(cell),
      hint && hintBasis[cell] && !isGiven ? 1 : 0,
      colors[cell]!,
      notes[cell]!,
      covered[cell]!,
    ].reduceRight((higher, place, i) => higher * bases[i]! + place);
  };
  return [
    FORMAT,
    ...(needsLayout(settings) ? packPuzzle(puzzle) : []),
    ...cells.map(packCell),
    ...counted(history.map(({ edit, isJoined }) => 2 * MOVES.indexOf(edit) + +isJoined)),
    at,
    ...penalties,
    hint ? hint.cell + 1 : 0,
  ];
}

/** The position that these edits lead to. Each is twice its place in `MOVES`, plus 1 if joined. */
function replay(puzzle: Puzzle, solution: Grid, first: Page, codes: number[]): Position {
  const { givens } = puzzle;
  const { cells, notes, covered } = first;
  ensure(givens.includes(0) && codes.length <= undoLimit(puzzle));
  cells.forEach((digit, cell) =>
    ensure(givens[cell] ? digit === givens[cell] : !(notes[cell]! & covered[cell]!)),
  );
  ensure(cells.every((digit, cell) => !digit || !notes[cell]));
  const pages = [first];
  const history = codes.map((code) => {
    const edit = MOVES[Math.floor(code / 2)];
    ensure(edit && isEdit(edit));
    const page = applyEdit(pages.at(-1)!, edit, puzzle);
    ensure(page);
    pages.push(page);
    return { edit, isJoined: code % 2 === 1 };
  });
  return { ...startPosition(puzzle, solution), pages, history };
}

function withHint(position: Position, cell: number, hintBasis: Grid): Position {
  if (cell < 0) return position;
  const { puzzle, solution } = position;
  const page = pageOf(position);
  if (mistakes(page, solution).includes(cell)) return { ...position, hint: { cell, value: 0 } };
  const isSound = (digit: number, i: number) =>
    digit ? digit === solution[i] && digit === page.cells[i] : !puzzle.givens[i];
  ensure(!page.cells[cell] && hintBasis.every(isSound));
  return { ...position, hint: { cell, value: solution[cell]! }, hintBasis };
}

const readPenalties = (reader: Reader): Position['penalties'] => [reader.next(1e9), reader.next(1)];

/** A classic grid is quickly proved to have one solution, which its hints rely on. */
function onlySolution(givens: Grid, settings: Settings): Grid {
  const { count, first } = solutions(givens, 2);
  ensure(count === 1 && first);
  // A record that calls its puzzle easy is opened without the harder techniques.
  if (isEasyClassic(settings))
    ensure(
      [...climb(new Board(givens), SINGLES)].length === givens.filter((digit) => !digit).length,
    );
  return first;
}

function unpackFirstFormat(firstGiven: number, reader: Reader, settings: Settings): Position {
  const { size, puzzle, variant } = settings;
  const area = size * size;
  ensure(firstGiven <= size && size <= 9 && variant === 'classic');
  const givens = [firstGiven, ...reader.many(area - 1, size)];
  ensure(!puzzle || puzzle === givens.join(''));
  const page = { ...blankPage(reader.many(area, size)), notes: reader.many(area, 2 ** size - 1) };
  const codes = reader.list(1e3).map((code) => 2 * code);
  const position = {
    ...replay({ givens }, onlySolution(givens, settings), page, codes),
    at: reader.next(codes.length),
    hinted: reader.list(area, area - 1),
    penalties: readPenalties(reader),
  };
  const cell = reader.next(area) - 1;
  return withHint(position, cell, reader.many(cell < 0 ? 0 : area, size));
}

export function unpack(reader: Reader, settings: Settings): Position {
  const format = reader.next();
  if (format !== FORMAT) return unpackFirstFormat(format, reader, settings);
  const { size, puzzle: line } = settings;
  const stated = needsLayout(settings) ? unpackPuzzle(reader) : line && puzzleOf(line);

  let rest = reader.many(size * size);
  const [lessOne, held, hinted, isBasis, colors, notes, covered] = basesOf(size).map((base) => {
    const places = rest.map((number) => number % base);
    rest = rest.map((number) => Math.floor(number / base));
    return places;
  }) as [Grid, Grid, Grid, Grid, Grid, Grid, Grid];
  const solution = lessOne.map((digit) => digit + 1);
  const givens = solution.map((digit, cell) => (held[cell] === GIVEN ? digit : 0));
  const cells = held.map((code, cell) => (code > GIVEN ? code - GIVEN : code && solution[cell]!));
  const puzzle = stated || { givens };
  ensure(!rest.some(Boolean) && puzzle.givens.join() === givens.join());

  // Any other shape could take long to solve, so its solution is only verified.
  const shape = shapeOf(puzzle);
  ensure(!conflicts(solution, shape).length && variantOf(puzzle) === settings.variant);
  if (shape.isBasic) onlySolution(givens, settings);

  const codes = reader.list(1e3);
  const position = {
    ...replay(puzzle, solution, { cells, notes, covered, colors }, codes),
    at: reader.next(codes.length),
    hinted: hinted.flatMap((isHinted, cell) => (isHinted ? [cell] : [])),
    penalties: readPenalties(reader),
  };
  const hintBasis = givens.map((given, cell) => (isBasis[cell] ? solution[cell]! : given));
  return withHint(position, reader.next(size * size) - 1, hintBasis);
}
