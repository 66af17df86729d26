import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../../../core/lists.js';
import type { Localize } from '../../../core/localize.js';
import { common } from '../../../core/messages.js';
import { button } from '../../templates.js';

/** What an end card holds under the game's own words. `more` goes between score and buttons. */
export const renderEnding = (
  localize: Localize,
  score: number | null,
  more: unknown,
  newGame: () => void,
  actions: unknown,
): TemplateResult =>
  html`${
      score === null
        ? nothing
        : html`<p class="score" id="score">
            ${localize.text(common.score, { percent: localize.percent(score) })}
          </p>`
    }${more}
    <div class="row">
      ${button(localize.text(common.newGame), newGame, { classes: 'primary' })}${actions}
    </div>`;

export const renderConfetti = (): TemplateResult =>
  html`<div class="confetti">
    ${range(8).map((i) => html`<i .style=${`--i:${i};--j:${(i * 5) % 8}`}></i>`)}
  </div>`;
