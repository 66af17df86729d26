import { html, nothing, type TemplateResult } from 'lit';
import { animate, range, type Localize, type Match } from '../../../kit/index.js';
import { GOAL, isPrime, START } from '../board.js';
import type { AvoidPrimesTypes } from '../game.js';
import { playerNumber, standings } from '../names.js';
import { PLAYERS, type Position } from '../position.js';
import type * as Assist from './assist.js';

const TRAVEL_MS = 450;

export function renderSquares(
  localize: Localize,
  match: Match<AvoidPrimesTypes>,
  assist: typeof Assist | undefined,
): TemplateResult {
  const { positions } = match.position;
  const renderSquare = (square: number) => {
    const owner = PLAYERS.find((player) => positions[player] === square);
    const isShaded = (square + Math.ceil(square / 10)) % 2;
    const kind = assist && isPrime(square) ? 'prime' : isShaded ? 'shaded' : '';
    // prettier-ignore
    return html`<div class="${kind}${owner ? ' taken' : ''}" data-signs=${assist?.signsOn(square, match) || nothing}><span>${localize.number(square)}</span><span class="pawn${owner ? ` player_${playerNumber(owner)}` : ''}"></span></div>`;
  };
  return html`<div
    class="board"
    part="board"
    role="img"
    aria-label=${standings(localize, positions)}
  >
    <div id="board">${range(GOAL).map((i) => renderSquare(i + 1))}</div>
  </div>`;
}

/** Slides each pawn that moved from where it stood, to its square or back to its place in the panel. */
export function animatePawns(root: ParentNode, before: Position, after: Position): void {
  for (const player of PLAYERS) {
    const [from, to] = [before, after].map(({ positions }) =>
      root.querySelector(
        positions[player] === START
          ? `#start_player_${playerNumber(player)} .pawn`
          : `#board > :nth-child(${positions[player]})`,
      ),
    ) as [Element, Element];
    if (from === to) continue;
    const start = from.getBoundingClientRect();
    const end = to.getBoundingClientRect();
    const translate = [`${start.x - end.x}px ${start.y - end.y}px`, '0 0'];
    // A captured pawn leaves once the other has arrived.
    const delay = player === before.turn ? 0 : TRAVEL_MS;
    animate(to.lastElementChild ?? to, { translate, scale: [1, 1.5, 1] }, TRAVEL_MS, delay);
  }
}
