import { html, nothing, svg, type TemplateResult } from 'lit';
import { animate, shake } from '../../../kit/index.js';
import { DIRECTIONS, directionTo, isSame, nextHead, opposite, STEPS, type Cell } from '../board.js';
import { hasWon, isDeadly } from '../game.js';
import { type Position, type Run } from '../position.js';
import type { Settings } from '../settings.js';

/** How far into a wall, or into itself, the snake is drawn. */
const BUMP = 0.25;
/** A longer snake goes without its spots, which would take most of each frame to paint. */
const MOST_SPOTS = 200;

const along = (cell: Cell, step: Cell, share: number) =>
  `${cell.x + step.x * share} ${cell.y + step.y * share}`;

/**
 * The body as one path, `progress` of the way through the coming step, and where to draw the head.
 * A link that wraps is drawn twice, leaving one edge and entering the other, and so is a head on it.
 */
export function trace(
  position: Position,
  settings: Settings,
  progress: number,
): [path: string, heads: string[]] {
  const { snake, moves, apple } = position;
  const next = nextHead(snake[0]!, moves[0]!, settings);
  const glide = progress * (isDeadly(next, position, settings) ? BUMP : 1);
  const steps = snake.map(
    (to, i) => STEPS[i ? directionTo(snake[i - 1]!, to, settings)! : opposite(moves[0]!)],
  );
  const heads: string[] = [];
  let path = '';

  snake.forEach((to, i) => {
    const from = snake[i - 1] ?? next;
    const step = steps[i]!;
    const wraps = from.x + step.x !== to.x || from.y + step.y !== to.y;
    const start = i ? 0 : 1 - glide;
    // The tail follows the head, unless the snake is about to grow.
    const end = i === snake.length - 1 && !isSame(next, apple) ? 1 - glide : 1;
    if (!i) path += `M${(heads[0] = along(from, step, start))}`;
    // A straight stretch needs only its far end.
    if (wraps || step !== steps[i + 1]) path += `L${along(from, step, end)}`;
    if (wraps) path += `M${along(to, step, start - 1)}L${along(to, step, end - 1)}`;
    if (wraps && !i) heads[1] = along(to, step, start - 1);
  });
  return [path, heads];
}

const drawHead = (
  at: string,
  angle: number,
  isRinged: boolean,
) => svg`<g transform="translate(${at}) rotate(${angle})">
  <path class="tongue" d="M0-.4v-.3l-.1-.1m.1.1l.1-.1" />
  <circle class="ring" r=${isRinged ? 1.1 : 0} />
  <circle class="head" r=".5" />
  <path class="eyes" d="M-.22-.1h0M.22-.1h0" />
  <path class="pupils" d="M-.22-.16h0M.22-.16h0" />
</g>`;

/** Halfway from the head to what it hit, which is on the board even when that is a wall. */
const drawCrash = ({ snake, moves }: Position) =>
  svg`<path class="crash" d="M${along(snake[0]!, STEPS[moves[0]!], 0.5)}m-.4-.4l.8.8m0-.8l-.8.8" />`;

export interface Look {
  /** How far through the coming step the snake is, from 0 to 1. */
  progress: number;
  /** The position whose crash to mark, if it has one. It may be that of the run before. */
  marked: Position;
  /** Whether to ring the head, for a player who has to find it again. */
  showsHead: boolean;
}

export function drawBoard(
  { position, settings }: Run,
  { progress, marked, showsHead }: Look,
): TemplateResult {
  const { apple, moves, crashed } = position;
  const isStill = settings.stepwise || hasWon(position, settings);
  const [path, heads] = trace(position, settings, crashed ? 1 : isStill ? 0 : progress);
  const angle = 90 * DIRECTIONS.indexOf(moves[0]!);
  return html`<svg
    viewBox="-.5 -.5 ${settings.cols} ${settings.rows}"
    preserveAspectRatio="none"
    aria-hidden="true"
  >
    ${
      apple
        ? svg`<g part="apple" transform="translate(${apple.x} ${apple.y})">
      <path class="apple" d="M0-.25c.55-.3.62.75.08.68h-.16c-.54.07-.47-.98.08-.68" />
      <path class="head" d="M0-.25q0-.28.28-.26q0 .24-.28.26" />
    </g>`
        : nothing
    }
    <path class="body" part="snake" d=${path} />
    <path class="spots" d=${position.snake.length > MOST_SPOTS ? '' : path} />
    ${heads.map((at) => drawHead(at, angle, showsHead))}
    ${marked.crashed ? drawCrash(marked) : nothing}
  </svg>`;
}

export function flashCrash(board: Element | null): void {
  shake(board);
  animate(board, { boxShadow: ['inset 0 0 60px 10px #e33', 'none'] }, 600);
}
