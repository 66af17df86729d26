// Turns each `<div data-game="tag" data-…>` into that element. Editors that delete custom tags leave
// such a div alone, and its content is the fallback.
import { HOSTED } from '../../kit/element/hosted.js';
import { watchFor, whenParsed } from './host-page.js';

/** Only the page itself may put a game into its forms or hand it a record: no link or placeholder. */
export const FOR_PAGES_ONLY = ['name', 'required', 'disabled', 'record'];

const LESSON_TAG = 'game-lesson';
const ANY_PLACEHOLDER = 'div[data-game]';

const tagIn = (placeholder: Element): string =>
  placeholder.getAttribute('data-game')!.toLowerCase();

/** A placeholder's `data-<name>`. With `data-encoded`, values are percent-encoded. */
function readData(placeholder: Element, name: string): string | null {
  const text = placeholder.getAttribute(`data-${name}`);
  try {
    return text && placeholder.hasAttribute('data-encoded') ? decodeURIComponent(text) : text;
  } catch {
    return text;
  }
}

/** The element that a placeholder stands for, with only the attributes that it declares. */
export function elementFor(placeholder: Element): Element {
  const element = document.createElement(tagIn(placeholder));
  const { observedAttributes } = element.constructor as unknown as { observedAttributes: string[] };
  for (const name of [...observedAttributes, 'lang', 'data-weight', 'data-minimum']) {
    const text = readData(placeholder, name.replace('data-', ''));
    if (text !== null && !FOR_PAGES_ONLY.includes(name)) element.setAttribute(name, text);
  }
  return element;
}

/** `data-shadow` leaves the page's own nodes as they are, for a framework that will hydrate them. */
function homeOf(placeholder: Element): ParentNode {
  if (!placeholder.closest('div[data-game][data-shadow]')) return placeholder;
  return placeholder.shadowRoot ?? placeholder.attachShadow({ mode: 'open' });
}

/** What each placeholder became, and what it had asked for. */
const made = new WeakMap<Element, { element: Element; request: string }>();

const requestOf = (placeholder: Element): string =>
  JSON.stringify(
    [placeholder, ...placeholder.querySelectorAll(ANY_PLACEHOLDER)].map((div) =>
      Object.entries((div as HTMLElement).dataset).sort(),
    ),
  );

/**
 * A page that morphs, as Turbo's does, takes our element out and puts the fallback back. If it asks
 * for the same as before, the same element returns, with the game that was under way.
 */
function fill(placeholder: Element, make: (placeholder: Element) => Element | undefined): void {
  // A lesson takes the games out of its steps' placeholders, and drops those.
  if (!placeholder.isConnected) return;
  const home = homeOf(placeholder);
  const before = made.get(placeholder);
  const present = home.querySelector(tagIn(placeholder));
  if (present) {
    // While a page is still being parsed, the fallback can arrive after our game. An element that
    // the page wrote itself makes this the page's own wrapper.
    if (present === before?.element && home.childNodes.length > 1) home.replaceChildren(present);
    return;
  }
  const request = requestOf(placeholder);
  const element = request === before?.request ? before.element : make(placeholder);
  if (!element) return;
  made.set(placeholder, { element, request });
  home.replaceChildren(element);
}

/** Anyone's game will do, but a placeholder must not conjure up the page's other elements. */
function isGameDefined(tag: string): boolean {
  const element = customElements.get(tag);
  return !!element && HOSTED in element.prototype;
}

/** The lesson waits for all its games, since their own scripts may come later, or never. */
function lessonFor(placeholder: Element): Element | undefined {
  const tags = [...placeholder.querySelectorAll(ANY_PLACEHOLDER)].map(tagIn);
  const missing = tags.find((tag) => !isGameDefined(tag));
  if (missing !== undefined) {
    const tryAgain = () => fill(placeholder, lessonFor);
    // A name that no element could have is refused, and the fallback stays.
    if (!customElements.get(missing)) customElements.whenDefined(missing).then(tryAgain, () => {});
    return undefined;
  }
  const isShadowed = homeOf(placeholder) !== placeholder;
  const steps = isShadowed ? (placeholder.cloneNode(true) as Element) : placeholder;
  for (const div of steps.querySelectorAll(ANY_PLACEHOLDER))
    div.replaceWith(div.querySelector(tagIn(div)) ?? elementFor(div));
  const lesson = elementFor(placeholder);
  lesson.append(...steps.querySelectorAll(':scope > :not([data-fallback])'));
  return lesson;
}

const WATCHED = Symbol.for('game-widgets.placeholders');

/** Upgrades the placeholders of an element that has been defined, now and as more arrive. */
export function upgradePlaceholders(tag: string): void {
  // Each snippet of a page, and each of Turbo's visits, runs the script again.
  const element = customElements.get(tag)!;
  if (Object.hasOwn(element, WATCHED)) return;
  Reflect.set(element, WATCHED, true);

  const selector = `div[data-game="${tag}" i]`;
  if (tag !== LESSON_TAG) watchFor(selector, (placeholder) => fill(placeholder, elementFor));
  // Until the page has been parsed, more steps may follow.
  else whenParsed(() => watchFor(selector, (placeholder) => fill(placeholder, lessonFor)));
}
