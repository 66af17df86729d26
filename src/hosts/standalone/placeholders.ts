import { watchFor } from './watch.js';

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
export function elementFor(placeholder: Element, tag: string): Element {
  const element = document.createElement(tag);
  const { observedAttributes } = element.constructor as unknown as { observedAttributes: string[] };
  for (const name of [...observedAttributes, 'lang', 'data-weight']) {
    const text = readData(placeholder, name.replace('data-', ''));
    if (text !== null) element.setAttribute(name, text);
  }
  return element;
}

/**
 * Turns each `<div data-game="tag" data-…>` into that game, now and as more arrive. Editors that
 * delete custom tags leave such a div alone, and its content is the fallback.
 */
export function upgradePlaceholders(tag: string): void {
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
