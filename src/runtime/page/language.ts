import { languageFor, registry } from '../../kit/kernel/languages.js';
import { Localize } from '../../kit/kernel/localize.js';
import type { Phrase } from '../../kit/kernel/text.js';
import { addRuntimeTexts } from '../../locales/built-in.js';
import { surroundingLang } from './parent.js';

/** A page's language. It follows language files, and `addMessages` for the page's game or lesson. */
export class PageLanguage {
  /** The author's choice, or else that of the page round the frame. */
  readonly asked: string;
  localize = new Localize();
  readonly #watchers: (() => void)[] = [];

  constructor(tag: string, lang: string | undefined) {
    this.asked = lang?.trim() || surroundingLang();
    const follow = () => {
      this.localize = new Localize(languageFor(this.asked, tag));
      const { locale, formats, direction } = this.localize;
      Object.assign(document.documentElement, { lang: locale, dir: direction });
      // The region decides a game's digits and dates.
      document.querySelector('main')!.lang = formats;
      for (const watcher of this.#watchers) watcher();
    };
    addRuntimeTexts();
    registry().watchers.add(follow);
    follow();
  }

  /** Text that is the same is left alone, or a screen reader might repeat it. */
  write(element: HTMLElement, ...phrases: Phrase[]): void {
    const text = phrases.map((phrase) => this.localize.text(...phrase)).join(' ');
    if (element.textContent !== text) element.textContent = text;
  }

  /** Calls `draw` now, and whenever the words may have changed. */
  watch(draw: () => void): void {
    this.#watchers.push(draw);
    draw();
  }
}
