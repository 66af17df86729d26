import type { ActivityElement } from '../activity/activity.js';
import type { Ending } from '../ending.js';
import { isSupported } from '../standalone/fallback.js';
import { PageLanguage } from './language.js';
import css from './page.css?inline';
import { surroundingColorScheme } from './surroundings.js';

export const create = <Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  properties: Partial<HTMLElementTagNameMap[Name]> = {},
): HTMLElementTagNameMap[Name] => Object.assign(document.createElement(name), properties);

/** A line that a screen reader announces when it changes. */
export function createNote(role: 'status' | 'alert', textContent = ''): HTMLElement {
  const note = create('p', { className: 'note', textContent });
  note.setAttribute('role', role);
  return note;
}

/** The game or lesson that a packed page holds. */
export const packedElement = (): ActivityElement => document.querySelector('main > *')!;

/** In a browser that is too old, the page shows only the sentence that says so. */
export function runPage(start: () => unknown): void {
  if (isSupported()) start();
  else document.querySelector('main')!.hidden = true;
}

/** Gives the page its look and its language. */
export function setUpPage(tag: string, lang: string | undefined): PageLanguage {
  // A policy that forbids inline styles still allows a sheet made by a script.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [sheet];
  document.documentElement.classList.toggle('alone', window.parent === window);
  return new PageLanguage(tag, lang);
}

/** Gives the page its theme and a heading, and the game its line to share if it is to have one. */
export function frameActivity(element: ActivityElement, ending: Ending): void {
  document.documentElement.style.colorScheme = element.theme ?? surroundingColorScheme();
  element.before(create('h1', { textContent: document.title }));
  if ('share' in element) element.share ??= ending === 'share';
}
