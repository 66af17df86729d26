import type { ActivityElement } from '../activity/activity.js';
import { MAX_NAME_LENGTH } from '../hand-in/line.js';
import type { Ending } from '../page-options.js';
import { isSupported } from '../standalone/host-page.js';
import { PageLanguage } from './language.js';
import css from './page.css?inline';
import { surroundingColorScheme } from './parent.js';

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

export const createButton = (onclick: () => void, className = ''): HTMLButtonElement =>
  create('button', { onclick, className });

/** Calls `act` on Enter. A `<form>` will not do, since a sandbox disables it. */
export function createNameField(act: () => void): HTMLInputElement {
  // Pupils share computers, so no name is suggested.
  const field = create('input', { maxLength: MAX_NAME_LENGTH, autocomplete: 'off', dir: 'auto' });
  field.addEventListener('keydown', ({ key, isComposing }) => {
    if (key === 'Enter' && !isComposing) act();
  });
  return field;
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

/** Without a theme of its own, the page follows the one round it. */
export function setTheme(theme: string | null): void {
  document.documentElement.style.colorScheme = theme ?? surroundingColorScheme();
}

/** Gives the page its theme and a heading, and the game its line to share if it is to have one. */
export function frameActivity(element: ActivityElement, ending: Ending): void {
  setTheme(element.theme);
  element.before(create('h1', { textContent: document.title }));
  if ('share' in element) element.share ??= ending === 'share';
}
