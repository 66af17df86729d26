// What stands in a game's place when it cannot run. Old browsers run this too.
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
