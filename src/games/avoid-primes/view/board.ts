import { html, nothing, type TemplateResult } from 'lit';
import { animate, range, type Localize, type Match } from '../../../kit/index.js';
import { GOAL, isPrime, START } from '../board.js';
import type { AvoidPrimesTypes } from '../game.js';
import { messages } from '../messages.js';
import { arithmetic, standings } from '../narration.js';
import { playerNumber, PLAYERS, type Position } from '../position.js';
import { proofOf } from '../proof.js';
import type * as Assist from './assist.js';

const TRAVEL_MS = 450;

/** Whether the board marks a square as prime. Under `prove`, it shows only what has been proved. */
const isMarkedPrime = (square: number, { position, settings }: Match<AvoidPrimesTypes>): boolean =>
  isPrime(square) && (settings.prove ? position.proved.includes(square) : settings.assist);

function describeBoard(localize: Localize, { positions, proved }: Position): string {
  const primes = proved.filter(isPrime).sort((a, b) => a - b);
  const places = standings(localize, positions);
  if (!primes.length) return places;
  const squares = localize.list(primes.map((prime) => localize.number(prime)));
  return `${places}. ${localize.text(messages.provedPrimes, { squares })}`;
}

interface BoardOptions {
  assist: typeof Assist | undefined;
  /** It lies on top of the squares. */
  picture: unknown;
  /** A sheet makes the squares inert, which takes longer than drawing it, unless they are already. */
  isInert: boolean;
}

export function renderBoard(
  localize: Localize,
  match: Match<AvoidPrimesTypes>,
  { assist, picture, isInert }: BoardOptions,
): TemplateResult {
  const { positions, proved, question } = match.position;
  const renderSquare = (square: number) => {
    const owner = PLAYERS.find((player) => positions[player] === square);
    const isProved = proved.includes(square);
    const states = [
      square === GOAL && 'goal',
      owner && 'taken',
      isMarkedPrime(square, match) && 'prime',
      isProved && 'proved',
      square === question && 'asked',
    ]
      .filter(Boolean)
      .join(' ');
    const shade = (square + Math.ceil(square / 10)) % 2 ? 'shaded' : '';
    const factor = isProved && proofOf(square);
    const factors = factor ? arithmetic(localize, factor, '×', square / factor) : nothing;
    // prettier-ignore
    return html`<div class="${shade} ${states}" part="square ${states}" data-signs=${assist?.signsOn(square, match) || nothing} data-factors=${factors}><span>${localize.number(square)}</span><span class="pawn${owner ? ` player_${playerNumber(owner)}` : ''}"></span></div>`;
  };
  return html`<div
    class="board"
    part="board"
    role="img"
    aria-label=${describeBoard(localize, match.position)}
  >
    <div id="board" ?inert=${isInert}>${range(GOAL).map((i) => renderSquare(i + 1))}</div>
    ${picture}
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
