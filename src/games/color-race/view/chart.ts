import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Localize } from '../../../kit/index.js';
import { FAIR_SHARE, NEAR_ENOUGH } from '../challenge.js';
import type { Experiment } from '../experiment.js';
import { messages } from '../messages.js';
import { describeChances } from '../narration.js';
import { COLORS, SHAPES, type Color } from '../track.js';
import { BATCHES } from './batches.js';

const WIDTH = 200;
/** The room for the labels, and for the shapes at the ends of the lines. */
const MARGIN = { left: 33, right: 16, top: 9, bottom: 17 };
/** The first races' shares swing too widely to set the scale. */
const RACES_TO_ZOOM = 100;

/** Each colour's share of the wins, against the number of races on a scale of powers of ten. */
export function renderChart(
  localize: Localize,
  { history, races, shares }: Experiment,
  { ratio, showsGoal }: { ratio: number; showsGoal: boolean },
): TemplateResult {
  const height = WIDTH / ratio;
  const [left, right] = [MARGIN.left, WIDTH - MARGIN.right];
  const [top, bottom] = [MARGIN.top, height - MARGIN.bottom];
  const isZoomed = races >= RACES_TO_ZOOM && Math.max(...Object.values(shares)) <= 0.5;
  const highest = isZoomed ? 0.5 : 1;
  const most = Math.max(races, BATCHES.at(-1)!);
  const x = (count: number) => left + ((right - left) * Math.log(count)) / Math.log(most);
  const y = (share: number) => bottom - (bottom - top) * Math.min(1, share / highest);
  const marks = new Set([0, showsGoal ? FAIR_SHARE : 0.5, highest]);

  const renderLine = (color: Color) => {
    const points = history.map((sample) => [x(sample.races), y(sample.shares[color])]);
    return svg`<path class="trace ${color}" d="M${points.join(' ')}" />`;
  };
  // Equal shares would hide one another's shapes, so each stands a little further along.
  const renderEnd = (color: Color, i: number) =>
    svg`<path class="end ${color}" d=${SHAPES[color]} transform="translate(${x(races) + 10 - 7 * i} ${y(shares[color])}) scale(.42)" />`;
  const summary = races ? `. ${describeChances(localize, shares)}` : '';
  return html`<svg
    class="chart"
    part="chart"
    viewBox="0 0 ${WIDTH} ${height}"
    role="img"
    aria-label=${localize.text(messages.chart) + summary}
  >
    ${showsGoal ? svg`<path class="goal" d="M${left} ${y(FAIR_SHARE + NEAR_ENOUGH)}H${WIDTH}V${y(FAIR_SHARE - NEAR_ENOUGH)}H${left}z" />` : nothing}
    ${[...marks].map(
      (share) =>
        svg`<path class="grid" d="M${left} ${y(share)}H${WIDTH}" /><text class="share" x=${left - 3} y=${y(share)}>${localize.percent(share)}</text>`,
    )}
    ${BATCHES.map((count) => svg`<text x=${Math.min(x(count), WIDTH - 20)} y=${bottom + 10}>${localize.number(count)}</text>`)}
    ${races ? [COLORS.map(renderLine), COLORS.map(renderEnd)] : nothing}
  </svg>`;
}
