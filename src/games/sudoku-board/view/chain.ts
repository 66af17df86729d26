import { html, nothing, svg } from 'lit';
import { sum } from '../../../core/lists.js';
import { shapeOf, type Size } from '../grid.js';
import type { Candidate } from '../hints.js';

type Point = [x: number, y: number];

/** The middle of a candidate's note, with a cell as the unit. */
function placeOf({ cell, value }: Candidate, size: Size): Point {
  const { boxWidth, boxHeight } = shapeOf(size);
  return [
    (cell % size) + (((value - 1) % boxWidth) + 0.5) / boxWidth,
    Math.floor(cell / size) + (Math.ceil(value / boxWidth) - 0.5) / boxHeight,
  ];
}

/** A line from claim to claim, with its ends lettered. A band joins the candidates of a group. */
export function renderChain(claims: Candidate[][], size: Size): unknown {
  if (!claims.length) return nothing;
  const places = claims.map((claim) => claim.map((candidate) => placeOf(candidate, size)));
  const middles = places.map((points) =>
    [0, 1].map((axis) => sum(points.map((point) => point[axis]!)) / points.length),
  );
  // A letter goes in its claim's own cell, above or below the note.
  const letter = ([x, y]: Point, name: string) =>
    svg`<text x=${x} y=${y + (y % 1 > 0.6 ? -0.24 : 0.47)}>${name}</text>`;
  return html`<svg class="chain" viewBox="0 0 ${size} ${size}" aria-hidden="true">
    <path class="groups" d=${places.map((points) => `M${points.join(' ')}`).join('')} />
    <path d="M${middles.join(' ')}" />
    ${letter(places[0]![0]!, 'A')}${letter(places.at(-1)![0]!, 'B')}
  </svg>`;
}
