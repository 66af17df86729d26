// What the loader and the standalone scripts both do in someone's page. Old browsers run this too.
import { addMessages } from '../../kit/kernel/languages.js';
import { standInsFor } from '../../locales/stand-ins.js';

/** True from Chrome 111, Firefox 121 and Safari 16.4. */
export const isSupported = (): boolean =>
  !!document.adoptedStyleSheets &&
  CSS.supports('selector(:has(a)) and (color:color-mix(in srgb,red,red))');

/** Says why there is no game, unless the page has put its own fallback there. */
export function explain(element: Element, cause: 'tooOld' | 'notFetched'): void {
  const lang = element.closest<HTMLElement>('[lang]')?.lang.slice(0, 2).toLowerCase();
  if (!element.textContent.trim()) element.append(standInsFor(lang ?? '')[cause]);
}

/** What a page's own scripts can call. */
export interface Globals {
  addMessages: typeof addMessages;
  /** The loader's alone. */
  load?: (tag: string) => Promise<unknown> | undefined;
}

/** Every copy of `addMessages` serves every game, so it does not matter whose is kept. */
export const installGlobals = (): Globals =>
  ((window as { GameWidgets?: Globals }).GameWidgets ??= { addMessages });

/** Calls back for each element that matches: now, when one is added, and when its content changes. */
export function watchFor(selector: string, onFound: (element: Element) => void): void {
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      const around = (target as Element).closest?.(selector);
      if (around) onFound(around);
      for (const node of addedNodes as Iterable<Element>) {
        if (node.matches?.(selector)) onFound(node);
        node.querySelectorAll?.(selector).forEach(onFound);
      }
    }
  }).observe(document, { childList: true, subtree: true });
  document.querySelectorAll(selector).forEach(onFound);
}

export function whenParsed(task: () => void): void {
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', task);
  else task();
}
