import { html, nothing, type TemplateResult } from 'lit';
import { button, icon } from '../../kit/frame/buttons.js';
import { range } from '../../kit/kernel/data.js';
import { today, type Day } from '../../kit/kernel/days.js';
import type { Localize } from '../../kit/kernel/localize.js';
import type { Problem } from '../../kit/kernel/problem.js';
import { inWords } from '../../kit/kernel/schedule.js';
import { messages } from '../messages.js';
import { nameOf, stageOf, verdictOf, wordMark, type LessonView } from './advice.js';
import { renderSummary } from './summary.js';

const ICON_DONE = 'M5 12.5l4.5 4.5L19 7.5';
const ICON_SUMMARY = 'M6 21V4h12l-3 4.5 3 4.5H6';

export interface BoxOptions {
  localize: Localize;
  theme: string | null;
  isDisabled: boolean;
}

const box = ({ localize, theme, isDisabled }: BoxOptions, part: string, content: unknown) =>
  html`<div
    class="frame ${theme ?? ''}"
    part=${part}
    lang=${localize.locale}
    dir=${localize.direction}
    ?inert=${isDisabled}
  >
    ${content}
  </div>`;

export const renderError = (options: BoxOptions, { phrase }: Problem): TemplateResult =>
  box(
    options,
    'error',
    html`<p class="error" role="alert">${options.localize.text(...phrase)}</p>`,
  );

function renderStop(view: LessonView, place: number) {
  const { localize, session, shown } = view;
  const stage = place < session.steps.length ? stageOf(view, place) : undefined;
  const label = stage
    ? `${nameOf(view, place)}. ${localize.text(messages[stage])}`
    : localize.text(messages.summary);
  const parts = [
    'button',
    stage ? 'step' : 'to-summary',
    stage === 'stepDone' && 'done',
    place === shown && 'current',
  ];
  return html`<button
    part=${parts.filter(Boolean).join(' ')}
    class=${stage ?? nothing}
    title=${label}
    aria-label=${label}
    aria-current=${place === shown ? 'step' : nothing}
    @click=${() => view.show(place)}
  >
    ${stage ? localize.number(place + 1) : icon(ICON_SUMMARY)}
    ${stage === 'stepDone' ? icon(ICON_DONE) : nothing}
  </button>`;
}

function renderScore({ localize, plan, earned: { score }, shown }: LessonView) {
  if (score === null) return nothing;
  const { passMark } = plan;
  const minimum = plan.games[shown]?.minimum;
  return html`<p class="score" .style=${`--score:${score};--mark:${passMark ?? -9}`}>
    <b>${localize.text(messages.scoreSoFar, { percent: localize.score(score, passMark) })}</b>
    ${passMark ? html`<span>${localize.text(messages.passMark, { percent: wordMark(localize, passMark) })}</span>` : nothing}
    ${minimum ? html`<span class="minimum">${localize.text(messages.stepNamed, { step: shown + 1, name: [messages.minimumIs, { percent: wordMark(localize, minimum) }] })}</span>` : nothing}
  </p>`;
}

/** A daily lesson's way to today's, or back to an earlier day's. */
function renderOtherDay({ localize, session }: LessonView, openDay: (day: Day) => void) {
  const other = session.otherDay;
  if (!other) return nothing;
  const { day, isFinished } = other;
  const earlier = isFinished ? messages.lessonOfDay : messages.unfinishedLesson;
  const label = localize.text(day === today() ? messages.todaysLesson : earlier, {
    date: inWords(day),
  });
  return html`<div class="other-day">${button(label, () => openDay(day), { name: 'day' })}</div>`;
}

function renderTurns(view: LessonView, label: string) {
  const { localize, session, earned, shown } = view;
  const count = session.steps.length;
  const stage = session.players[shown]?.stage;
  // A game under way has a Next of its own, and one that has ended has its own main button.
  const isWayOn = !!earned.steps[shown]?.done && stage !== 'begun';
  const forward = isWayOn || shown === count ? messages.nextStep : messages.skipStep;
  // Naming its step makes it another button to the guard against double taps.
  const turn = (place: number, name: string, text: string, isPrimary = false) =>
    html`<button
      part="button ${name}${isPrimary ? ' primary' : ''}"
      class=${isPrimary ? 'primary' : nothing}
      value=${place}
      ?disabled=${place < 0 || place > count}
      @click=${() => view.show(place)}
    >
      ${text}
    </button>`;
  const next = localize.text(shown + 1 === count ? messages.summary : forward);
  return html`<div class="turn">
    ${turn(shown - 1, 'back', localize.text(messages.previousStep))}
    <span>${label}</span>
    ${turn(shown + 1, 'next', next, isWayOn && stage !== 'over')}
  </div>`;
}

export function renderLesson(
  options: BoxOptions,
  view: LessonView,
  openDay: (day: Day) => void,
): TemplateResult {
  const { localize, session, plan, earned, shown } = view;
  const count = session.steps.length;
  const isSummary = shown === count;
  const label = isSummary ? '' : localize.text(messages.stepOf, { step: shown + 1, count });
  const verdict = earned.result && !isSummary ? verdictOf(view) : '';
  const progress = html`<div class="stops" role="group" aria-label=${localize.text(messages.steps)}>
      ${range(count + 1).map((place) => renderStop(view, place))}
    </div>
    ${renderScore(view)}${renderOtherDay(view, openDay)}`;
  const footer = html`<p
      class="verdict"
      role="status"
      .textContent=${plan.awaited?.[shown] ? localize.text(messages.gameAwaited) : verdict}
    ></p>
    ${verdict && html`<slot name="end"></slot>`}${renderTurns(view, label)}`;
  return html`${box(options, 'progress', progress)}
    <div
      class="shown"
      role="group"
      tabindex="-1"
      aria-label=${label || localize.text(messages.summary)}
      aria-describedby=${isSummary ? 'verdict' : nothing}
      ?inert=${options.isDisabled}
    >
      ${isSummary ? box(options, 'summary', renderSummary(view)) : html`<slot></slot>`}
    </div>
    ${box(options, 'footer', footer)}`;
}
