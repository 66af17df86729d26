import { html, nothing, type TemplateResult } from 'lit';
import { common } from '../../kit/kernel/messages.js';
import type { Question } from '../../kit/kernel/questions.js';
import { messages } from '../messages.js';
import { markOf } from '../plan.js';
import { nameOf, stageOf, verdictOf, wordMark, type LessonView } from './advice.js';

/** What is offered for a step that could earn more. */
const ACTIONS = {
  stepNotBegun: common.start,
  stepBegun: messages.goOn,
  stepDone: messages.tryAgain,
};

const renderMissed = ({ localize }: LessonView, { prompt, answer, expected }: Question) =>
  html`<li>
    <bdi>${prompt}</bdi>
    ${answer && html`<div>${localize.text(messages.yourAnswer)} <bdi>${answer}</bdi></div>`}
    ${expected && html`<div>${localize.text(messages.rightAnswer)} <bdi>${expected}</bdi></div>`}
  </li>`;

function renderAction(view: LessonView, place: number) {
  const { localize, session } = view;
  const player = session.players[place];
  if (!player || !(session.canImprove(place) || player.isAdaptive)) return nothing;
  const isOver = player.stage === 'over';
  const stage = stageOf(view, place);
  const again = player.isAdaptive ? messages.practiseAgain : messages.tryAgain;
  const action = localize.text(isOver || stage === 'stepDone' ? again : ACTIONS[stage]);
  const play = () => {
    if (isOver) player.element.newGame();
    view.show(place);
  };
  return html`<button
    part="button play-step"
    aria-label="${action}. ${nameOf(view, place)}"
    @click=${play}
  >
    ${action}
  </button>`;
}

function renderRow(view: LessonView, place: number, missed: readonly Question[]) {
  const { localize, plan, earned } = view;
  const { game, score } = earned.steps[place]!;
  if (!game) return nothing;
  const minimum = plan.games[place]?.minimum;
  const facts = [
    localize.text(messages[stageOf(view, place)]),
    minimum && localize.text(messages.minimumIs, { percent: wordMark(localize, minimum) }),
  ];
  return html`<li>
    <p><b>${nameOf(view, place)}</b>${facts.filter(Boolean).join(' · ')}</p>
    <b>${score === null ? nothing : localize.score(score, markOf(plan, place))}</b>
    ${renderAction(view, place)}
    ${
      missed.length && score !== 1
        ? html`<details open>
            <summary>${localize.text(messages.worthAnotherLook)}</summary>
            <ul>
              ${missed.map((question) => renderMissed(view, question))}
            </ul>
          </details>`
        : nothing
    }
  </li>`;
}

/** The verdict and the page's own ending come first, so that a phone shows them with no scrolling. */
export function renderSummary(view: LessonView): TemplateResult {
  const { localize, session, plan, earned } = view;
  const missed = session.questions().filter(({ isRight }) => !isRight);
  const missedIn = (place: number) => {
    const asked = plan.games[place];
    // The next try sets the same task, so a right program would only have to be copied.
    const isSecret = asked?.game.workLength?.(asked.settings);
    // Adaptive practice asks a missed question again.
    return missed
      .filter(({ step }) => step === place)
      .filter(({ id }, i, all) => all.findIndex((other) => other.id === id) === i)
      .map((question) => (isSecret ? { ...question, expected: '' } : question));
  };
  return html`<strong>${localize.text(messages.summary)}</strong>
    <p class="verdict" id="verdict">${verdictOf(view)}</p>
    <slot name="end"></slot>
    <ol>
      ${earned.steps.map((_, place) => renderRow(view, place, missedIn(place)))}
    </ol>`;
}
