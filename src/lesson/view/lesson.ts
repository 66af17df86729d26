import { html, nothing, type TemplateResult } from 'lit';
import { hosted } from '../../kit/element/hosted.js';
import { icon } from '../../kit/frame/buttons.js';
import { range } from '../../kit/kernel/data.js';
import { reaches } from '../../kit/kernel/grading.js';
import type { Localize } from '../../kit/kernel/localize.js';
import { common } from '../../kit/kernel/messages.js';
import type { Problem } from '../../kit/kernel/problem.js';
import type { Question } from '../../kit/kernel/questions.js';
import { messages } from '../messages.js';
import type { LessonScore } from '../progress.js';
import type { LessonSession } from '../session.js';

const ICON_DONE = 'M5 12.5l4.5 4.5L19 7.5';
const ICON_SUMMARY = 'M6 21V4h12l-3 4.5 3 4.5H6';

/** What the summary offers for a step that could earn more. */
const ACTIONS = {
  stepNotBegun: common.start,
  stepBegun: messages.goOn,
  stepDone: messages.tryAgain,
};

interface Look {
  localize: Localize;
  theme: string | null;
}

interface LessonView {
  session: LessonSession;
  standing: LessonScore;
  passMark: number | null;
  /** A step, or the number of steps for the summary. */
  shown: number;
  show(place: number): void;
}

const box = ({ localize, theme }: Look, part: string, content: unknown) =>
  html`<div
    class="frame ${theme ?? ''}"
    part=${part}
    lang=${localize.locale}
    dir=${localize.direction}
  >
    ${content}
  </div>`;

export const renderError = (look: Look, { phrase }: Problem): TemplateResult =>
  box(look, 'error', html`<p class="error" role="alert">${look.localize.text(...phrase)}</p>`);

/** A score that falls short of the pass mark is never rounded up to it. */
function percentOf(localize: Localize, { passMark }: LessonView, score: number): string {
  const isMisleading = !reaches(score, passMark) && Math.round(100 * score) >= passMark!;
  return isMisleading
    ? localize.percent(Math.floor(1000 * score) / 1000, 1)
    : localize.percent(score);
}

const nameOf = (localize: Localize, { session }: LessonView, place: number) =>
  localize.text(messages.stepNamed, {
    step: place + 1,
    name: session.players[place]?.title ?? [messages.reading],
  });

function stageOf({ session, standing }: LessonView, place: number) {
  const step = standing.steps[place]!;
  if (step.done) return 'stepDone';
  const game = session.players[place]?.element;
  const match = game && hosted(game).match;
  return step.score || (match && match.stage !== 'dealt') ? 'stepBegun' : 'stepNotBegun';
}

function renderProgress(localize: Localize, view: LessonView) {
  const { session, standing, passMark, shown, show } = view;
  const count = session.steps.length;
  const score = standing.score;
  const stop = (place: number) => {
    const stage = place < count ? stageOf(view, place) : undefined;
    const label = stage
      ? `${nameOf(localize, view, place)}. ${localize.text(messages[stage])}`
      : localize.text(messages.summary);
    return html`<button
      part="button"
      class=${stage ?? nothing}
      title=${label}
      aria-label=${label}
      aria-current=${place === shown ? 'step' : nothing}
      @click=${() => show(place)}
    >
      ${stage ? localize.number(place + 1) : icon(ICON_SUMMARY)}
      ${stage === 'stepDone' ? icon(ICON_DONE) : nothing}
    </button>`;
  };
  return html`<div class="stops" role="group" aria-label=${localize.text(messages.steps)}>
      ${range(count + 1).map(stop)}
    </div>
    ${
      score === null
        ? nothing
        : html`<p class="score" .style=${`--score:${score};--mark:${passMark ?? -9}`}>
            <b
              >${localize.text(messages.scoreSoFar, { percent: percentOf(localize, view, score) })}</b
            >
            ${passMark ? html`<span>${localize.text(messages.passMark, { percent: localize.percent(passMark / 100, +!!(passMark % 1)) })}</span>` : nothing}
          </p>`
    }`;
}

function verdictOf(localize: Localize, view: LessonView): string {
  const { standing, passMark } = view;
  const { result, steps } = standing;
  const count = steps.filter(({ game, done }) => game && !done).length;
  if (!result) return count ? localize.text(messages.stepsLeft, { count }) : '';
  if (result.score === null) return localize.text(messages.lessonDone);
  const mark = result.success ? messages.markReached : messages.markMissed;
  const score = localize.text(common.score, { percent: percentOf(localize, view, result.score) });
  return `${localize.text(passMark ? mark : messages.lessonDone)} ${score}`;
}

const renderMissed = (localize: Localize, { prompt, answer }: Question) =>
  html`<li>
    <bdi>${prompt}</bdi>
    ${answer && html`<div>${localize.text(messages.yourAnswer)} <bdi>${answer}</bdi></div>`}
  </li>`;

function renderSummary(localize: Localize, view: LessonView) {
  const { session, standing, show } = view;
  const missed = session.questions().filter(({ isRight }) => !isRight);
  const rows = standing.steps.map(({ game, done, score }, place) => {
    if (!game) return nothing;
    const { element } = session.players[place]!;
    const name = nameOf(localize, view, place);
    const canImprove = !done || (score ?? 1) < 1;
    const isOver = hosted(element).match?.isOver;
    const stage = stageOf(view, place);
    const action = localize.text(isOver ? messages.tryAgain : ACTIONS[stage]);
    const play = () => {
      if (isOver) element.newGame();
      show(place);
    };
    const own = missed.filter(({ step }) => step === place && canImprove);
    return html`<li>
      <p><b>${name}</b>${localize.text(messages[stage])}</p>
      <b>${score === null ? nothing : percentOf(localize, view, score)}</b>
      ${canImprove ? html`<button part="button" aria-label="${action}. ${name}" @click=${play}>${action}</button>` : nothing}
      ${
        own.length
          ? html`<details open>
              <summary>${localize.text(messages.worthAnotherLook)}</summary>
              <ul>
                ${own.map((question) => renderMissed(localize, question))}
              </ul>
            </details>`
          : nothing
      }
    </li>`;
  });
  return html`<strong>${localize.text(messages.summary)}</strong>
    <ol>
      ${rows}
    </ol>`;
}

export function renderLesson(look: Look, view: LessonView): TemplateResult {
  const { localize } = look;
  const { session, standing, shown, show } = view;
  const count = session.steps.length;
  const isSummary = shown === count;
  const hasEnded = isSummary || !!standing.result;
  const label = isSummary
    ? localize.text(messages.summary)
    : localize.text(messages.stepOf, { step: shown + 1, count });
  const next = localize.text(shown + 1 === count ? messages.summary : messages.nextStep);
  // Naming its step makes it another button to the guard against double taps.
  const turn = (place: number, text: string, isPrimary = false) =>
    html`<button
      part="button"
      class=${isPrimary ? 'primary' : nothing}
      value=${place}
      ?disabled=${place < 0 || place > count}
      @click=${() => show(place)}
    >
      ${text}
    </button>`;
  return html`${box(look, 'progress', renderProgress(localize, view))}
    <div class="shown" role="group" tabindex="-1" aria-label=${label}>
      ${isSummary ? box(look, 'summary', renderSummary(localize, view)) : html`<slot></slot>`}
    </div>
    ${box(
      look,
      'footer',
      html`<p role="status">${hasEnded ? verdictOf(localize, view) : nothing}</p>
        <slot name="end" ?hidden=${!hasEnded}></slot>
        <div class="turn">
          ${turn(shown - 1, localize.text(messages.previousStep))}
          <span>${isSummary ? nothing : label}</span>
          ${turn(shown + 1, next, standing.steps[shown]?.done)}
        </div>`,
    )}`;
}
