// Links from f-puzzles, and those that SudokuPad makes of them. Only tools for authors read these,
// since the library that unpacks them would weigh on every game.
import { Problem } from '../../../kit/rules.js';
import { isSize, shapeOf } from '../grid.js';
import { messages } from '../messages.js';
import type { Cage, Puzzle } from '../puzzle.js';
import type { Format } from './formats.js';
import { ensureField, type Fields } from './structure.js';
import lz from 'lz-string';

/** A 16 × 16 killer takes about 5,000 characters. Packed text can unpack to its length squared. */
const LONGEST_LINK = 20_000;

/** The fields that we read, and those that say nothing about the rules. */
const KNOWN =
  /^(size|grid|killercage|diagonal[+-]|title|author|ruleset|solution|highlightConflicts|disabledlogic|truecandidatesoptions)$/;

const isSet = (value: unknown) => (Array.isArray(value) ? value.length > 0 : !!value);

function refuse(rule: string): never {
  throw new Problem([messages.puzzleRule, { rule: rule.slice(0, 200) }]);
}

function unpack(packed: string): Fields | undefined {
  if (packed.length > LONGEST_LINK) return undefined;
  try {
    const json: unknown = JSON.parse(lz.decompressFromBase64(decodeURIComponent(packed)));
    return json && typeof json === 'object' ? json : undefined;
  } catch {
    return undefined;
  }
}

function cageOf(cage: Fields | null, size: number): Cage {
  ensureField(Array.isArray(cage?.cells), 'killercage');
  if (cage.unique === false) refuse('killercage (unique: false)');
  const cells = cage.cells.map((name) => {
    const [, row = 0, column = 0] = /^R(\d+)C(\d+)$/i.exec(String(name))?.map(Number) ?? [];
    ensureField(row && column && row <= size && column <= size, 'killercage');
    return (row - 1) * size + column - 1;
  });
  return { sum: Number(cage.value ?? 0), cells };
}

function puzzleOf(fields: Fields, line: () => number): Puzzle {
  const size = Number(fields.size);
  ensureField(size && Array.isArray(fields.grid), 'grid');
  if (!isSize(size)) throw new Problem([messages.puzzleSize, { line: line(), size }]);
  const cells = fields.grid.flat() as (Fields | null)[];
  ensureField(cells.length === size * size, 'grid');

  // Drawings count as rules too: they are how f-puzzles shows the rules that it has no field for.
  const lacking = Object.keys(fields).filter((name) => !KNOWN.test(name) && isSet(fields[name]));
  const diagonals = ['diagonal+', 'diagonal-'].filter((name) => fields[name]);
  if (diagonals.length === 1) lacking.push(diagonals[0]!);
  if (cells.some((cell) => isSet(cell?.givenPencilMarks))) lacking.push('givenPencilMarks');
  if (lacking.length) refuse(lacking.join(', '));

  const cages = fields.killercage ?? [];
  ensureField(Array.isArray(cages), 'killercage');
  const { unitsOf } = shapeOf(size);
  // A cell names its region only where that is not its box, and `null` puts it in none.
  const regionOf = (cell: Fields | null, index: number) =>
    cell?.region === undefined ? unitsOf[index]![2]! - 2 * size : Number(cell.region ?? -1);
  return {
    givens: cells.map((cell) => (cell?.given ? Number(cell.value ?? 0) : 0)),
    regions: cells.map(regionOf),
    diagonals: diagonals.length > 0,
    cages: (cages as (Fields | null)[]).map((cage) => cageOf(cage, size)),
  };
}

export const F_PUZZLES: Format = {
  name: 'f-puzzles',
  pattern:
    /(?:https?:\/\/[\w./?=-]{0,60}?)?(?:f-puzzles\.com\/\?load=|\bfpuz(?:zles)?(?=N4))([\w+/=%-]*)/g,
  read([, packed], line) {
    const fields = unpack(packed!);
    return fields && puzzleOf(fields, line);
  },
};
