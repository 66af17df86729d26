import { html, nothing, type LitElement } from 'lit';
import type { Localize } from '../../../core/localize.js';
import type { Match } from '../../../core/match.js';
import type { BackgroundController } from '../../../ui/controllers/background.js';
import type { SheetController } from '../../../ui/controllers/sheet.js';
import type { Frame } from '../../../ui/frame/frame.js';
import { addStyles } from '../../../ui/part-styles.js';
import { button } from '../../../ui/templates.js';
import type { AvoidPrimesTypes } from '../game.js';
import { messages } from '../messages.js';
import { nameOf } from '../names.js';
import { computerPart } from '../parts.js';
import { reviewPart } from './parts.js';

interface Host {
  element: LitElement;
  frame: Frame<AvoidPrimesTypes>;
  sheet: SheetController;
  background: BackgroundController;
}

function showReview(match: Match<AvoidPrimesTypes>, { element, sheet, background }: Host): void {
  // Against the computer, the game has been solved already.
  let hasBegunSolving = match.settings.opponent !== 'human';
  sheet.open(messages.review, (localize) => {
    const review = background.use(reviewPart);
    if (!review) return '…';
    addStyles(element, review.styles);
    if (!hasBegunSolving) background.run(review.solving);
    hasBegunSolving = true;
    return background.isRunning(review.solving) ? '…' : review.renderReview(localize, match);
  });
}

export function renderEndCard(
  localize: Localize,
  match: Match<AvoidPrimesTypes>,
  host: Host,
): unknown {
  const isGraded = match.settings.opponent !== 'human';
  // The grade needs the game solved, and a loaded game can be over before it is.
  if (isGraded && host.background.isRunning(computerPart.get().solving)) return nothing;
  const { winner, arithmetic, success } = match.result!;
  return host.frame.endCard(
    match,
    localize.text(success ? messages.wins : messages.botWins, { player: nameOf(winner) }),
    [
      isGraded && localize.text(messages.graded),
      arithmetic && localize.text(messages.arithmetic, arithmetic),
    ].map((line) => (line ? html`<p>${line}</p>` : nothing)),
    button(localize.text(messages.review), () => showReview(match, host)),
  );
}
