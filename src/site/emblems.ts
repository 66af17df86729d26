// The picture and the colour by which each game, and a lesson, is known.
import { html, type TemplateResult } from 'lit';
import { unsafeSVG } from 'lit/directives/unsafe-svg.js';
import { CATALOG, type Tag } from '../games/catalog.js';

/** A small picture. It is always beside a name, so it has none of its own. */
const draw = (shapes: string): TemplateResult =>
  html`<svg class="emblem" viewBox="0 0 48 48" aria-hidden="true">${unsafeSVG(shapes)}</svg>`;

export const emblem = (tag: Tag): TemplateResult => draw(CATALOG[tag].emblem);

export const lessonEmblem = draw(`
  <path class="line" d="M14 13v22M24 13h14M24 24h14M24 35h9" />
  <circle class="tone" cx="14" cy="13" r="4.5" />
  <circle class="tone" cx="14" cy="24" r="4.5" />
  <circle class="paper line" cx="14" cy="35" r="3.8" />`);

export const textEmblem = draw(`<path class="line" d="M11 15h26M11 24h26M11 33h16" />`);

/** For `.style`: gives an element, and all inside it, a game's own colour as `--tone`. */
export function toneOf(tag: Tag): string {
  const { light, dark } = CATALOG[tag].tone;
  return `--light-tone: ${light}; --dark-tone: ${dark}`;
}

/** The same for a lesson. */
export const LESSON_TONE = '--light-tone: #9c2a5c; --dark-tone: #ff9cc6';
