import { html, svg } from 'lit';
import type { Localize, Phrase } from '../../../../kit/index.js';
import type { Shape } from '../../grid.js';
import { messages } from '../../messages.js';
import { cageOutlines, cornerOf, diagonalSquares } from '../../outlines.js';
import { classes, type Layer } from '../grid.js';
import { unitName } from '../wording.js';

/** Sums are drawn this many times too large and scaled down, for browsers round very small type. */
const TYPE_SCALE = 40;

/** All that stays the same from one move to the next. */
function draw(localize: Localize, shape: Shape) {
  const { size, cages, cageOf, unitsOf, isJigsaw } = shape;
  const labels = unitsOf.map((units, cell) => {
    const cage = cages[cageOf[cell]!];
    const phrases: (Phrase | false | undefined)[] = [
      cage && [messages.cage, { number: cageOf[cell]! + 1, count: cage.cells.length }],
      !!cage?.sum && [messages.sum, { sum: cage.sum }],
      ...units.slice(isJigsaw ? 2 : 3).map((unit) => unitName(unit, shape)),
    ];
    return phrases.flatMap((phrase) => (phrase ? localize.text(...phrase) : [])).join(', ');
  });
  const sums = cages.map(({ sum, cells }) => {
    const [x, y] = cornerOf(cells[0]!, size).map((corner) => corner * TYPE_SCALE);
    return svg`<text x=${x! + 2} y=${y! + 10.5}>${sum ? localize.number(sum) : ''}</text>`;
  });
  return {
    localize,
    labels,
    lines: svg`<path class="diagonals" d=${diagonalSquares(shape)} />
      <path class="cages" d=${cageOutlines(cages, size)} />`,
    sums,
  };
}

const drawn = new WeakMap<Shape, ReturnType<typeof draw>>();

/** Cages and diagonals, with the outlines of `litCages` made solid. */
export function layerOf(localize: Localize, shape: Shape, litCages: number[]): Layer {
  if (drawn.get(shape)?.localize !== localize) drawn.set(shape, draw(localize, shape));
  const { labels, lines, sums } = drawn.get(shape)!;
  const { size, cages } = shape;
  const lit = litCages.flatMap((index) => cages[index] ?? []);
  return {
    classes: classes({ caged: cages.length, large: size > 9 }),
    labelOf: (cell) => labels[cell]!,
    drawing: html`<svg class="shape" viewBox="0 0 ${size} ${size}" aria-hidden="true">
      ${lines}
      <path class="lit" d=${cageOutlines(lit, size)} />
      <g transform="scale(${1 / TYPE_SCALE})">${sums}</g>
    </svg>`,
  };
}
