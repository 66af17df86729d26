import { html, type TemplateResult } from 'lit';
import { range } from '../../../core/lists.js';
import { animate } from '../../../ui/motion.js';
import type { Localize } from '../../../core/localize.js';
import { calculate, GOAL, isPrime, OPERATORS, START } from '../board.js';
import { PLAYERS, type Player, type Position } from '../game.js';
import type { Settings } from '../settings.js';
import { SIGNS, standing } from './narration.js';

const TRAVEL_MS = 450;

/** The number in the markup that graders of the game rely on: green is 1 and red is 2. */
export const playerNumber = (player: Player): number => PLAYERS.indexOf(player) + 1;

export const showsLandings = ({ dice }: Position, { assist, practice }: Settings): boolean =>
  !!dice && assist && !practice;

export function renderSquares(
  localize: Localize,
  position: Position,
  settings: Settings,
): TemplateResult {
  const { positions, turn, dice } = position;
  const previews = showsLandings(position, settings) ? OPERATORS : [];
  const renderSquare = (square: number) => {
    const owner = PLAYERS.find((player) => positions[player] === square);
    const signs = previews
      .filter((operator) => calculate(dice!, operator) === square - positions[turn])
      .map((operator) => SIGNS[operator]);
    const isShaded = (square + Math.ceil(square / 10)) % 2;
    const kind = settings.assist && isPrime(square) ? 'prime' : isShaded ? 'shaded' : '';
    // prettier-ignore
    return html`<div class="${kind}${owner ? ' taken' : ''}" data-signs=${signs.join('')}><span>${localize.number(square)}</span><span class="pawn${owner ? ` player_${playerNumber(owner)}` : ''}"></span></div>`;
  };
  const label = PLAYERS.map((player) => standing(localize, position, player)).join('. ');
  return html`<div class="board" part="board" role="img" aria-label=${label}>
    <div id="board">${range(GOAL).map((i) => renderSquare(i + 1))}</div>
  </div>`;
}

/** Slides each pawn that moved from where it stood, to its square or back to its place in the panel. */
export function animatePawns(root: ParentNode, before: Position, after: Position): void {
  for (const player of PLAYERS) {
    const [from, to] = [before, after].map(({ positions }) => {
      const square = positions[player];
      return square === START
        ? root.querySelector(`#start_player_${playerNumber(player)} .pawn`)
        : root.querySelector(`#board > :nth-child(${square}) .pawn`);
    }) as [Element, Element];
    if (from === to) continue;
    const start = from.getBoundingClientRect();
    const end = to.getBoundingClientRect();
    const translate = [`${start.x - end.x}px ${start.y - end.y}px`, '0 0'];
    // A captured pawn leaves once the other has arrived.
    animate(
      to,
      { translate, scale: [1, 1.5, 1] },
      TRAVEL_MS,
      player === before.turn ? 0 : TRAVEL_MS,
    );
  }
}
