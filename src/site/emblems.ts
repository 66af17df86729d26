import { html, type TemplateResult } from 'lit';
import { unsafeSVG } from 'lit/directives/unsafe-svg.js';
import { CATALOG, type Tag } from '../games/catalog.js';

/** A game's small picture. It is always beside the game's name, so it has none of its own. */
export const emblem = (tag: Tag): TemplateResult =>
  html`<svg class="emblem" viewBox="0 0 48 48" aria-hidden="true">
    ${unsafeSVG(CATALOG[tag].emblem)}
  </svg>`;
