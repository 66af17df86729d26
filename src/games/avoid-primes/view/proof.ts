// Under `prove`: the controls for an answer, and the picture that shows why it is right or wrong.
import { css, html, nothing, type TemplateResult } from 'lit';
import {
  button,
  icon,
  ICON_CLOSE,
  plainText,
  range,
  wholeNumber,
  type Kit,
  type Localize,
  type Turn,
} from '../../../kit/index.js';
import { isPrime, SMALL_PRIMES } from '../board.js';
import { tallyOfProofs, type AvoidPrimesTypes } from '../game.js';
import { messages } from '../messages.js';
import { arithmetic, truthAbout } from '../narration.js';
import { isProof, NO_FACTOR, proofOf } from '../proof.js';
import { onEnter, type QuestionControls } from './controls.js';

/** More rows than this would not fit the picture. */
const MAX_ROWS = 10;
/** A pawn from here on has its landings in the lower part of the board. */
const LOW_ON_THE_BOARD = 40;
const ICON_RIGHT = 'M5 13l5 5 9-11';

export function controlsFor(
  square: number,
  { localize, current, status, offers }: Kit<AvoidPrimesTypes>,
  root: ParentNode,
): QuestionControls {
  const answer = (factor: number) => current.play({ type: 'prove', factor }, 'player');
  const submit = (field: HTMLInputElement) => {
    const factor = wholeNumber(plainText(field.value).trim());
    field.select();
    if (factor > 1 && factor !== square) answer(factor);
    else status.announce([messages.notProof, { square }]);
  };
  // The field takes the focus on every turn, so a phone's keyboard waits until it is tapped.
  const allowKeyboard = ({ target }: { target: HTMLInputElement }) =>
    (target.inputMode = 'numeric');
  const check = () => submit(root.querySelector('input')!);
  return {
    field: html`<input
        class="next factor-field"
        part="field"
        inputmode="none"
        autocomplete="off"
        maxlength="3"
        placeholder=${localize.text(messages.factor)}
        aria-label=${localize.text(messages.factorOf, { square })}
        @pointerdown=${allowKeyboard}
        @keydown=${offers('check') ? onEnter(submit) : nothing}
      />
      ${button(localize.text(messages.answer), check, { name: 'check', classes: 'primary' })}`,
    // One of these is right for every square. Any other factor can be typed.
    buttons: html`<div
      class="row factors"
      role="group"
      aria-label=${localize.text(messages.proveIt, { square })}
    >
      ${button(localize.text(messages.callPrime), () => answer(NO_FACTOR), { name: 'call-prime', classes: 'next' })}
      ${SMALL_PRIMES.map((factor) =>
        button(localize.number(factor), () => answer(factor), {
          name: 'factor',
          classes: 'next',
          disabled: factor >= square,
        }),
      )}
    </div>`,
  };
}

/** The numbers of rows to lay a square's dots in: those that fail, and then one that works. */
function rowsToTry(square: number, factor: number): number[] {
  if (isPrime(square)) {
    const tried = SMALL_PRIMES.filter((prime) => prime * prime <= square);
    return tried.length ? tried : [1];
  }
  if (isProof(square, factor)) return [Math.min(factor, square / factor)];
  const isWorthShowing = factor > 1 && factor < Math.min(square, MAX_ROWS);
  return isWorthShowing ? [factor, proofOf(square)] : [proofOf(square)];
}

/** The dots fill one column after another, so any that are left over stand in the last. */
function renderArray(localize: Localize, square: number, rows: number): TemplateResult {
  const columns = Math.ceil(square / rows);
  const inFullColumns = square - (square % rows);
  const dots = range(square).map((i) => `M${Math.floor(i / rows) + 0.5} ${(i % rows) + 0.5}h0`);
  return html`<div .style=${`--columns:${columns}`}>
    <b>${arithmetic(localize, '÷', rows)}</b>
    <svg viewBox="0 0 ${columns} ${rows}">
      <path d=${dots.slice(0, inFullColumns).join('')} />
      <path class="left-over" d=${dots.slice(inFullColumns).join('')} />
      <path class="hole" d=${dots.slice(inFullColumns).join('')} />
    </svg>
  </div>`;
}

/** It lies on the half of the board that the pawn cannot reach, until the next move. */
export function renderPicture(
  localize: Localize,
  turn: Turn<AvoidPrimesTypes> | undefined,
): TemplateResult | typeof nothing {
  if (turn?.move.type !== 'prove') return nothing;
  const { question, positions, turn: player } = turn.before;
  const square = question!;
  const { factor } = turn.move;
  const tried = rowsToTry(square, factor);
  const verdict = isProof(square, factor) ? 'right' : 'wrong';
  const place = positions[player] < LOW_ON_THE_BOARD ? 'low' : 'high';
  const widest = Math.ceil(square / Math.min(...tried));
  const tallest = tried.reduce((total, rows) => total + rows + 1, 0);
  const { right, asked } = tallyOfProofs(turn.after);
  return html`<div
    class="proof ${verdict} ${place}"
    part="proof ${verdict}"
    .style=${`--widest:${widest};--tallest:${tallest}`}
  >
    <i>${icon(verdict === 'right' ? ICON_RIGHT : ICON_CLOSE)}</i>
    <small>${arithmetic(localize, right, '/', asked)}</small>
    <strong dir=${localize.direction}>${truthAbout(localize, square, factor)}</strong>
    ${tried.map((rows) => renderArray(localize, square, rows))}
  </div>`;
}

export const styles = css`
  .throw > .factor-field {
    padding: 0 0.2em;
    &::placeholder {
      color: var(--soft);
      font-size: 0.72em;
    }
    + button {
      flex: 1.6;
      padding: 0;
      font-size: 0.85em;
    }
    &:placeholder-shown + button {
      display: none;
    }
  }
  .factors {
    direction: ltr;
    gap: 4px;
    > button {
      flex: 1;
      height: 2.5em;
      padding: 0;
      min-height: 0;
      font-size: 1.19em;
    }
    > :first-child {
      flex: 2.6;
      height: 2.975em;
      font-size: 1em;
    }
    > :enabled {
      border: 2px solid var(--accent);
      background: var(--tint);
    }
  }
  #board > .asked {
    position: relative;
    z-index: 2;
    scale: 1.3;
    outline: 3px solid var(--accent);
    background: var(--paper);
    color: var(--ink);
    font-weight: 800;
    transition: scale 0.2s;
  }
  #board > [data-factors]:not(.taken) {
    position: relative;
    box-shadow: inset 0 -0.16em var(--green);
    @container (width > 24em) {
      line-height: 6cqw;
      &::before {
        content: attr(data-factors);
        position: absolute;
        inset: auto 0 0.45em;
        font-size: 0.58em;
        font-weight: 400;
        line-height: 1.2;
      }
    }
  }
  .proof {
    --dot: min(4.5cqw, 78cqw / var(--widest), 30cqw / var(--tallest));
    position: absolute;
    z-index: 4;
    inset-inline: 1.5cqw;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 1.4cqw 4cqw;
    padding: 1.5cqw 1cqw 2.5cqw;
    border: 2px solid var(--verdict);
    border-radius: var(--round);
    background: var(--paper);
    font-size: 3.4cqw;
    animation: arrive 0.2s;
    &.high {
      top: 1.5cqw;
    }
    &.low {
      bottom: 1.5cqw;
    }
    &.right {
      --verdict: var(--green);
    }
    &.wrong {
      --verdict: var(--error);
      border-style: dashed;
    }
    strong {
      width: 100%;
      font-size: 1.6em;
      line-height: 1.1;
      text-align: center;
    }
    i,
    small {
      position: absolute;
      top: 1.5cqw;
    }
    i {
      left: 1.5cqw;
      padding: 0.15em;
      border-radius: 50%;
      background: var(--verdict);
      color: var(--paper);
    }
    small {
      right: 2cqw;
      font-size: 1.1em;
      font-weight: 700;
    }
    div {
      display: flex;
      align-items: center;
      gap: 1.2cqw;
      line-height: 1;
      white-space: nowrap;
    }
    div:only-of-type b {
      display: none;
    }
    div svg {
      width: calc(var(--dot) * var(--columns));
      overflow: visible;
      stroke: var(--accent);
      stroke-width: 0.76;
      stroke-linecap: round;
    }
    .left-over {
      stroke: var(--error);
      stroke-width: 1;
    }
    .hole {
      stroke: var(--paper);
      stroke-width: 0.4;
    }
  }
`;
