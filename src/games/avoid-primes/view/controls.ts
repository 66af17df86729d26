import { html, nothing, type TemplateResult } from 'lit';
import type { Localize, Match, Turn } from '../../../kit/index.js';
import { OPERATORS, START, type Operator } from '../board.js';
import type { AvoidPrimesTypes } from '../game.js';
import { messages } from '../messages.js';
import { describeTurn, nameOf, SIGNS, standing } from '../narration.js';
import { hasComputer, isHuman, playerNumber, winner, type Player } from '../position.js';
import type * as Assist from './assist.js';

type PrimesMatch = Match<AvoidPrimesTypes>;

/** What a question puts in place of Roll and of the operators. */
export interface QuestionControls {
  /** Between the dice. */
  sign?: string;
  field: unknown;
  buttons: unknown;
}

/** A field's listener for keys. There is no form, because a sandboxed frame never submits one. */
export const onEnter = (submit: (field: HTMLInputElement) => void) => (event: KeyboardEvent) => {
  if (event.key !== 'Enter') return;
  // An answer moves the focus to a button, which this same key press would go on to click.
  event.preventDefault();
  if (!event.repeat) submit(event.target as HTMLInputElement);
};

interface Controls {
  /** The last two turns, the latest first. */
  turns: readonly Turn<AvoidPrimesTypes>[];
  assist: typeof Assist | undefined;
  question: QuestionControls | undefined;
  hasFallenShort: boolean;
  roll: () => void;
  operate: (operator: Operator) => void;
}

/** The computer does not wait for a slow reader, so the turn that has left the status stays here. */
const renderEarlierTurn = (localize: Localize, turn: Turn<AvoidPrimesTypes> | undefined) =>
  html`<p class="earlier" part="earlier">
    ${turn && html`<b class=${turn.before.turn}>${localize.text(...nameOf(turn.before.turn))}</b> ${describeTurn(localize, turn)}`}
  </p>`;

function describeEnding(
  localize: Localize,
  { position, settings }: PrimesMatch,
  hasFallenShort: boolean,
): string {
  const won = winner(position);
  if (!won) return localize.text(messages.noWinner);
  if (!isHuman(won, settings)) return localize.text(messages.botWins);
  const ending = hasFallenShort ? messages.wins : messages.congratulations;
  return localize.text(ending, { player: nameOf(won) });
}

/** Each player's place at the start, and between them the message that names the winner. */
function renderPlayers(localize: Localize, match: PrimesMatch, hasFallenShort: boolean) {
  const { position, settings } = match;
  const won = winner(position);
  const renderPlayer = (player: Player) => {
    const square = position.positions[player];
    const side = player === 'green' ? messages.you : messages.bot;
    return html`<div
      id="start_player_${playerNumber(player)}"
      class="${square === START ? 'filled' : 'empty'} ${player}"
      role="group"
      aria-label=${standing(localize, player, square)}
      aria-current=${player === (won ?? position.turn)}
      data-name=${localize.text(hasComputer(settings) ? side : messages[player])}
    >
      <span>${square === START ? '' : localize.number(square)}</span><i class="pawn"></i>
    </div>`;
  };
  return html`<div class="players">
    ${renderPlayer('green')}
    <div id="msg" class=${won ? `winner_msg_${playerNumber(won)}` : 'no_winner'}>
      <span>${describeEnding(localize, match, hasFallenShort)}</span>
    </div>
    ${renderPlayer('red')}
  </div>`;
}

export function renderControls(
  localize: Localize,
  match: PrimesMatch,
  { turns, assist, question, hasFallenShort, roll, operate }: Controls,
): TemplateResult {
  const { dice } = match.position;
  const isWaiting = match.isOver || match.isComputersTurn;
  const renderDie = (id: string, face: number | undefined) =>
    html`<div id=${id} class="dice" part="die">
      <span>${face === undefined ? '?' : localize.number(face)}</span>
    </div>`;
  const renderOperator = (operator: Operator) => {
    const preview = assist?.preview(operator, match, localize);
    return html`<button
      id=${operator}
      class="operator next"
      part="button operator ${operator}"
      aria-label=${localize.text(messages[operator]) + (preview ? `: ${preview.full}` : '')}
      data-landing=${preview?.brief}
      ?disabled=${isWaiting || !dice || !!match.position.question}
      @click=${() => operate(operator)}
    >
      ${SIGNS[operator]}
    </button>`;
  };
  return html`${hasComputer(match.settings) ? renderEarlierTurn(localize, turns[dice ? 0 : 1]) : nothing}
    ${renderPlayers(localize, match, hasFallenShort)}
    <div class="row throw">
      ${renderDie('first_die', dice?.[0])}<b ?hidden=${!match.settings.practice}
        >${question?.sign}</b
      >${renderDie('second_die', dice?.[1])}
      <button
        id="roll"
        class="primary next ${question ? 'replaced' : ''}"
        part="button roll primary"
        ?disabled=${isWaiting || !!dice}
        @click=${roll}
      >
        ${localize.text(messages.roll)}
      </button>
      ${question?.field}
    </div>
    <div class="row operators" ?hidden=${!!question}>${OPERATORS.map(renderOperator)}</div>
    ${question?.buttons}`;
}
