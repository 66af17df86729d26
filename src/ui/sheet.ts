import { html, type TemplateResult } from 'lit';
import type { Text } from '../core/text.js';
import { common } from './messages.js';
import { button } from './templates.js';
import type { Voice } from './voice.js';

const ICON_CLOSE = 'M6 6l12 12M18 6L6 18';

/** A page laid over the whole game: the rules, a question or a review. */
export type Sheet = [title: Text, content: () => unknown];

/** It is no modal `<dialog>`, which would take over the page round the game. */
export const renderSheet = (
  voice: Voice,
  [title, content]: Sheet,
  close: () => void,
): TemplateResult =>
  html`<div class="scrim">
    <div class="sheet" part="sheet" role="dialog" tabindex="0" aria-label=${voice.say(title)}>
      <div class="toolbar">
        <strong>${voice.say(title)}</strong>
        ${button(voice.say(common.close), close, { path: ICON_CLOSE })}
      </div>
      ${content()}
    </div>
  </div>`;
