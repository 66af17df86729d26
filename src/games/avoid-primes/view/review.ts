import { html, svg, type TemplateResult } from 'lit';
import type { Voice } from '../../../ui/voice.js';
import type { CostlyChoice, Review } from '../review.js';
import { messages } from './messages.js';
import { operation, outcome } from './narration.js';

const WIDTH = 300;
const HEIGHT = 100;

function explain(voice: Voice, choice: CostlyChoice): string {
  const { player, turn, mover, other, dice, operator, best } = choice;
  return voice.say(messages.costly, {
    player: [messages[player]],
    turn,
    chosen: operation(voice, dice, operator),
    outcome: outcome(player, mover, other, dice, operator),
    best: operation(voice, dice, best),
    better: outcome(player, mover, other, dice, best),
    high: voice.percent(choice.high),
    low: voice.percent(choice.low),
  });
}

/** Green's share of the chart is its chance to win, and each costly choice is a numbered dot. */
export function renderReview(voice: Voice, { chances, costliest }: Review): TemplateResult {
  const x = (turn: number) => (turn * WIDTH) / (chances.length - 1 || 1);
  const y = (turn: number) => HEIGHT * (1 - chances[turn]!);
  const line = chances.map((_, turn) => [x(turn), y(turn)]).join(' ');
  return html`<p class="marker green">${voice.say(messages.chart)}</p>
    <svg
      class="chart"
      part="chart"
      viewBox="-36 -9 345 118"
      role="img"
      aria-label=${chances.map((chance) => voice.percent(chance)).join(' ')}
    >
      <path class="red" d="M0 0h300v100H0" />
      <path class="green" d="M0 100 ${line}V100" />
      <path class="even" d="M0 50h300" />
      <path class="line" d="M${line}" />
      ${[0, 0.5, 1].map((share) => svg`<text x="-19" y=${HEIGHT * (1 - share)}>${voice.percent(share)}</text>`)}
      ${costliest.map(
        ({ turn }, i) =>
          svg`<circle r="7" cx=${x(turn)} cy=${y(turn)} /><text x=${x(turn)} y=${y(turn)}>${voice.number(i + 1)}</text>`,
      )}
    </svg>
    ${costliest.map((choice, i) => html`<p><b>${voice.number(i + 1)}.</b> ${explain(voice, choice)}</p>`)}
    ${costliest.length ? '' : html`<p>${voice.say(messages.flawless)}</p>`}`;
}
