import { css, html, type TemplateResult } from 'lit';
import type { Localize } from '../../../kit/index.js';
import { messages } from '../messages.js';
import type { Color } from '../track.js';

export function renderPodium(localize: Localize, ranking: readonly Color[]): TemplateResult {
  const renderStep = (color: Color, i: number) =>
    html`<li class="marker ${color}" .style=${`--rank:${i + 1}`}>
      <b>${localize.number(i + 1)} <span class="unseen">${localize.text(messages[color])}</span></b>
    </li>`;
  return html`<ol class="podium">
    ${ranking.map(renderStep)}
  </ol>`;
}

/** The fair race shows its chances on the same steps, at other heights. */
export const podiumStyles = css`
  .podium,
  .chances {
    direction: ltr;
    display: flex;
    align-items: end;
    gap: 4px;
    padding: 0;
    li {
      flex: 1;
      flex-direction: column;
      gap: 2px;
    }
    b {
      width: 100%;
      border-top: 3px solid var(--color);
      background: color-mix(in srgb, var(--color) 18%, var(--paper));
    }
  }
  .podium {
    b {
      height: calc(4.4em - var(--rank) * 0.7em);
    }
    li:nth-child(2) {
      order: -1;
    }
  }
`;
