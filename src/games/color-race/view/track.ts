import { html, type TemplateResult } from 'lit';
import { animate, range, wrap } from '../../../kit/index.js';
import type { Position } from '../game.js';
import { ARROWS, place } from '../geometry.js';
import { COLORS, lineUp, trackLength, type Color, type Player } from '../players.js';
import type { Settings } from '../settings.js';

const HOP_MS = 90;

/** Drawn from the middle of a square that is 100 wide. */
const TILE = 'm-26-46h52q20 0 20 20v52q0 20-20 20h-52q-20 0-20-20v-52q0-20 20-20';

function offset(square: number, settings: Settings): string {
  const [x, y] = place(square, settings);
  return `${x * 100}% ${y * 100}%`;
}

export function renderTrack({ positions, turn }: Position, settings: Settings): TemplateResult {
  const { cols, rows } = settings;
  // The whole track is two paths: an element for each square would be slow to draw at 20 × 20.
  const onEachSquare = (shapeFor: (heading: number) => string) =>
    range(trackLength(cols, rows))
      .map((square) => place(square, settings))
      .map(([x, y, heading]) => `M${100 * x + 50} ${100 * y + 50}${shapeFor(heading)}`)
      .join('');
  const renderHome = ({ color, target }: Player) =>
    html`<div class="home ${color}" .style=${`translate:${offset(target, settings)}`}>
      <i class="pawn"></i>
    </div>`;
  const renderPawn = (color: Color) => {
    const isShared = COLORS.some(
      (other) => other !== color && positions[other] === positions[color],
    );
    return html`<div
      class="runner ${color} ${isShared ? 'shared' : ''} ${color === turn ? 'up' : ''}"
      .style=${`translate:${offset(positions[color], settings)}`}
    >
      <i class="pawn" part="pawn"></i>
    </div>`;
  };
  return html`<svg class="track" aria-hidden="true" viewBox="0 0 ${100 * cols} ${100 * rows}">
      <path class="tiles" d=${onEachSquare(() => TILE)} />
      <path class="arrows" d=${onEachSquare((heading) => ARROWS[heading]!)} />
    </svg>
    ${lineUp(cols, rows).map(renderHome)}${COLORS.map(renderPawn)}`;
}

/** Walks a pawn round the track, square by square. */
export function animateRun(
  pawn: Element | null,
  from: number,
  steps: number,
  settings: Settings,
  speed: number,
): void {
  const length = trackLength(settings.cols, settings.rows);
  const squares = range(Math.abs(steps) + 1).map((i) => wrap(from + i * Math.sign(steps), length));
  animate(
    pawn,
    { translate: squares.map((square) => offset(square, settings)) },
    (HOP_MS * squares.length) / speed,
  );
}

/** Pips on a 3 × 3 grid, each a line of no length with round ends. */
const PIPS = ['M2 2h0', 'M1 3h0M3 1h0', 'M1 1h0M3 3h0', 'M1 2h0M3 2h0'];

export function renderDie(face: number | null, color = ''): TemplateResult {
  const pips = PIPS.filter((_, pair) => face && (pair ? face >= 2 * pair : face % 2));
  return html`<div class="dice ${color}" part="die" aria-hidden="true">
    ${face ? html`<svg viewBox="0 0 4 4"><path d=${pips.join('')} /></svg>` : '?'}
  </div>`;
}
