import { html, svg, type TemplateResult } from 'lit';
import type { Tag } from '../games/catalog.js';

const DRAWINGS: Record<Tag, TemplateResult> = {
  'sudoku-board': svg`
    <path class="paper" d="M9 9h30v30H9z" />
    <path class="tone" d="M19 19h10v10H19z" />
    <path class="line" d="M9 9h30v30H9zM19 9v30M29 9v30M9 19h30M9 29h30" />
    <text x="14" y="17">5</text><text x="34" y="17">3</text><text x="14" y="37">8</text>
    <text class="paper" x="24" y="27">7</text>`,
  'avoid-primes': svg`
    <rect class="paper line" x="7" y="8" width="21" height="21" rx="5" />
    <rect class="tone" x="19" y="19" width="23" height="23" rx="5" />
    <text class="large" x="14.5" y="21.5">6</text>
    <text class="large paper" x="30.5" y="35">4</text>`,
  'sum-levels': svg`
    <path class="line" d="M35 13 13 24l22 11" />
    <circle class="paper line" cx="13" cy="11" r="3.5" />
    <circle class="paper line" cx="13" cy="37" r="3.5" />
    <circle class="tone" cx="34" cy="13" r="7" /><text class="paper" x="34" y="16">3</text>
    <circle class="tone" cx="15" cy="24" r="7" /><text class="paper" x="15" y="27">1</text>
    <circle class="tone" cx="34" cy="35" r="7" /><text class="paper" x="34" y="38">2</text>`,
  'snake-game': svg`
    <path class="line thick" d="M10 37h22a6 6 0 0 0 0-12H17a6 6 0 0 1 0-12h7" />
    <circle class="paper" cx="24" cy="12" r="1.4" />
    <circle class="red" cx="37" cy="13" r="4.5" />`,
  'color-race': svg`
    <circle class="green" cx="15" cy="15" r="7" />
    <path class="red" d="m33 6.5 8.5 8.5-8.5 8.5-8.5-8.5z" />
    <rect class="blue" x="8.5" y="27" width="13" height="13" rx="2.5" />
    <path class="yellow" d="m33 26 8 14H25z" />`,
};

/** A game's small picture. It is always beside the game's name, so it has none of its own. */
export const emblem = (tag: Tag): TemplateResult =>
  html`<svg class="emblem" viewBox="0 0 48 48" aria-hidden="true">${DRAWINGS[tag]}</svg>`;
