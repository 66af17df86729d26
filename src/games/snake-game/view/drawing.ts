import { html, nothing, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { animate, shake } from '../../../kit/index.js';
import { DIRECTIONS, directionTo, opposite, STEPS, type Board, type Cell } from '../board.js';
import { cellsWith } from '../maps.js';
import { cellAhead, hasApple, hasWon, isDeadly, type Position } from '../position.js';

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
export function trace(position: Position, progress: number): [path: string, heads: string[]] {
  const { snake, moves, board } = position;
  const next = cellAhead(position);
  const glide = progress * (isDeadly(next, position) ? BUMP : 1);
  const steps = snake.map(
    (to, i) => STEPS[i ? directionTo(snake[i - 1]!, to, board)! : opposite(moves[0]!)],
  );
  const heads: string[] = [];
  let path = '';

  snake.forEach((to, i) => {
    const from = snake[i - 1] ?? next;
    const step = steps[i]!;
    const wraps = from.x + step.x !== to.x || from.y + step.y !== to.y;
    const start = i ? 0 : 1 - glide;
    // The tail follows the head, unless the snake is about to grow.
    const end = i === snake.length - 1 && !hasApple(next, position) ? 1 - glide : 1;
    if (!i) path += `M${(heads[0] = along(from, step, start))}`;
    // A straight stretch needs only its far end.
    if (wraps || step !== steps[i + 1]) path += `L${along(from, step, end)}`;
    if (wraps) path += `M${along(to, step, start - 1)}L${along(to, step, end - 1)}`;
    if (wraps && !i) heads[1] = along(to, step, start - 1);
  });
  return [path, heads];
}

/** What is drawn in the whites of the eyes. */
const EYES = {
  awake: 'M-.22-.16h0M.22-.16h0',
  dazed: 'M-.3-.18l.16.16m0-.16l-.16.16M.14-.18l.16.16m0-.16l-.16.16',
  happy: 'M-.32-.06q.1-.2.2 0M.12-.06q.1-.2.2 0',
};

/** The head is a dot of the body's own stroke, so that one rule for the part colours both. */
const drawHead = (
  at: string,
  angle: number,
  mood: keyof typeof EYES,
  isRinged: boolean,
) => svg`<g class=${mood} transform="translate(${at}) rotate(${angle})">
  <path class="tongue" d="M0-.4v-.3l-.1-.1m.1.1l.1-.1" />
  <circle class="ring" r=${isRinged ? 1.1 : 0} />
  <path class="skull" part="snake head" d="M0 0h0" />
  <path class="eyes" d="M-.22-.1h0M.22-.1h0" />
  <path class="pupils" d=${EYES[mood]} />
</g>`;

const drawApple = ({
  x,
  y,
}: Cell) => svg`<g class="apple" part="apple" transform="translate(${x} ${y})">
  <path d="M0-.25c.55-.3.62.75.08.68h-.16c-.54.07-.47-.98.08-.68" />
  <path class="leaf" d="M0-.25q0-.28.28-.26q0 .24-.28.26" />
</g>`;

function drawWalls(board: Board) {
  const walls = cellsWith('#', board);
  const each = (shape: string) => walls.map(({ x, y }) => `M${x} ${y}${shape}`).join('');
  return svg`<path class="wall" part="wall" d=${each('m-.35-.35h.7v.7h-.7z')} />
    <path class="mortar" d=${each('m-.45-.16h.9m-.9.32h.9m-.45-.32v.32m-.2 0v.29m.4-.9v.29')} />`;
}

/** Just short of what the head hit, so that it is on the board even when that is its edge. */
const drawCrash = ({ snake, moves }: Position) =>
  svg`<path class="crash" d="M${along(snake[0]!, STEPS[moves[0]!], 0.62)}m0-.7l.18.32l.37-.07l-.1.34l.25.27l-.35.1l-.04.37l-.31-.2l-.31.2l-.04-.37l-.35-.1l.25-.27l-.1-.34l.37.07z" />`;

export interface Look {
  /** How far through the coming step the snake is, from 0 to 1. */
  progress?: number;
  /** How far the head has swung round on the spot, in quarter turns clockwise. */
  swing?: number;
  /** The position whose crash to mark, if it has one. It may be that of the run before. */
  marked?: Position;
  /** Whether to ring the head, for a player who has to find it again. */
  showsHead?: boolean;
  /** More to draw, under the snake and the apples. */
  ground?: unknown;
}

export function drawBoard(position: Position, look: Look = {}): TemplateResult {
  const { progress = 0, swing = 0, marked = position, showsHead = false, ground } = look;
  const { board, apples, moves, crashed } = position;
  const [path, heads] = trace(position, crashed ? 1 : hasWon(position) ? 0 : progress);
  const angle = 90 * (DIRECTIONS.indexOf(moves[0]!) + swing);
  const mood = crashed ? 'dazed' : hasWon(position) ? 'happy' : 'awake';
  return html`<svg
    viewBox="-.5 -.5 ${board.cols} ${board.rows}"
    preserveAspectRatio="none"
    aria-hidden="true"
  >
    ${guard([board], () => (board.map ? drawWalls(board) : nothing))}${ground}
    ${guard([apples], () => apples.map(drawApple))}
    <path class="body" part="snake" d=${path} />
    <path class="spots" d=${position.snake.length > MOST_SPOTS ? '' : path} />
    ${marked.crashed ? drawCrash(marked) : nothing}
    ${heads.map((at) => drawHead(at, angle, mood, showsHead))}
  </svg>`;
}

/** The styles that fit the chequered ground to a board. */
export const checksFor = ({ cols, rows }: Board): string =>
  `--checks:${200 / cols}% ${200 / rows}%`;

export function flashCrash(root: ShadowRoot): void {
  const board = root.querySelector('.board');
  shake(board);
  animate(board, { boxShadow: ['inset 0 0 60px 10px #e33', 'none'] }, 600);
}
