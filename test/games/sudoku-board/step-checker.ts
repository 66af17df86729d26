// Checks what a step's sentence says against the candidates that a player would see. It shares no
// code with the techniques.
import { expect } from '@open-wc/testing';
import { range, sum } from '../../../src/kit/kernel/data.js';

const sorted = (numbers) => [...new Set(numbers)].sort((a, b) => a - b);
const same = (actual, expected) => expect(sorted(actual)).to.eql(sorted(expected));
const holds = (fact) => expect(!!fact).to.equal(true);

/** A grid with the digits that no peer of each blank holds, as drawn before a hint's first step. */
export class DrawnBoard {
  constructor(grid, shape) {
    Object.assign(this, shape, { grid });
    this.notes = grid.map((value, cell) =>
      range(shape.size + 1).filter(
        (digit) => digit && !value && shape.peers[cell].every((peer) => grid[peer] !== digit),
      ),
    );
  }

  has = ({ cell, value }) => this.notes[cell].includes(value);
  placesOf = (unit, value) => this.units[unit].filter((cell) => this.has({ cell, value }));
  seesAll = (cell, cells) => cells.every((other) => this.peers[cell].includes(other));
  clash = (a, b) =>
    a.cell === b.cell ? a.value !== b.value : a.value === b.value && this.seesAll(a.cell, [b.cell]);

  /** Every way to give these cells candidates, with no two peers alike. */
  fillings(cells, digitsFor = (cell) => this.notes[cell]) {
    return cells.reduce(
      (ways, cell) =>
        ways.flatMap((way) =>
          digitsFor(cell)
            .filter((value) => !way.some((other) => this.clash(other, { cell, value })))
            .map((value) => [...way, { cell, value }]),
        ),
      [[]],
    );
  }

  /** Throws unless the step is true of the board, then crosses out what it removes. */
  follow(step) {
    const { candidates, eliminations, placements, technique } = step;
    holds(placements.length + eliminations.length);
    holds([...candidates, ...eliminations, ...placements].every(this.has));
    holds(step.units.length && step.units.every((unit) => this.units[unit]));
    const [, check] = CHECKS.find(([names]) => names.test(technique));
    check(this, step);
    for (const { cell, value } of eliminations)
      this.notes[cell] = this.notes[cell].filter((digit) => digit !== value);
  }
}

const valuesOf = (way) => way.map(({ value }) => value);
const uses = (way, { cell, value }) => way.some((it) => it.cell === cell && it.value === value);

/** The blanks that the step's cages and units leave over, once its arithmetic has been checked. */
function blanksOfSum(board, { technique, cages, units, sums }) {
  const caged = cages.flatMap((cage) => board.cages[cage].cells);
  const area = technique.startsWith('cage') ? [] : units.flatMap((unit) => board.units[unit]);
  const [outer, inner] = technique.startsWith('innie') ? [area, caged] : [caged, area];
  holds(new Set(area).size === area.length && inner.every((cell) => outer.includes(cell)));
  const over = outer.filter((cell) => !inner.includes(cell));
  const totals = {
    units: (area.length * (board.size + 1)) / 2,
    cages: sum(cages.map((cage) => board.cages[cage].sum)),
    placed: sum(over.map((cell) => board.grid[cell])),
  };
  const left = Math.abs(totals.units - totals.cages) - totals.placed;
  expect(sums).to.eql({ ...totals, left });
  return over.filter((cell) => !board.grid[cell]);
}

function checkSum(board, step) {
  const { technique, cells, digits, combinations, eliminations, sums } = step;
  const blanks = blanksOfSum(board, step);
  const placed = board.cages[step.cages[0]].cells.map((cell) => board.grid[cell]);
  const unplaced = () => range(board.size + 1).filter((it) => it && !placed.includes(it));
  const ways = board
    .fillings(blanks, technique === 'cage-sum' ? unplaced : undefined)
    .filter((way) => sum(valuesOf(way)) === sums.left);
  if (combinations) {
    const listed = combinations.map(String);
    holds(ways.every((way) => listed.includes(String(sorted(valuesOf(way))))));
    holds(combinations.every((set) => set.length === blanks.length && sum(set) === sums.left));
  }
  if (technique === 'cage-pointing') {
    const [value] = digits;
    holds(combinations.every((set) => set.includes(value)));
    same(
      cells,
      blanks.filter((cell) => board.has({ cell, value })),
    );
    holds(eliminations.every((gone) => gone.value === value && board.seesAll(gone.cell, cells)));
    return;
  }
  same(cells, blanks);
  holds(eliminations.every((gone) => cells.includes(gone.cell)));
  holds(eliminations.every((gone) => !ways.some((way) => uses(way, gone))));
  for (const found of step.placements) expect(ways).to.eql([[found]]);
}

function checkLeftovers(board, { units, cells, outside, eliminations }) {
  const [lines, regions] = [units.slice(0, units.length / 2), units.slice(units.length / 2)].map(
    (half) => half.flatMap((unit) => board.units[unit]),
  );
  const inside = lines.filter((cell) => !regions.includes(cell));
  same(
    outside,
    regions.filter((cell) => !lines.includes(cell)),
  );
  same(cells, [...inside, ...outside]);
  for (const { cell: from, value } of eliminations) {
    const other = inside.includes(from) ? outside : inside;
    holds(cells.includes(from));
    holds(other.every((cell) => board.grid[cell] !== value && !board.has({ cell, value })));
  }
}

function checkChain(board, { claims, eliminations }) {
  const excludes = (first, second) => first.every((a) => second.every((b) => board.clash(a, b)));
  for (let i = 0; i < claims.length; i += 2) {
    const both = [...claims[i], ...claims[i + 1]];
    const [{ cell, value }] = both;
    const covers = (places) => places.length && places.every((it) => uses(both, it));
    const inUnit = (unit) => board.placesOf(unit, value).map((place) => ({ cell: place, value }));
    holds(
      covers(board.notes[cell].map((digit) => ({ cell, value: digit }))) ||
        board.unitsOf[cell].map(inUnit).some(covers),
    );
    if (i) holds(excludes(claims[i - 1], claims[i]));
  }
  holds(excludes(eliminations, [...claims[0], ...claims.at(-1)]));
}

const CHECKS = [
  [/^cage|^innie|^outie/, checkSum],
  [/^leftovers/, checkLeftovers],
  [/chain|skyscraper|kite|turbot/, checkChain],
  [
    /^last-cell/,
    (board, { units: [unit], cells }) =>
      same(
        board.units[unit].filter((cell) => !board.grid[cell]),
        cells,
      ),
  ],
  [
    // The digits fit only in the lit cells.
    /^hidden|pointing|claiming|common-peer/,
    (board, { units: [unit], cells, digits, eliminations }) => {
      same(
        digits.flatMap((digit) => board.placesOf(unit, digit)),
        cells,
      );
      for (const { cell, value } of eliminations) {
        if (digits.length === 1) holds(value === digits[0] && board.seesAll(cell, cells));
        else
          holds(cells.length === digits.length && cells.includes(cell) && !digits.includes(value));
      }
    },
  ],
  [
    // However the lit cells are filled, one of them clashes with each candidate that goes.
    /^naked|^xyz?-wing/,
    (board, { cells, digits, eliminations }) => {
      same(
        cells.flatMap((cell) => board.notes[cell]),
        digits,
      );
      for (const way of board.fillings(cells))
        holds(eliminations.every((gone) => way.some((it) => board.clash(it, gone))));
    },
  ],
  [
    /x-wing|fish/,
    (board, { units, cells, digits: [digit], eliminations }) => {
      same(
        units.flatMap((unit) => board.placesOf(unit, digit)),
        cells,
      );
      const across = (cell) => board.unitsOf[cell][units[0] < board.size ? 1 : 0];
      const crossed = sorted(cells.map(across));
      holds(crossed.length === units.length);
      holds(eliminations.every(({ cell }) => crossed.includes(across(cell))));
    },
  ],
  [
    /^unique/,
    (board, { cells, digits }) => {
      holds(board.isBasic);
      holds(cells.every((cell) => digits.every((value) => board.has({ cell, value }))));
    },
  ],
  [/^trial/, (_, { placements }) => holds(placements.length === 1)],
];
