// A band is three rows of a 9 × 9 grid: 27 cells, which fit the bits of one integer, row by row.
// A triad is the three cells that a row shares with a box, so a band has nine.
import { range } from '../../../kit/rules.js';
import { isSingle } from '../bits.js';

const BAND = 0o777_777_777;
const ROW = 0o777;
/** Multiplying a row by this repeats it in all three rows. */
const COLUMN = 0o001_001_001;
const TRIAD = 0o7;

const table = (length: number, entry: (index: number) => number) =>
  Int32Array.from(range(length), entry);

const union = (count: number, bitsOf: (index: number) => number) =>
  range(count).reduce((bits, index) => bits | bitsOf(index), 0);

/** A band's three boxes and three rows. */
const UNITS = table(6, (i) => (i < 3 ? (TRIAD * COLUMN) << (3 * i) : ROW << (9 * (i - 3))));

/** For a cell, the band without the other cells of its row and box. */
const WITHOUT_PEERS = table(27, (cell) => {
  const row = ROW << (cell - (cell % 9));
  const box = (TRIAD * COLUMN) << ((cell % 9) - (cell % 3));
  return (BAND & ~(row | box)) | (1 << cell);
});

/** For a row of cells, which of its three triads are occupied. */
const TRIADS = table(512, (row) => union(3, (box) => (row & (TRIAD << (3 * box)) ? 1 << box : 0)));

/** A digit takes one triad in each row and each box of a band. These are the six ways. */
const ARRANGEMENTS = [0o124, 0o142, 0o214, 0o241, 0o412, 0o421];

const cellsOfTriads = (triads: number) => union(9, (i) => ((triads >> i) & 1) * (TRIAD << (3 * i)));
const ARRANGED_CELLS = ARRANGEMENTS.map(cellsOfTriads);

/** For the triads open to a digit, the cells of those that some arrangement uses. */
const USABLE_CELLS = table(512, (triads) =>
  union(6, (i) => (ARRANGEMENTS[i]! & ~triads ? 0 : ARRANGED_CELLS[i]!)),
);

/** A row that has one cell left, or else nothing. */
const LONE_CELL = table(512, (row) => (isSingle(row) ? row : 0));

/** For the columns open to a digit in a band, the cells of those that are alone in their box. */
const CLAIMED_COLUMNS = table(512, (columns) =>
  union(3, (box) => LONE_CELL[columns & (TRIAD << (3 * box))]! * COLUMN),
);

export const tables = {
  BAND,
  ROW,
  COLUMN,
  CLAIMED_COLUMNS,
  LONE_CELL,
  TRIADS,
  UNITS,
  USABLE_CELLS,
  WITHOUT_PEERS,
};
