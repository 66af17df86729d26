// What each technique's sentence claims, checked against nothing but what the board shows.
import { expect } from '@open-wc/testing';
import { range, sum } from '../../../src/kit/kernel/data.js';
import { shapeOf } from '../../../src/games/sudoku-board/grid.js';
import { textOf } from '../../support/browser/sight.js';
import { cells, matching } from './board.js';

const numbersIn = (nodes) =>
  [...nodes].flatMap((node) => textOf(node).match(/\d+/g) ?? []).map(Number);
const sorted = (numbers) => [...new Set(numbers)].sort((a, b) => a - b);

/** The board as a careful reader takes it. */
export function read(game) {
  const shape = shapeOf(game.state);
  const tds = cells(game);
  const all = (selector) => tds.map((td) => numbersIn(td.querySelectorAll(selector)));
  const grid = all(':not(.later) > .digit').map(([digit]) => digit ?? 0);
  const [drawn, gone, earlier] = [all('.notes, .marks i'), all('.gone'), all('.earlier')];
  // A digit that is drawn is possible, even a stale note. One that is not needs a reason in view.
  const isOpen = (cell, digit) =>
    !grid[cell] &&
    !earlier[cell].includes(digit) &&
    (drawn[cell].includes(digit) || shape.peers[cell].every((peer) => grid[peer] !== digit));
  const digits = range(shape.size).map((i) => i + 1);
  const listed = (sets) => sets.flatMap((set, cell) => set.map((value) => ({ cell, value })));
  const needs = (cell, digit) => expect(drawn[cell], `cell ${cell}`).to.include(digit);
  return {
    ...shape,
    grid,
    lit: matching(game, '.lit'),
    tinted: matching(game, '.look'),
    gone: listed(gone),
    earlier: listed(earlier),
    sees: (a, b) => shape.peers[a].includes(b),
    /** These two also insist that what they find is drawn, since the argument rests on it. */
    options: (cell) => digits.filter((digit) => isOpen(cell, digit) && needs(cell, digit)),
    places: (group, digit) => group.filter((cell) => isOpen(cell, digit) && needs(cell, digit)),
  };
}

/** Every way to give these cells digits, without a clash among them. */
function* fillings(board, [cell, ...rest], taken = []) {
  if (cell === undefined) return yield taken;
  for (const value of board.options(cell)) {
    if (taken.some((other) => other.value === value && board.sees(cell, other.cell))) continue;
    yield* fillings(board, rest, [...taken, { cell, value }]);
  }
}

const has = (list, { cell, value }) => list.some((c) => c.cell === cell && c.value === value);
const total = (filling) => sum(filling.map(({ value }) => value));
const digitsOf = (board, group) => sum(group.map((cell) => board.grid[cell]));
const clashes = (board, a, b) =>
  a.cell === b.cell ? a.value !== b.value : a.value === b.value && board.sees(a.cell, b.cell);

/** Whatever a sentence rules out is crossed out. */
function leavesNone(board, group, value) {
  for (const cell of board.places(group, value))
    expect(has(board.gone, { cell, value })).to.be.true;
}

function confined(board, { units: [unit, other], digits: [digit] }) {
  const rest =
    board.units[other] ??
    board.peers[board.lit[0]].filter((cell) => board.lit.every((lit) => board.sees(lit, cell)));
  leavesNone(
    board,
    rest.filter((cell) => !board.lit.includes(cell)),
    digit,
  );
  expect(sorted(board.places(board.units[unit], digit))).to.eql(board.lit);
  for (const { cell, value } of board.gone)
    expect(value === digit && board.lit.every((lit) => board.sees(lit, cell))).to.equal(true);
}

function single(board, { units: [unit], placements: [{ cell, value }] }) {
  expect(board.places(board.units[unit], value)).to.eql([cell]);
}

function nakedSet(board, { units: [unit], digits }) {
  expect(sorted(board.lit.flatMap(board.options)))
    .to.eql(digits)
    .and.length(board.lit.length);
  const others = board.units[unit].filter((cell) => !board.lit.includes(cell));
  for (const value of digits) leavesNone(board, others, value);
}

function hiddenSet(board, { units: [unit], digits }) {
  const places = sorted(digits.flatMap((digit) => board.places(board.units[unit], digit)));
  expect(places).to.eql(board.lit).and.length(digits.length);
  const others = places.flatMap((cell) =>
    board.options(cell).flatMap((value) => (digits.includes(value) ? [] : { cell, value })),
  );
  expect(board.gone).to.have.deep.members(others);
}

function fish(board, { units, digits: [digit] }) {
  const crossing = (cell) => board.unitsOf[cell][units[0] < board.size ? 1 : 0];
  const crossed = sorted(board.places(board.tinted, digit).map(crossing));
  expect(crossed).to.have.length(units.length);
  const rest = crossed
    .flatMap((unit) => board.units[unit])
    .filter((cell) => !board.tinted.includes(cell));
  expect(board.gone.map(({ cell }) => cell)).to.have.members(board.places(rest, digit));
}

/** Each way to fill the lit cells rules out every crossed-out candidate. */
function wing(board) {
  for (const filling of fillings(board, board.lit))
    for (const gone of board.gone)
      expect(filling.some((one) => clashes(board, one, gone))).to.be.true;
}

function unique(board, { digits }) {
  const extras = board.lit.flatMap((cell) =>
    board.options(cell).flatMap((value) => (digits.includes(value) ? [] : { cell, value })),
  );
  expect(extras).not.to.eql([]);
  const breaksUnit = (pair) =>
    board.unitsOf[pair[1].cell].some((unit) => {
      const blanks = board.units[unit].filter((cell) => !board.grid[cell]);
      if (!pair.every(({ cell }) => blanks.includes(cell))) return false;
      return fillings(
        board,
        blanks.filter((cell) => pair.every((one) => one.cell !== cell)),
        pair,
      ).next().done;
    });
  for (const gone of board.gone)
    for (const extra of extras)
      expect(clashes(board, gone, extra) || breaksUnit([gone, extra])).to.be.true;
}

function chain(board, { claims }) {
  const excludes = (a, b) => a.every((one) => b.every((other) => clashes(board, one, other)));
  claims.slice(1).forEach((to, i) => {
    const from = claims[i];
    if (i % 2) return expect(excludes(from, to)).to.be.true;
    const ends = [...from, ...to];
    const { cell, value } = ends[0];
    if (cell === to[0].cell && value !== to[0].value)
      return expect(board.options(cell)).to.have.members([value, to[0].value]);
    const homes = board.units.filter((unit) => ends.every((end) => unit.includes(end.cell)));
    const isAll = (unit) => board.places(unit, value).every((cell) => has(ends, { cell, value }));
    expect(homes.some(isAll)).to.be.true;
  });
  for (const gone of board.gone)
    expect(excludes([gone], [...claims[0], ...claims.at(-1)])).to.be.true;
}

/** The lit cells make the sum that is left, and never with a crossed-out candidate. */
function makesTheRest(board, { sums, placements }) {
  if (placements.length)
    return expect([board.lit, sums.left]).to.eql([[placements[0].cell], placements[0].value]);
  const ways = [...fillings(board, board.lit)].filter((filling) => total(filling) === sums.left);
  expect(ways).not.to.eql([]);
  for (const gone of board.gone) expect(ways.some((way) => has(way, gone))).to.be.false;
  return ways;
}

function cage(board, step) {
  const { sum, cells } = board.cages[step.cages[0]];
  expect(board.lit).to.eql(cells.filter((cell) => !board.grid[cell]));
  const placed = digitsOf(board, cells);
  expect(step.sums).to.include({ cages: sum, placed, left: sum - placed });
  const ways = makesTheRest(board, step);
  for (const way of step.combinations ? ways : [])
    expect(step.combinations).to.deep.include(sorted(way.map(({ value }) => value)));
}

function cagePointing(board, { cages: [index], digits: [digit] }) {
  const { sum, cells } = board.cages[index];
  const left = sum - digitsOf(board, cells);
  for (const way of fillings(
    board,
    cells.filter((cell) => !board.grid[cell]),
  )) {
    if (total(way) === left)
      expect(board.lit.some((cell) => has(way, { cell, value: digit }))).to.be.true;
  }
  for (const { cell } of board.gone)
    expect(board.lit.every((lit) => board.sees(lit, cell))).to.be.true;
}

function ruleOfTotal(board, step) {
  const { size, tinted, lit } = board;
  const cages = step.cages.map((index) => board.cages[index]);
  const caged = cages.flatMap(({ cells }) => cells);
  const isInnie = step.technique.startsWith('innie');
  const [outer, inner] = isInnie ? [tinted, caged] : [caged, tinted];
  expect(outer).to.include.members(inner);
  const rest = sorted(outer.filter((cell) => !inner.includes(cell)));
  expect(rest.filter((cell) => !board.grid[cell])).to.eql(lit);
  const sums = { units: (tinted.length * (size + 1)) / 2, cages: sum(cages.map((one) => one.sum)) };
  const placed = digitsOf(board, rest);
  expect(step.sums).to.eql({ ...sums, placed, left: Math.abs(sums.units - sums.cages) - placed });
  makesTheRest(board, step);
}

function leftovers(board) {
  const { tinted, lit } = board;
  const [inside, outside] = [true, false].map((is) =>
    lit.filter((cell) => tinted.includes(cell) === is),
  );
  const regions = [...tinted.filter((cell) => !inside.includes(cell)), ...outside];
  expect(sorted(regions.map((cell) => board.unitsOf[cell][2]))).to.have.length(
    tinted.length / board.size,
  );
  for (const { cell, value } of board.gone) {
    const others = inside.includes(cell) ? outside : inside;
    expect(others.flatMap((other) => board.grid[other] || board.options(other))).not.to.include(
      value,
    );
  }
}

/** The first whose pattern matches a technique's name checks it. */
export const CLAIMS = [
  [/^last-cell|hidden-single/, single],
  [
    /naked-single/,
    (board, { placements: [{ cell, value }] }) => expect(board.options(cell)).to.eql([value]),
  ],
  [
    /trial/,
    (board, { placements: [{ cell, value }] }) => expect(board.options(cell)).to.include(value),
  ],
  [/cage-pointing/, cagePointing],
  [/^cage/, cage],
  [/pointing|claiming|common-peer/, confined],
  [/^naked/, nakedSet],
  [/^hidden/, hiddenSet],
  [/x-wing|swordfish|jellyfish/, fish],
  [/wing/, wing],
  [/unique/, unique],
  [/chain|skyscraper|kite|turbot/, chain],
  [/innie|outie/, ruleOfTotal],
  [/leftovers/, leftovers],
];
