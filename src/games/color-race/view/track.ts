import { html, type TemplateResult } from 'lit';
import { range, wrap } from '../../../core/lists.js';
import { animate } from '../../../ui/motion.js';
import { icon } from '../../../ui/templates.js';
import type { Position } from '../game.js';
import { COLORS, lineUp, trackLength, type Color } from '../players.js';
import type { Settings } from '../settings.js';

const HOP_MS = 90;

/** A square's column and row, and the way that the track runs there in quarter turns from east. */
function place(square: number, { cols, rows }: Settings): [x: number, y: number, heading: number] {
  const right = cols - 1;
  const bottom = rows - 1;
  if (square < right) return [square, 0, 0];
  if (square < right + bottom) return [right, square - right, 1];
  if (square < 2 * right + bottom) return [2 * right + bottom - square, bottom, 2];
  return [0, 2 * (right + bottom) - square, 3];
}

function offset(square: number, settings: Settings): string {
  const [x, y] = place(square, settings);
  return `${x * 100}% ${y * 100}%`;
}

export function renderTrack({ positions, turn }: Position, settings: Settings): TemplateResult {
  const { cols, rows } = settings;
  const players = lineUp(cols, rows);
  const renderSquare = (square: number) => {
    const owner = players.find(({ target }) => target === square)?.color;
    return html`<div
      class="square ${owner ? `home ${owner}` : ''}"
      .style=${`translate:${offset(square, settings)};--heading:${place(square, settings)[2] * 90}deg`}
    >
      ${owner ? html`<i class="pawn"></i>` : icon('M10 7l5 5-5 5')}
    </div>`;
  };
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
  return html`${range(trackLength(cols, rows)).map(renderSquare)}${COLORS.map(renderPawn)}`;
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
