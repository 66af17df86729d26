import { html, nothing } from 'lit';
import { button, type Kit, type Match } from '../../../kit/index.js';
import { solving } from '../chances.js';
import type { AvoidPrimesTypes } from '../game.js';
import { messages } from '../messages.js';
import { nameOf } from '../names.js';
import { lazyReview } from './lazy.js';

function showReview(
  match: Match<AvoidPrimesTypes>,
  { sheet, background }: Kit<AvoidPrimesTypes>,
): void {
  // Against the computer, the game has been solved already.
  let hasBegunSolving = match.settings.opponent !== 'human';
  sheet.open(messages.review, (localize) => {
    const review = background.use(lazyReview);
    if (!review) return '…';
    if (!hasBegunSolving) background.run(solving);
    hasBegunSolving = true;
    return background.isRunning(solving) ? '…' : review.renderReview(localize, match);
  });
}

export function renderEndCard(kit: Kit<AvoidPrimesTypes>, match: Match<AvoidPrimesTypes>): unknown {
  const { localize } = kit;
  const isGraded = match.settings.opponent !== 'human';
  // The grade needs the game solved, and a loaded game can be over before it is.
  if (isGraded && kit.background.isRunning(solving)) return nothing;
  const { winner, arithmetic, success } = match.result!;
  return kit.frame.endCard(
    match,
    localize.text(success ? messages.wins : messages.botWins, { player: nameOf(winner) }),
    [
      isGraded && localize.text(messages.graded),
      arithmetic && localize.text(messages.arithmetic, arithmetic),
    ].map((line) => (line ? html`<p>${line}</p>` : nothing)),
    button(localize.text(messages.review), () => showReview(match, kit)),
  );
}
