// What one assignment shows of a class: the spread of its scores, and the questions most missed.
import { html, nothing, type TemplateResult } from 'lit';
import type { Localize } from '../../../kit/kernel/localize.js';
import { builderLink } from '../../builder/draft.js';
import { followUpsOf, missedIn, spreadOf, type Missed } from '../marking/analysis.js';
import type { Entry } from '../marking/markbook.js';
import { texts } from '../messages.js';

const MAX_MISSED_SHOWN = 10;
/** In characters. Questions as short as `7 × 8 = ?` stand side by side. */
const MAX_SHORT_PROMPT = 16;

export function renderSpread(entries: readonly Entry[], localize: Localize): unknown {
  const spread = spreadOf(entries, localize);
  if (!spread) return nothing;
  const { lowest, median, highest, bands } = spread;
  const most = Math.max(...bands.map(({ count }) => count));
  return html`<div class="sheet">
    <h3>${localize.text(texts.spread)}</h3>
    <dl class="spread">
      ${bands.map(
        ({ label, count }) =>
          html`<dt>${label}</dt>
            <dd .style=${`--share: ${count / most}`}>${localize.number(count)}</dd>`,
      )}
    </dl>
    <p class="help">${localize.text(texts.spreadFigures, { lowest, median, highest })}</p>
  </div>`;
}

function renderQuestion(missed: Missed, localize: Localize): TemplateResult {
  const { asked, count, wrong, wrongAnswers } = missed;
  const { prompt, expected } = asked.question;
  const renderAnswer = (answer: string) =>
    html`<bdi class="answer" title=${answer}>${answer}</bdi>`;
  const renderWrong = ({ answer, count }: Missed['wrongAnswers'][number]) =>
    html`<dd class="wrong">
      ✗ ${renderAnswer(answer)}
      ${count > 1 ? html`<small>(${localize.number(count)})</small>` : nothing}
    </dd>`;
  return html`<li>
    <b><bdi>${prompt}</bdi></b>
    <span class="help">${localize.text(texts.wrongOf, { wrong, count })}</span>
    <dl>
      <dt class="unseen">${localize.text(texts.rightAnswer)}</dt>
      <dd class="right">✓ ${renderAnswer(expected)}</dd>
      ${wrongAnswers.length ? html`<dt class="unseen">${localize.text(texts.wrongAnswers)}</dt>` : nothing}
      ${wrongAnswers.map(renderWrong)}
    </dl>
  </li>`;
}

/** Questions from several games make a lesson. */
function renderFollowUp(missed: readonly Missed[], localize: Localize): unknown {
  const [first, ...others] = followUpsOf(missed);
  if (!first) return nothing;
  const title = localize.text(texts.followUpTitle);
  const steps = [first, ...others].map(({ tag, attributes }) => ({ game: tag, attributes }));
  const link = others.length
    ? builderLink({ lesson: { title, steps } })
    : builderLink(first, title);
  return html`<p class="row">
    <a class="button primary" href=${link}>${localize.text(texts.followUp)}</a>
    <span class="help">${localize.text(texts.followUpHelp)}</span>
  </p>`;
}

export function renderMissed(entries: readonly Entry[], localize: Localize): TemplateResult {
  const missed = missedIn(entries);
  const shown = missed.slice(0, MAX_MISSED_SHOWN);
  const areShort = shown.every(({ asked }) => asked.question.prompt.length <= MAX_SHORT_PROMPT);
  return html`<div class="sheet">
    <h3>${localize.text(texts.mostMissed)}</h3>
    ${
      missed.length
        ? html`<ol class="missed ${areShort ? 'short' : ''}">
              ${shown.map((one) => renderQuestion(one, localize))}
            </ol>
            ${renderFollowUp(missed, localize)}`
        : html`<p>${localize.text(texts.noneMissed)}</p>`
    }
  </div>`;
}
