/**
 * Turns each `<div data-game="tag" data-…>` into that game, now and as more arrive. Editors that
 * delete custom tags leave such a div alone, and its content is the fallback.
 */
export function upgradePlaceholders(tag: string): void {
  const { observedAttributes } = customElements.get(tag) as unknown as {
    observedAttributes: string[];
  };
  const selector = `div[data-game="${tag}" i]`;
  const made = new WeakSet<Element>();

  const upgrade = (placeholder: Element) => {
    let game = placeholder.querySelector(tag);
    // A game that the page wrote itself makes this the page's own wrapper.
    if (game && !made.has(game)) return;
    if (!game) {
      made.add((game = document.createElement(tag)));
      for (const name of [...observedAttributes, 'lang']) {
        const text = placeholder.getAttribute(`data-${name}`);
        if (text !== null) game.setAttribute(name, text);
      }
    }
    // While a page is still being parsed, the fallback can arrive after the game.
    if (placeholder.childNodes.length !== 1 || placeholder.firstChild !== game)
      placeholder.replaceChildren(game);
  };
  const upgradeWithin = (node: Element) => {
    if (node.matches(selector)) upgrade(node);
    node.querySelectorAll(selector).forEach(upgrade);
  };

  upgradeWithin(document.documentElement);
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if ((target as Element).matches?.(selector)) upgrade(target as Element);
      for (const node of addedNodes) if (node instanceof Element) upgradeWithin(node);
    }
  }).observe(document, { childList: true, subtree: true });
}
