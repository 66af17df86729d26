import { html, type TemplateResult } from 'lit';
import type { Localize } from '../../../core/localize.js';
import { common } from '../../../core/messages.js';
import type { Text } from '../../../core/text.js';
import type { Sheet } from '../../controllers/sheet.js';
import { button, ICON_CLOSE } from '../../templates.js';

/** It is no modal `<dialog>`, which would take over the page round the game. */
export const renderSheet = (
  localize: Localize,
  { title, content }: Sheet,
  close: () => void,
): TemplateResult =>
  html`<div class="scrim">
    <div
      class="sheet"
      part="sheet"
      role="dialog"
      tabindex="0"
      aria-label=${localize.text(title)}
      aria-describedby="question"
    >
      <div class="toolbar">
        <strong>${localize.text(title)}</strong>
        ${button(localize.text(common.close), close, { path: ICON_CLOSE })}
      </div>
      ${content(localize)}
    </div>
  </div>`;

export const renderQuestion = (
  localize: Localize,
  action: Text,
  costs: readonly Text[],
  agree: () => void,
  refuse: () => void,
): TemplateResult =>
  html`<p id="question">${costs.map((text) => localize.text(text)).join(' ')}</p>
    <div class="row">
      ${button(localize.text(common.keepPlaying), refuse, { classes: 'next' })}
      ${button(localize.text(action), agree, { classes: 'primary' })}
    </div>`;

/** `rules` has one line for each point. */
export const renderRules = (rules: string, more: readonly string[] = []): TemplateResult =>
  html`<ul>
    ${[...rules.split('\n'), ...more].map((rule) => html`<li>${rule}</li>`)}
  </ul>`;
