// A picture of a calculation, for a pupil who has just missed it. Of a long one it shows the last step.
import { html, svg } from 'lit';
import { range, type Localize } from '../../../kit/index.js';
import { writeTerm } from '../notation.js';
import { ratioOf } from '../ratio.js';
import { resultOf, type Round } from '../round.js';
import { isProduct, SIGNS, toNumber, type Term } from '../terms.js';

/** The most counters, and the most dots or hops in a row, that can be taken in. */
const MAX_COUNTERS = 30;
const MAX_IN_ROW = 12;
const MAX_PARTS = 24;
const PITCH = 10;

type Write = (term: Term) => string;

const isCount = (term: Term, most: number): term is number =>
  Number.isInteger(term) && (term as number) > 0 && (term as number) <= most;

const drawing = (box: number[], content: unknown) =>
  html`<svg viewBox=${box.join(' ')} aria-hidden="true">${content}</svg>`;

const label = (text: string, x: number, y: number, size = 8) =>
  svg`<text x=${x} y=${y + 0.35 * size} font-size=${size}>${text}</text>`;

/** A small gap after every five, which the eye can count by. */
const inFives = (place: number) => PITCH * (place + 0.5) + 3 * Math.floor(place / 5);

/** Rows of dots. Each row ends with the count so far, as in saying the table. */
function drawDots(rows: number, columns: number, write: Write): unknown {
  const width = inFives(columns - 1) + PITCH / 2;
  const dots = range(rows).map((row) => [
    range(columns).map(
      (column) => svg`<circle class="one" cx=${inFives(column)} cy=${inFives(row)} r="3.8" />`,
    ),
    label(write((row + 1) * columns), width + 10, inFives(row)),
  ]);
  return drawing([0, 0, width + 20, Math.max(40, inFives(rows - 1) + PITCH / 2)], dots);
}

/** Counters in rows of ten. Those that are added are rings, and those taken away are struck out. */
function drawCounters(kept: number, others: number, isTaken: boolean): unknown {
  const places = 10 * Math.ceil((kept + others) / 10);
  const counters = range(places).map((place) => {
    const [x, y] = [inFives(place % 10), 12 * Math.floor(place / 10) + 6];
    const isOther = place >= kept;
    return [
      svg`<rect class="line" x=${x - 5} y=${y - 5} width="10" height="10" />`,
      place < kept + others
        ? svg`<circle class=${isOther ? 'other' : 'one'} cx=${x} cy=${y} r=${isOther ? 3 : 3.8} />`
        : '',
      isTaken && isOther && place < kept + others
        ? svg`<path class="hop" d="M${x - 4} ${y + 4}l8-8" />`
        : '',
    ];
  });
  return drawing([-2, 0, 107, 1.2 * places], counters);
}

/** Equal hops along a number line that has 0 on it. */
function drawHops(from: Term, to: Term, count: number, hop: string, write: Write): unknown {
  const [start, end] = [toNumber(from), toNumber(to)];
  const low = Math.min(0, start, end);
  const span = Math.max(0, start, end) - low || 1;
  const xOf = (value: number) => (140 * (value - low)) / span;
  const step = (xOf(end) - xOf(start)) / count;
  const rise = Math.min(24, 6 + Math.abs(step));
  const arcs = range(count).map(
    (i) => svg`<path class="hop" d="M${xOf(start) + i * step} 0q${step / 2} ${-rise} ${step} 0" />`,
  );
  // Labels that would collide stand one under another.
  const marks = [...new Set([to, from, 0])].map((term, i, all) => {
    const x = xOf(toNumber(term));
    const row = all.slice(0, i).filter((other) => Math.abs(xOf(toNumber(other)) - x) < 24).length;
    return svg`<path class="line" d="M${x} -2v${5 + 9 * row}" />${label(write(term), x, 9 + 9 * row)}`;
  });
  return drawing(
    [-22, -26, 184, 58],
    svg`<path class="line" d="M-10 0h160" />${arcs}${marks}
      <circle class="one" cx=${xOf(end)} r="2.6" />
      ${label(hop, xOf(start) + (count * step) / 2, -rise / 2 - 7)}`,
  );
}

/** A rectangle with its sides and its area. A part of a part is shaded within the whole. */
function drawArea(height: Term, width: Term, area: Term, write: Write): unknown {
  const [[top, rows], [left, columns]] = [ratioOf(height), ratioOf(width)];
  const isPart =
    top > 0 && left > 0 && top < rows && left < columns && Math.max(rows, columns) <= MAX_PARTS;
  const [down, across] = isPart ? [(50 * top) / rows, (80 * left) / columns] : [50, 80];
  const lines = [
    ...range(isPart ? rows + 1 : 0).map((i) => `M0 ${(50 * i) / rows}h80`),
    ...range(isPart ? columns + 1 : 0).map((i) => `M${(80 * i) / columns} 0v50`),
  ];
  return drawing(
    [-36, -14, 152, 66],
    svg`<rect class=${isPart ? 'one' : 'area hop'} width=${across} height=${down} />
      <path class="line" d=${lines.join('')} />
      ${label(write(width), across / 2, -7)}${label(write(height), -18, down / 2)}
      ${isPart ? '' : label(write(area), 40, 25, 10)}`,
  );
}

export function renderPicture(round: Round, localize: Localize): unknown {
  const { operation, levels, target } = round;
  const write = (term: Term) => writeTerm(term, localize);
  const upper = levels.slice(0, -1).map(() => 0);
  const first = upper.length > 1 ? resultOf(round, upper) : levels[0]![0]!;
  const second = levels.at(-1)![0]!;

  if (isProduct(operation)) {
    // A division is its product, read backwards.
    const [a, b, product] =
      operation === 'divide' ? [target, second, first] : [first, second, target];
    if (isCount(a, MAX_IN_ROW) && isCount(b, MAX_IN_ROW)) {
      // The slate is wider than it is high, so a product lies on its longer side.
      const isTurned = operation === 'multiply' && a > b;
      return isTurned ? drawDots(b, a, write) : drawDots(a, b, write);
    }
    const [count, size] = isCount(a, MAX_IN_ROW) ? [a, b] : [b, a];
    if (!isCount(count, MAX_IN_ROW)) return drawArea(a, b, product, write);
    return drawHops(
      0,
      product,
      count,
      localize.leftToRight(`${write(count)} × ${write(size)}`),
      write,
    );
  }
  const isTaken = operation === 'subtract';
  const [kept, all] = isTaken ? [target, first] : [first, target];
  if (isCount(all, MAX_COUNTERS) && isCount(second, all))
    return drawCounters(kept as number, second, isTaken);
  const operand = toNumber(second) < 0 ? `(${write(second)})` : write(second);
  return drawHops(first, target, 1, localize.leftToRight(`${SIGNS[operation]} ${operand}`), write);
}
