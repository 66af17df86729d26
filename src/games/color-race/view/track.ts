import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { animate, range, wrap } from '../../../kit/index.js';
import type { Hop } from '../experiment.js';
import type { Position } from '../game.js';
import { ARROWS, COLORS, homeOf, place, trackLength, type Color, type Track } from '../track.js';

const HOP_MS = 90;

/** Where a square lies, as the `translate` of something that is one square in size. */
export function offset(square: number, track: Track): string {
  const [x, y] = place(square, track);
  return `${x * 100}% ${y * 100}%`;
}

function drawSquares(track: Track): TemplateResult {
  const squares = range(trackLength(track));
  const ownerOf = (square: number) => COLORS.find((color) => homeOf(color, track) === square);
  const renderSquare = (square: number) => {
    const owner = ownerOf(square);
    const names = owner ? `square home ${owner}` : 'square';
    return html`<div class=${names} part=${names} .style=${`translate:${offset(square, track)}`}>
      ${owner ? html`<i class="pawn"></i>` : nothing}
    </div>`;
  };
  const arrows = squares
    .filter((square) => !ownerOf(square))
    .map((square) => place(square, track))
    .map(([x, y, heading]) => `M${100 * x + 50} ${100 * y + 50}${ARROWS[heading]}`);
  return html`${squares.map(renderSquare)}
    <svg class="arrows" aria-hidden="true" viewBox="0 0 ${100 * track.cols} ${100 * track.rows}">
      <path d=${arrows.join('')} />
    </svg>`;
}

export const renderSquares = (track: Track): unknown =>
  guard([track.cols, track.rows], () => drawSquares(track));

/** The classes of what carries a pawn round the track. */
export function runnerClasses(color: Color, positions: Position['positions']): string {
  const isShared = COLORS.some((other) => other !== color && positions[other] === positions[color]);
  return `runner ${color} ${isShared ? 'shared' : ''}`;
}

export const renderPawns = ({ positions, turn }: Position, track: Track): TemplateResult[] =>
  COLORS.map(
    (color) =>
      html`<div
        class="${runnerClasses(color, positions)} ${color === turn ? 'up' : ''}"
        .style=${`translate:${offset(positions[color], track)}`}
      >
        <i class="pawn" part="pawn"></i>
      </div>`,
  );

/** Each square that a hop touches, from first to last. */
export const squaresOf = ({ from, steps }: Hop, track: Track): number[] =>
  range(Math.abs(steps) + 1).map((i) => wrap(from + i * Math.sign(steps), trackLength(track)));

export const pathOf = (hop: Hop, track: Track): string[] =>
  squaresOf(hop, track).map((square) => offset(square, track));

/** Walks a pawn round the track, square by square. */
export function animateHop(root: ParentNode, hop: Hop, track: Track, speed: number): void {
  const translate = pathOf(hop, track);
  const runner = root.querySelector(`.runner.${hop.color}`);
  animate(runner, { translate }, (HOP_MS * translate.length) / speed);
}

/** Pips on a 3 × 3 grid, each a line of no length with round ends. */
const PIPS = ['M2 2h0', 'M1 3h0M3 1h0', 'M1 1h0M3 3h0', 'M1 2h0M3 2h0'];

export function renderDie(face: number | null, color = ''): TemplateResult {
  const pips = PIPS.filter((_, pair) => face && (pair ? face >= 2 * pair : face % 2));
  return html`<div class="dice ${color}" part="die" aria-hidden="true">
    ${face ? html`<svg viewBox="0 0 4 4"><path d=${pips.join('')} /></svg>` : '?'}
  </div>`;
}
