// The two texts in which killer sudokus are passed round.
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

/** A cage's first cell is its sum, as one character, and each other cell points towards it. */
export const SHORT_KILLER: Format = {
  name: 'killer',
  pattern: /(?<![\w<>^`.])(?:(?:[\w<>^`',.]{9} *\n *){8}[\w<>^`',.]{9}|[\w<>^`',.]{20,999})/g,
  read([text]) {
    if (text!.split(/[<^]/).length < 6 || !/\w[<^]/.test(text!)) return null;
    // A name or a rating may share the line, with a comma between.
    const whole = text!.replace(/\s/g, '');
    const cells =
      whole.length === 81 ? whole : whole.split(',').find(({ length }) => length === 81);
    if (!cells || /[k-uw-z_]/.test(cells)) return undefined;
    const firsts = [...cells].map((_, cell) => {
      for (let steps = 0; steps < 81 && cells[cell]; steps++) {
        const way = POINTERS.indexOf(cells[cell]!);
        if (way < 0) return cell;
        const column = (cell % 9) + (way % 3) - 1;
        if (column < 0 || column > 8) break;
        cell += 9 * Math.floor(way / 3) + (way % 3) - 10;
      }
      return -1;
    });
    if (firsts.includes(-1)) return undefined;
    return { givens: noGivens(), cages: cagesOf(firsts, (cell) => fromBase62(cells[cell]!)) };
  },
};
