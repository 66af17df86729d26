import { watchFor, whenParsed } from './watch.js';

/** Only the page itself may put a game into its forms or hand it a record: no link or placeholder. */
export const FOR_PAGES_ONLY = ['name', 'required', 'disabled', 'record'];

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
function elementFor(placeholder: Element, tag: string): Element {
  const element = document.createElement(tag);
  const { observedAttributes } = element.constructor as unknown as { observedAttributes: string[] };
  for (const name of [...observedAttributes, 'lang', 'data-weight']) {
    const text = readData(placeholder, name.replace('data-', ''));
    if (text !== null && !FOR_PAGES_ONLY.includes(name)) element.setAttribute(name, text);
  }
  return element;
}

/**
 * Turns each `<div data-game="tag" data-…>` into that game, now and as more arrive. Editors that
 * delete custom tags leave such a div alone, and its content is the fallback.
 */
function upgradeGames(tag: string): void {
  const made = new WeakSet<Element>();
  watchFor(`div[data-game="${tag}" i]`, (placeholder) => {
    let game = placeholder.querySelector(tag);
    if (!game) made.add((game = elementFor(placeholder, tag)));
    // A game that the page wrote itself makes this the page's own wrapper. While a page is still
    // being parsed, the fallback can arrive after our game.
    if (made.has(game) && (placeholder.firstChild !== game || game.nextSibling))
      placeholder.replaceChildren(game);
  });
}

const LESSON_TAG = 'game-lesson';

const isUpgraded = (placeholder: HTMLElement) =>
  placeholder.firstElementChild?.localName === placeholder.dataset.game!.toLowerCase();

/** The lesson waits for all its games, since their own scripts may come later, or never. */
function upgradeLesson(placeholder: Element): void {
  const games = [...placeholder.querySelectorAll<HTMLElement>('div[data-game]')];
  if (placeholder.querySelector(LESSON_TAG) || !games.every(isUpgraded)) return;
  const lesson = elementFor(placeholder, LESSON_TAG);
  for (const game of games) game.replaceWith(game.firstElementChild!);
  lesson.append(...placeholder.querySelectorAll(':scope > :not([data-fallback])'));
  placeholder.replaceChildren(lesson);
}

/** Upgrades the placeholders of an element that has been defined. A lesson's children are its steps. */
export function upgradePlaceholders(tag: string): void {
  if (tag !== LESSON_TAG) upgradeGames(tag);
  // Until the page has been parsed, more steps may follow.
  else whenParsed(() => watchFor(`div[data-game="${tag}" i]`, upgradeLesson));
}
