// The game IDs of Solo, in Simon Tatham's Portable Puzzle Collection.
import { Problem, range, sum } from '../../../kit/rules.js';
import { isSize } from '../grid.js';
import { messages } from '../messages.js';
import type { Format } from './formats.js';
import { groupsOf } from './killers.js';

/** `a` is 1 and `z` is 26. */
const runLength = (letter: string) => letter.charCodeAt(0) - 96;

/** A number for each cell. A letter is a run of blanks, and `_` separates two numbers. */
function numbersIn(text = '', size: number): number[] | undefined {
  const numbers = (text.match(/\d+|[a-z]/g) ?? []).flatMap((item) =>
    item < 'a' ? Number(item) : Array<number>(runLength(item)).fill(0),
  );
  return numbers.length === size * size ? numbers : undefined;
}

/**
 * A label for each cell, the same wherever no wall separates two cells. The text lists the edges between
 * columns, then those between rows: a letter is a run of open edges, and all but `z` end in a wall.
 */
function areasIn(text = '', size: number): number[] | undefined {
  const edges = text.replace(/\D/g, (item) =>
    item === '_' ? '|' : ' '.repeat(runLength(item)) + (item === 'z' ? '' : '|'),
  );
  const half = size * (size - 1);
  if (edges.length !== 2 * half + 1 || /\d/.test(edges)) return undefined;
  let labels = range(size * size);
  for (const edge of range(2 * half).filter((edge) => edges[edge] === ' ')) {
    const [line, along] = [Math.floor((edge % half) / (size - 1)), edge % (size - 1)];
    const cell = edge < half ? line * size + along : along * size + line;
    const [kept, merged] = [labels[cell]!, labels[cell + (edge < half ? 1 : size)]];
    labels = labels.map((label) => (label === merged ? kept : label));
  }
  return labels;
}

const boxesOf = (height: number, size: number) =>
  range(size * size).map(
    (cell) => size * Math.floor(cell / size / height) + Math.floor((cell % size) / (size / height)),
  );

/** "4x4:" may also be a label, before a title or an ordinary puzzle. */
function isAfterLabel(text: string, size: number): boolean {
  if (/^\D+$/.test(text)) return true;
  return !numbersIn(text, size) && (text.length < 8 || /^[\d_x]+$/.test(text));
}

export const SOLO: Format = {
  name: 'Solo',
  pattern:
    /\b([1-5](?=x[1-5])|\d\d?(?=x?k?j))(?:x(\d))?([a-z][a-z\d]{0,9})?(?:#\d{9,}|(?::|%3A)([a-z\d_]{1,999}(?:(?:,|%2C)[a-z\d_]{1,999}){0,3}))/g,
  read([, height, width = '1', flags = '', description], line) {
    // An ID with a seed in place of a description can be dealt only by Solo itself.
    if (!description) return undefined;
    const fields = description.split(/,|%2C/);
    const size = Number(height) * Number(width);
    if (!flags && isAfterLabel(fields[0]!, size)) return null;
    if (!isSize(size)) throw new Problem([messages.puzzleSize, { line: line(), size }]);

    const givens = numbersIn(fields.shift(), size);
    const regions = flags.includes('j') ? areasIn(fields.shift(), size) : boxesOf(+height!, size);
    if (!givens || !regions || Math.max(...givens) > size) return undefined;
    const puzzle = { givens, regions, diagonals: flags.includes('x') };
    if (!flags.includes('k')) return puzzle;

    const labels = areasIn(fields.shift(), size);
    const sums = numbersIn(fields.shift(), size);
    if (!labels || !sums) return undefined;
    const cages = groupsOf(labels).map((cells) => ({
      sum: sum(cells.map((cell) => sums[cell]!)),
      cells,
    }));
    return { ...puzzle, cages };
  },
};
