import { html, svg, type TemplateResult } from 'lit';
import type { Localize, Match } from '../../../kit/index.js';
import type { AvoidPrimesTypes } from '../game.js';
import { messages } from '../messages.js';
import { nameOf, operation, outcome } from '../narration.js';
import { review, type CostlyChoice } from '../review.js';

const WIDTH = 300;
const HEIGHT = 100;
/** Good choices are not praised beside a lower score than this, which wrong answers have caused. */
const PRAISEWORTHY = 0.8;

function explain(localize: Localize, choice: CostlyChoice): string {
  const { player, dice, operator, best } = choice;
  return localize.text(messages.costly, {
    player: nameOf(player),
    turn: choice.move,
    chosen: operation(localize, dice, operator),
    outcome: outcome(localize, player, choice),
    best: operation(localize, dice, best),
    better: outcome(localize, player, { ...choice, operator: best }),
    high: localize.percent(choice.high),
    low: localize.percent(choice.low),
  });
}

/** Green's share of the chart is its chance to win, and each costly choice is a numbered dot. */
export function renderReview(
  localize: Localize,
  match: Match<AvoidPrimesTypes>,
  hasFallenShort: boolean,
): TemplateResult {
  const isPraised = !hasFallenShort && (match.result!.score ?? 1) >= PRAISEWORTHY;
  const { chances, costliest } = review(match);
  const x = (turn: number) => (turn * WIDTH) / (chances.length - 1 || 1);
  const y = (turn: number) => HEIGHT * (1 - chances[turn]!);
  const line = chances.map((_, turn) => [x(turn), y(turn)]).join(' ');
  return html`<p class="marker green">${localize.text(messages.chart)}</p>
    <svg
      class="chart"
      part="chart"
      viewBox="-36 -9 345 118"
      role="img"
      aria-label=${chances.map((chance) => localize.percent(chance)).join(' ')}
    >
      <path class="red" opacity=".15" d="M0 0h300v100H0" />
      <path class="green" opacity=".6" d="M0 100 ${line}V100" />
      <path class="line" stroke-dasharray="2 4" d="M0 50h300" />
      <path class="line" d="M${line}" />
      ${[0, 0.5, 1].map((share) => svg`<text x="-19" y=${HEIGHT * (1 - share)}>${localize.percent(share)}</text>`)}
      ${costliest.map(
        ({ turn }, i) =>
          svg`<circle class="line" r="7" cx=${x(turn)} cy=${y(turn)} /><text x=${x(turn)} y=${y(turn)}>${localize.number(i + 1)}</text>`,
      )}
    </svg>
    ${costliest.map((choice, i) => html`<p><b>${localize.number(i + 1)}.</b> ${explain(localize, choice)}</p>`)}
    ${costliest.length ? '' : html`<p>${localize.text(isPraised ? messages.flawless : messages.noneCostly)}</p>`}
    ${match.saved.skipped ? localize.text(messages.midGame) : ''}`;
}
