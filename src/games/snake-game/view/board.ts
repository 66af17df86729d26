import { html, type TemplateResult } from 'lit';
import type { Localize } from '../../../kit/index.js';
import { eaten, type Run } from '../position.js';
import { messages } from '../messages.js';
import { drawBoard, type Look } from './drawing.js';

export function renderBoard(
  localize: Localize,
  run: Run,
  look: Look & { isMoving: boolean },
): TemplateResult {
  const { cols, rows, walls } = run.settings;
  // A screen reader hands the arrow keys to a grid's cell, though not to an application.
  return html`<div class="contents" role="grid" aria-label=${localize.text(messages.title)}>
    <div class="contents" role="row">
      <div
        class="board next ${walls} ${look.isMoving ? 'moving' : ''}"
        part="board"
        role="gridcell"
        tabindex="0"
        aria-label=${localize.text(messages.steer)}
        .style=${`--checks:${200 / cols}% ${200 / rows}%`}
      >
        ${drawBoard(run, look)}
      </div>
    </div>
  </div>`;
}

export function renderScores(
  localize: Localize,
  { position, settings }: Run,
  best: number,
  buttons: unknown,
): TemplateResult {
  const goal = settings.goal ? `/${localize.number(settings.goal)}` : '';
  return html`<div class="row scores">
    <p class="tally">
      ${localize.text(messages.apples)}
      <b dir="ltr">${localize.number(eaten(position, settings))}${goal}</b>
    </p>
    <p class="tally">${localize.text(messages.best)} <b>${localize.number(best)}</b></p>
    ${buttons}
  </div>`;
}
