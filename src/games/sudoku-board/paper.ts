// A puzzle as a picture with no DOM, for worksheets and for the builder's list of puzzles.
import {
  markup,
  range,
  textsOf,
  type Localize,
  type Markup,
  type Phrase,
  type Worksheet,
} from '../../kit/rules.js';
import type { SudokuBoardTypes } from './game.js';
import { shapeOf, type Grid } from './grid.js';
import { author, messages } from './messages.js';
import { cageOutlines, cornerOf, diagonalSquares, outline } from './outlines.js';
import { lineOf, puzzleOf } from './puzzle-text.js';
import type { Puzzle } from './puzzle.js';

const texts = textsOf('sudoku-board', author);

/** Browsers round very small type, so the picture's own unit is a small part of a cell. */
const SCALE = 40;

/** With a `solution` it is an answer key, which has no room for cages and does not need them. */
export function drawPuzzle(puzzle: Puzzle, localize: Localize, solution?: Grid): Markup {
  const shape = shapeOf(puzzle);
  const { size, units } = shape;
  const cages = solution ? [] : shape.cages;
  const lines = range(size).map((i) => `M${i} 0v${size}M0 ${i}h${size}`);
  const bold = units.slice(2 * size, 3 * size).map((cells) => outline(cells, size));
  const at = (cell: number, across: number, down: number) => {
    const [x, y] = cornerOf(cell, size);
    return markup`x="${Math.round((x + across) * SCALE)}" y="${Math.round((y + down) * SCALE)}"`;
  };
  const digits = (solution ?? puzzle.givens).map((digit, cell) => {
    const weight = puzzle.givens[cell] ? 700 : 400;
    return (
      digit > 0 &&
      markup`<text ${at(cell, 0.5, cages.length ? 0.77 : 0.72)} font-weight="${weight}">${localize.number(digit)}</text>`
    );
  });
  const summed = cages.filter(({ sum }) => sum);
  const sums = summed.map(
    ({ sum, cells }) => markup`<text ${at(cells[0]!, 0.14, 0.34)}>${localize.number(sum)}</text>`,
  );
  const side = size * SCALE + 4;
  return markup`<svg viewBox="-2 -2 ${side} ${side}" fill="currentColor" direction="ltr">
<g transform="scale(${SCALE})" fill="none" stroke="currentColor">
<path d="${diagonalSquares(shape)}" fill="currentColor" stroke="none" opacity=".16"/>
<path d="${lines.join('')}" stroke-width=".015"/>
<path d="${bold.join('')}" stroke-width=".07" stroke-linecap="square"/>
<path d="${cageOutlines(cages, size)}" stroke-width=".02" stroke-dasharray=".06 .04"/>
</g>
<g text-anchor="middle" font-size="${size > 9 || cages.length ? 21 : 25}">${digits}</g>
<g font-size="10">${sums}</g>
</svg>`;
}

export const worksheet: Worksheet<SudokuBoardTypes> = {
  instructions({ variant, size, puzzle }) {
    const own = puzzle ? puzzleOf(puzzle.split('\n', 1)[0]!) : undefined;
    const first: Phrase = [texts[`worksheet.${own?.regions ? 'jigsaw' : variant}`], { size }];
    // An author's own puzzle may combine the variants.
    const more = [
      own?.regions && own.cages && messages.killerRule,
      own?.diagonals && variant !== 'diagonal' && messages.diagonalRule,
    ];
    return more.reduce<Phrase>(
      (rules, rule) => (rule ? [texts['worksheet.more'], { rules, rule: [rule] }] : rules),
      first,
    );
  },

  // Cells stay about 7 mm wide or more, which a pencil needs; a cage's sum needs more.
  dealsPerPage({ variant, size }) {
    if (size > 9) return { max: size > 12 ? 2 : 4, usual: 1 };
    return { max: 6, usual: size < 9 ? 6 : variant === 'killer' ? 2 : 4 };
  },

  exercises: ({ position: { puzzle, solution }, settings }, localize) => [
    {
      task: drawPuzzle(puzzle, localize),
      answer: drawPuzzle(puzzle, localize, solution),
      // Small grids often share a solution, which a pupil could copy. An author may mean them to.
      identity: settings.puzzle ? lineOf(puzzle) : solution.join(),
    },
  ],
};
