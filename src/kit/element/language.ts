import type { ReactiveController, ReactiveElement } from 'lit';
import { languageFor, registry } from '../kernel/languages.js';
import { Localize } from '../kernel/localize.js';

/** An element and everything above it, through shadow roots. */
function ancestry(element: Element): Element[] {
  const parent = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return parent ? [element, ...ancestry(parent)] : [element];
}

/** The `lang` that an element has or inherits. */
export const langOf = (element: Element): string =>
  ancestry(element)
    .find((node) => node.hasAttribute('lang'))
    ?.getAttribute('lang') ?? '';

/** Follows an element's language, and the page's rewording of its messages. */
export class LanguageController implements ReactiveController {
  /** The language that the loader is still fetching, if any. */
  fetching: Promise<unknown> | undefined;
  readonly #host: ReactiveElement;
  readonly #tag: string;
  #localize: Localize | undefined;
  #observer: MutationObserver | undefined;

  constructor(host: ReactiveElement, tag: string) {
    this.#host = host;
    this.#tag = tag;
    host.addController(this);
  }

  get localize(): Localize {
    return this.#localize ?? new Localize(languageFor(langOf(this.#host), this.#tag));
  }

  hostConnected(): void {
    this.#observer = new MutationObserver(this.#follow);
    for (const node of ancestry(this.#host))
      this.#observer.observe(node, { attributeFilter: ['lang'] });
    registry().watchers.add(this.#follow);
    this.#follow();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    registry().watchers.delete(this.#follow);
    this.#localize = undefined;
  }

  readonly #follow = () => {
    const lang = langOf(this.#host);
    const arrival = registry().fetchLanguage?.(this.#tag, lang);
    const fetching = arrival?.then(() => {
      if (this.fetching === fetching) this.fetching = undefined;
    });
    this.fetching = fetching;
    this.#localize = new Localize(languageFor(lang, this.#tag));
    this.#host.requestUpdate();
  };
}
