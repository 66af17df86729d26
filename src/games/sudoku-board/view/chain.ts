import { html, svg, type TemplateResult } from 'lit';
import { range, sum } from '../../../core/lists.js';
import type { Text } from '../../../core/text.js';
import type { Localize } from '../../../core/localize.js';
import { shapeOf, type Size } from '../grid.js';
import type { Candidate, Step } from '../hints.js';
import { messages } from '../messages.js';

type Point = [x: number, y: number];

/** The middle of a candidate's note, with a cell as the unit. */
function placeOf({ cell, value }: Candidate, size: Size): Point {
  const { boxWidth, boxHeight } = shapeOf(size);
  return [
    (cell % size) + (((value - 1) % boxWidth) + 0.5) / boxWidth,
    Math.floor(cell / size) + (Math.ceil(value / boxWidth) - 0.5) / boxHeight,
  ];
}

/** The place nearest to a candidate, in its own cell, where the step shows no digit. */
function placeBeside(candidate: Candidate, { candidates, eliminations }: Step, size: Size): Point {
  const { cell } = candidate;
  const shown = [...candidates, ...eliminations].filter((other) => other.cell === cell);
  const [x, y] = placeOf(candidate, size);
  const distance = (point: Point) => Math.hypot(point[0] - x, point[1] - y);
  const free = range(size)
    .filter((i) => !shown.some(({ value }) => value === i + 1))
    .map((i) => placeOf({ cell, value: i + 1 }, size));
  return free.sort((a, b) => distance(a) - distance(b))[0] ?? [x, y];
}

/** A line from claim to claim, with its ends lettered. A band joins the candidates of a group. */
export function renderChain(localize: Localize, step: Step, size: Size): TemplateResult {
  const { claims } = step;
  const places = claims.map((claim) => claim.map((candidate) => placeOf(candidate, size)));
  const middles = places.map((points) =>
    [0, 1].map((axis) => sum(points.map((point) => point[axis]!)) / points.length),
  );
  const letter = ([candidate]: Candidate[], name: Text) => {
    const [x, y] = placeBeside(candidate!, step, size);
    return svg`<text x=${x} y=${y} dy=".13">${localize.text(name)}</text>`;
  };
  return html`<svg class="chain" viewBox="0 0 ${size} ${size}" aria-hidden="true">
    <path class="groups" d=${places.map((points) => `M${points.join(' ')}`).join('')} />
    <path d="M${middles.join(' ')}" />
    ${letter(claims[0]!, messages.chainStart)}${letter(claims.at(-1)!, messages.chainEnd)}
  </svg>`;
}
