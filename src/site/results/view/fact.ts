import { html, nothing, type TemplateResult } from 'lit';
import type { Localize } from '../../../kit/kernel/localize.js';
import { builderLink } from '../../builder/draft.js';
import { practiceFor, type Fact, type Showing } from '../marking/needs.js';
import { texts } from '../messages.js';
import { factInWords, nameOf, someNames } from '../words.js';

/** Such as `✗ 54, ✗ 48`: what a pupil has answered when they were wrong. */
function wrongAnswersOf({ answers }: Showing, withPrompts: boolean): string {
  const wrong = answers.flatMap(({ question: { isRight, prompt, answer } }) => {
    if (isRight || !answer) return [];
    return withPrompts ? `${prompt} ✗ ${answer}` : `✗ ${answer}`;
  });
  return [...new Set(wrong)].join(', ');
}

/** Whether it was asked backwards too, so that a wrong 6 may be for 56 ÷ 8 as well as for 7 × 8. */
const hasSeveralAnswers = ({ unknownTo }: Fact): boolean =>
  new Set(unknownTo.flatMap(({ answers }) => answers.map(({ question }) => question.expected)))
    .size > 1;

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
  const { unknownTo, askedCount, notAsked } = fact;
  const withPrompts = hasSeveralAnswers(fact);
  const others = notAsked.map((pupil) => nameOf(pupil, localize));
  const names = someNames(others, others.length, localize);
  const renderPupil = (showing: Showing) =>
    html`<li>
      <bdi>${nameOf(showing.pupil, localize)}</bdi>
      ${withAnswers ? html`<small dir="ltr">${wrongAnswersOf(showing, withPrompts)}</small>` : nothing}
    </li>`;
  const summary = unknownTo.length
    ? localize.text(texts.unknownTo, { count: unknownTo.length, asked: askedCount })
    : localize.text(texts.knownToAll, { asked: askedCount });
  return html`<div class="fact">
    <h3 dir="ltr">${factInWords(fact, localize)}</h3>
    <p><span>${summary}</span> ${renderPractice(fact, localize)}</p>
    <div class="who">
      <ul class="names" ?hidden=${!unknownTo.length}>
        ${unknownTo.map(renderPupil)}
      </ul>
      ${names ? html`<span class="help">${localize.text(texts.notAsked, { names })}</span>` : nothing}
    </div>
  </div>`;
}
