// Finds things as a player does: by role, name, part and what can be seen.

export const find = (game, selector) => game.shadowRoot.querySelector(selector);
export const findAll = (game, selector) => [...game.shadowRoot.querySelectorAll(selector)];
export const part = (game, name) => find(game, `[part~=${name}]`);

export const textOf = (node) => node.textContent.replace(/\s+/g, ' ').trim();
export const status = (game) => textOf(find(game, '[role=status]'));
export const nameOf = (element) =>
  element.getAttribute('aria-label') ?? textOf(element.labels?.[0]?.firstChild ?? element);

export const isShown = (element) =>
  element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
export const isUsable = (element) => isShown(element) && !element.closest(':disabled, [inert]');

export const controls = (game) =>
  findAll(game, 'button, select, input, [role=gridcell]').filter(isShown);

/** The usable control of this name, and the one on a card if there are two. */
export function control(game, name) {
  const usable = controls(game).filter(isUsable);
  const named = usable.filter((element) =>
    name instanceof RegExp ? name.test(nameOf(element)) : nameOf(element) === name,
  );
  if (!named.length)
    throw new Error(`There is no ${name} among: ${usable.map(nameOf).join(' | ')}`);
  return named.find((element) => element.closest('[part~=card]')) ?? named[0];
}

export const focused = (game) => game.shadowRoot.activeElement;

/** Every piece of text in a game, whether seen or only spoken. */
export function textNodes(game) {
  const walker = game.ownerDocument.createTreeWalker(game.shadowRoot, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  return nodes.filter((node) => node.data.trim() && !node.parentElement.matches('style'));
}

/** All that a game says: its text, labels and tooltips. */
export const wording = (game) => [
  ...textNodes(game).map(textOf),
  ...['aria-label', 'title'].flatMap((name) =>
    findAll(game, `[${name}]`).map((element) => element.getAttribute(name)),
  ),
];

/** Motion only decorates, so a test need not wait for it. */
export function endMotion(game) {
  for (const animation of game.shadowRoot.getAnimations()) animation.cancel();
}

/** Collects what a screen reader would be told: each change to the text of a live region. */
export function listen(game) {
  const regions = () => findAll(game, '[role=status], [role=alert], [role=log], [aria-live]');
  const known = new Map(regions().map((region) => [region, region.textContent]));
  const said = [];
  new MutationObserver(() => {
    for (const region of regions()) {
      // A region that arrives with its text is silent, unless it is an alert.
      const isHeard = known.has(region) || region.role === 'alert';
      const isNews = known.get(region) !== region.textContent;
      if (isHeard && isNews && !region.closest('[inert], [aria-hidden=true]'))
        said.push(textOf(region));
      known.set(region, region.textContent);
    }
  }).observe(game.shadowRoot, { subtree: true, childList: true, characterData: true });
  return said;
}
