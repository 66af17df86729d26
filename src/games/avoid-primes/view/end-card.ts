import { html, nothing } from 'lit';
import { button, Lazy, type Kit, type Localize, type Match } from '../../../kit/index.js';
import { solving } from '../chances.js';
import { scoreOfChoices, type AvoidPrimesTypes } from '../game.js';
import { messages } from '../messages.js';
import { nameOf } from '../narration.js';
import { hasComputer } from '../position.js';

type PrimesMatch = Match<AvoidPrimesTypes>;

const lazyReview = new Lazy(() => import('./review.js'));

function showReview(match: PrimesMatch, { sheet, background, frame }: Kit<AvoidPrimesTypes>): void {
  // Even where the game has been solved, this takes a task, in which the empty sheet is painted.
  background.run(solving);
  sheet.open(messages.review, (localize) => {
    const review = background.use(lazyReview);
    const isReady = review && !background.isRunning(solving);
    return isReady ? review.renderReview(localize, match, frame.hasFallenShort) : '…';
  });
}

/** A line for each thing that the score is made of. */
function explainScore(localize: Localize, { position, settings, result }: PrimesMatch): string[] {
  const { arithmetic, proofs } = result!;
  const isGraded = hasComputer(settings);
  if (isGraded && !arithmetic && !proofs) return [localize.text(messages.graded)];
  const parts = [
    isGraded &&
      localize.text(messages.choices, { percent: localize.score(scoreOfChoices(position)) }),
    arithmetic && localize.text(messages.arithmetic, arithmetic),
    proofs && localize.text(messages.proofs, proofs),
  ].filter((line) => typeof line === 'string');
  return parts.length > 1 ? [...parts, localize.text(messages.multiplied)] : parts;
}

export function renderEndCard(kit: Kit<AvoidPrimesTypes>, match: PrimesMatch): unknown {
  const { localize } = kit;
  // The grade needs the game solved, and a loaded game can be over before it is.
  if (hasComputer(match.settings) && kit.background.isRunning(solving)) return nothing;
  const { winner, success } = match.result!;
  return kit.frame.endCard(
    match,
    localize.text(success ? messages.wins : messages.botWins, { player: nameOf(winner) }),
    explainScore(localize, match).map((line) => html`<p>${line}</p>`),
    button(localize.text(messages.review), () => showReview(match, kit), { name: 'review' }),
  );
}
