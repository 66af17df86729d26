import { html, nothing } from 'lit';
import type { Localize } from '../../../core/localize.js';
import type { Match } from '../../../core/match.js';
import type { Frame } from '../../../ui/frame/frame.js';
import { button } from '../../../ui/templates.js';
import type { AvoidPrimesTypes } from '../game.js';
import { messages } from '../messages.js';
import { nameOf } from './names.js';

export function renderEndCard(
  localize: Localize,
  match: Match<AvoidPrimesTypes>,
  frame: Frame<AvoidPrimesTypes>,
  showReview: () => void,
): unknown {
  const { winner, arithmetic, success } = match.result!;
  return frame.endCard(
    match,
    localize.text(success ? messages.wins : messages.botWins, { player: nameOf(winner) }),
    [
      match.settings.opponent !== 'human' && localize.text(messages.graded),
      arithmetic && localize.text(messages.arithmetic, arithmetic),
    ].map((line) => (line ? html`<p>${line}</p>` : nothing)),
    button(localize.text(messages.review), showReview),
  );
}
