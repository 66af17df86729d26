// The board, and the parts of the panel that show the round.
import { html } from 'lit';
import type { Localize } from '../../../kit/index.js';
import type { Position } from '../game.js';
import { messages } from '../messages.js';
import { inWords } from '../notation.js';
import { termsOn } from '../round.js';
import { partsOf, SIGNS, type Term } from '../terms.js';

/** The most characters that any of these takes, so that no box changes size in a round. */
export const widest = (terms: Term[]) =>
  Math.max(...terms.flatMap((term) => partsOf(term).map((part) => `${part}`.length)));

export function renderTerm(term: Term, localize: Localize): unknown {
  const [top, bottom] = partsOf(term);
  if (!bottom) return localize.number(top);
  return html`<span class="unseen">${inWords(term, localize)}</span
    ><span class="fraction" aria-hidden="true"
      ><span>${localize.number(top)}</span><span>${localize.number(bottom)}</span></span
    >`;
}

/** The buttons are there before Start, though blank, so that dealing has only their text to draw. */
export function renderBoard(
  position: Position,
  localize: Localize,
  pick: (level: number, index: number) => void,
  isDealing: boolean,
): unknown {
  const { phase, levels, picks } = position;
  const choices = levels[0]!.length;
  const renderLevel = (terms: Term[], level: number) => {
    const isOpen = phase === 'picking' && level === picks.length;
    const isBlank = phase === 'idle' || (isDealing && level > 0);
    return html`<div
      class="level ${isOpen ? 'open' : ''}"
      part="level"
      role="group"
      aria-label=${localize.text(messages.level, { level: level + 1 })}
    >
      ${terms.map(
        (term, index) =>
          html`<button
            part=${picks[level] === index ? 'number picked' : 'number'}
            class="next"
            aria-pressed=${picks[level] === index}
            ?disabled=${!isOpen}
            @click=${() => pick(level, index)}
          >
            ${isBlank ? '' : renderTerm(term, localize)}
          </button>`,
      )}
    </div>`;
  };
  return html`<div
    class="board ${phase}"
    part="board"
    aria-hidden=${phase === 'idle'}
    .style=${`--levels:${levels.length};--choices:${choices};--digits:${widest(levels.flat())}`}
  >
    <svg viewBox="0 0 ${choices} ${levels.length}" preserveAspectRatio="none" aria-hidden="true">
      <polyline points=${picks.map((index, level) => [index + 0.5, level + 0.5]).join(' ')} />
    </svg>
    ${levels.map(renderLevel)}
  </div>`;
}

export const renderGoal = (
  { phase, target }: Position,
  localize: Localize,
  verdict: string | undefined,
  hasFallenShort: boolean,
) =>
  html`<p class="goal ${hasFallenShort ? 'short' : phase}" aria-hidden=${!!verdict}>
    ${
      verdict
        ? html`<strong>${verdict}</strong>`
        : html`${localize.text(messages.target)}
            <b dir="ltr">${phase === 'idle' ? '?' : renderTerm(target, localize)}</b>`
    }
  </p>`;

export function renderCalculation(position: Position, localize: Localize): unknown {
  const { phase, operation, levels, picks, target } = position;
  const terms = termsOn(position, picks);
  const digits = widest(levels.flat());
  const renderBox = (term: Term | undefined, level: number) =>
    html`${level ? SIGNS[operation] : ''}<span class="box ${term === undefined ? '' : 'full'}"
        >${term === undefined ? '' : renderTerm(term, localize)}</span
      >`;
  // With every box filled, the target would make an equation that may be false.
  const isUnchecked = phase === 'picking' && picks.length === levels.length;
  return html`<p
    class="sum ${phase}"
    part="sum"
    .style=${`--digits:${digits};--sum-type:${levels.length * digits > 6 ? 0.9 : 1.25}`}
  >
    ${levels.map((_, level) => renderBox(terms[level], level))}
    <span class="equals">${phase === 'wrong' ? '≠' : '='}</span
    ><span class="box target" .style=${phase === 'idle' ? '' : `--digits:${widest([target])}`}
      >${isUnchecked ? '?' : phase === 'idle' ? '' : renderTerm(target, localize)}</span
    >
  </p>`;
}
