// The two texts in which killer sudokus are passed round.
import { sum } from '../../../kit/rules.js';
import type { Cage } from '../puzzle.js';
import type { Format } from './formats.js';

/** The digits, then the capitals, then the small letters. */
export const fromBase62 = (character: string): number =>
  parseInt(character, 36) + (character < 'a' ? 0 : 26);

/** The cells that share each label, in the order first met. */
export function groupsOf(labels: readonly number[]): number[][] {
  const groups = new Map(labels.map((label): [number, number[]] => [label, []]));
  labels.forEach((label, cell) => groups.get(label)!.push(cell));
  return [...groups.values()];
}

const cagesOf = (labels: number[], sumOf: (label: number) => number): Cage[] =>
  groupsOf(labels).map((cells) => ({ sum: sumOf(labels[cells[0]!]!), cells }));

const GRID_TOTAL = 9 * 45;

const noGivens = () => Array<number>(81).fill(0);

/** Each cell is 256 times its cage's sum, plus the cage's own number. */
export const SUMOCUE: Format = {
  name: 'SumoCue',
  pattern: /\b3x3:(d?):k:((?:\d+(?::\n?|\b)){0,99})/g,
  read([, diagonals, list]) {
    const numbers = list!.match(/\d+/g)?.map((number, cell) => +number || -1 - cell);
    if (numbers?.length !== 81) return undefined;
    // A cell that is in no cage has a number to itself, or 0, and no sum.
    const cages = cagesOf(numbers, (number) => Math.max(0, number >> 8)).filter(
      ({ sum, cells }) => sum || cells.length > 1,
    );
    return { givens: noGivens(), diagonals: !!diagonals, cages };
  },
};

/** The eight ways to point, laid out as the 3 × 3 cells round the one that points. */
const POINTERS = "`^'< >,v.";

/** For each cell, the cell that its pointers lead to, or −1 if they leave the grid or go round. */
const firstCellsOf = (cells: string): number[] =>
  [...cells].map((_, cell) => {
    for (let steps = 0; steps < 81 && cells[cell]; steps++) {
      const way = POINTERS.indexOf(cells[cell]!);
      if (way < 0) return cell;
      const column = (cell % 9) + (way % 3) - 1;
      if (column < 0 || column > 8) break;
      cell += 9 * Math.floor(way / 3) + (way % 3) - 10;
    }
    return -1;
  });

function cagesIn(text: string): Cage[] | undefined {
  // A name or a rating may share the line, with a comma between.
  const whole = text.replace(/\s/g, '');
  const cells = whole.length === 81 ? whole : whole.split(',').find(({ length }) => length === 81);
  if (!cells || /[k-uw-z_]/.test(cells)) return undefined;
  const firsts = firstCellsOf(cells);
  return firsts.includes(-1) ? undefined : cagesOf(firsts, (cell) => fromBase62(cells[cell]!));
}

/** A cage's first cell is its sum, as one character, and each other cell points towards it. */
export const SHORT_KILLER: Format = {
  name: 'killer',
  pattern: /(?<![\w<>^`.])(?:(?:[\w<>^`',.]{9} *\n *){8}[\w<>^`',.]{9}|[\w<>^`',.]{20,999})/g,
  read([text = '']) {
    if (/^[\d.\s]*$/.test(text)) return null;
    const cages = cagesIn(text);
    // The other pointers are also quotes, separators and blanks, so only the sums can tell then.
    const isKiller =
      (text.split(/[<^`]/).length > 5 && /\w[<^]|\w``/.test(text)) ||
      sum(cages?.map((cage) => cage.sum) ?? []) === GRID_TOTAL;
    return isKiller ? cages && { givens: noGivens(), cages } : null;
  },
};
