import { html, type TemplateResult } from 'lit';
import type { Localize, Match } from '../../../kit/index.js';
import { START } from '../board.js';
import type { AvoidPrimesTypes } from '../game.js';
import { messages } from '../messages.js';
import { nameOf, playerNumber, standing } from '../names.js';
import { isHuman, winner, type Player } from '../position.js';

/** Each player's place at the start, and between them the message that names the winner. */
export function renderPlayers(
  localize: Localize,
  { position, settings }: Match<AvoidPrimesTypes>,
): TemplateResult {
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
      data-name=${isHuman('red', settings) ? localize.text(...nameOf(player)) : localize.text(side)}
    >
      <span>${square === START ? '' : localize.number(square)}</span><i class="pawn"></i>
    </div>`;
  };
  const ending = won && (isHuman(won, settings) ? messages.congratulations : messages.botWins);
  return html`<div class="players">
    ${renderPlayer('green')}
    <div id="msg" class=${won ? `winner_msg_${playerNumber(won)}` : 'no_winner'}>
      <span>${localize.text(ending ?? messages.noWinner)}</span>
    </div>
    ${renderPlayer('red')}
  </div>`;
}
