import { html, svg, type TemplateResult } from 'lit';
import { range, sum, type Localize, type Text } from '../../../../kit/index.js';
import type { Shape } from '../../grid.js';
import type { Candidate } from '../../hints.js';
import { messages } from '../../messages.js';
import type { Mark } from './marks.js';

type Point = [x: number, y: number];

/** The middle of a candidate's note, with a cell as the unit. */
function placeOf({ cell, value }: Candidate, { size, boxWidth, boxHeight, cages }: Shape): Point {
  // These are the shares of a cell that the variants' styles leave for notes.
  const [width, height, top] = cages.length ? [0.76, 0.62, 0.27] : [1, 1, 0];
  return [
    (cell % size) + 0.5 + width * ((((value - 1) % boxWidth) + 0.5) / boxWidth - 0.5),
    Math.floor(cell / size) + top + (height * (Math.ceil(value / boxWidth) - 0.5)) / boxHeight,
  ];
}

/** The place nearest to a candidate, in its own cell, where no digit is drawn. */
function placeBeside(candidate: Candidate, marks: Mark[], shape: Shape): Point {
  const [x, y] = placeOf(candidate, shape);
  const distance = (point: Point) => Math.hypot(point[0] - x, point[1] - y);
  const free = range(shape.size)
    .filter((i) => !marks.some(({ digit }) => digit === i + 1))
    .map((i) => placeOf({ cell: candidate.cell, value: i + 1 }, shape));
  return free.sort((a, b) => distance(a) - distance(b))[0] ?? [x, y];
}

/** A line from claim to claim, with its ends lettered. A band joins the candidates of a group. */
export function renderChain(
  localize: Localize,
  claims: Candidate[][],
  marks: (Mark[] | undefined)[],
  shape: Shape,
): TemplateResult {
  const places = claims.map((claim) => claim.map((candidate) => placeOf(candidate, shape)));
  const middles = places.map((points) =>
    [0, 1].map((axis) => sum(points.map((point) => point[axis]!)) / points.length),
  );
  const letter = ([candidate]: Candidate[], name: Text) => {
    const [x, y] = placeBeside(candidate!, marks[candidate!.cell]!, shape);
    return svg`<text x=${x} y=${y} dy=".13">${localize.text(name)}</text>`;
  };
  return html`<svg class="chain" viewBox="0 0 ${shape.size} ${shape.size}" aria-hidden="true">
    <path class="groups" d=${places.map((points) => `M${points.join(' ')}`).join('')} />
    <path d="M${middles.join(' ')}" />
    ${letter(claims[0]!, messages.chainStart)}${letter(claims.at(-1)!, messages.chainEnd)}
  </svg>`;
}
