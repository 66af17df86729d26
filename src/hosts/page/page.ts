import { languageFor } from '../../core/languages.js';
import { addBuiltIn } from '../../locales/built-in.js';
import { builtIn } from '../locales/built-in.js';
import { Localize } from '../../core/localize.js';
import type { AnyGame } from './game.js';
import css from './page.css?inline';

export const create = <Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  properties: Partial<HTMLElementTagNameMap[Name]> = {},
): HTMLElementTagNameMap[Name] => Object.assign(document.createElement(name), properties);

/** A line that a screen reader announces when it changes. */
export const createNote = (role: 'status' | 'alert', textContent = '') =>
  create('p', { className: 'note', role, textContent });

/** Gives the page its look and its language, and returns the localize to speak in. */
export function setUpPage(lang = document.documentElement.lang): Localize {
  // A policy that forbids inline styles still allows a sheet made by a script.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [sheet];

  addBuiltIn('hosts', builtIn);
  const localize = new Localize(languageFor(lang));
  const root = document.documentElement;
  root.lang = localize.locale;
  root.dir = localize.direction;
  root.classList.toggle('alone', window.parent === window);
  return localize;
}

/** Gives the page its game's theme, and a heading. */
export function frameGame(game: AnyGame): void {
  document.documentElement.style.colorScheme = game.theme ?? '';
  game.before(create('h1', { textContent: document.title }));
}
