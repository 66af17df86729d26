import { html, nothing, type TemplateResult } from 'lit';
import type { Localize } from '../../../kit/kernel/localize.js';
import { builderLink } from '../../builder/draft.js';
import { practiceFor, type Fact, type Showing } from '../marking/needs.js';
import { texts } from '../messages.js';
import { factInWords, nameOf } from '../words.js';

/** Such as `54, 48`: what a pupil has answered when they were wrong. */
const wrongAnswersOf = ({ answers }: Showing): string =>
  answers.flatMap(({ question }) => (!question.isRight && question.answer) || []).join(', ');

function renderPractice(fact: Fact, localize: Localize): unknown {
  const practice = practiceFor([fact]);
  if (!practice) return nothing;
  const words = { fact: factInWords(fact, localize) };
  return html`<a
    href=${builderLink(practice, localize.text(texts.practiceTitle, words))}
    aria-label="${localize.text(texts.makePractice)}: ${words.fact}"
    >${localize.text(texts.makePractice)}</a
  >`;
}

/** A fact, who does not know it, and a way to make practice for them. */
export function renderFact(
  fact: Fact,
  localize: Localize,
  { withAnswers = false } = {},
): TemplateResult {
  const { unknownTo, askedCount } = fact;
  const renderPupil = (showing: Showing) =>
    html`<li>
      <bdi>${nameOf(showing.pupil, localize)}</bdi>
      ${withAnswers ? html`<small dir="ltr">✗ ${wrongAnswersOf(showing)}</small>` : nothing}
    </li>`;
  const summary = unknownTo.length
    ? localize.text(texts.unknownTo, { count: unknownTo.length, asked: askedCount })
    : localize.text(texts.knownToAll, { asked: askedCount });
  return html`<div class="fact">
    <h3 dir="ltr">${factInWords(fact, localize)}</h3>
    <p><span>${summary}</span> ${renderPractice(fact, localize)}</p>
    <ul class="names" ?hidden=${!unknownTo.length}>
      ${unknownTo.map(renderPupil)}
    </ul>
  </div>`;
}
