import { shippedLanguage, type Catalog, type Language, type Message } from '../core/text.js';

export type Messages = Record<string, Message>;

interface Registry {
  /** By `<tag> <lang>`. */
  added: Record<string, Messages | undefined>;
  watchers: Set<() => void>;
}

/** It is global because each standalone script has its own copy of this file. */
const registry = (): Registry =>
  ((globalThis as Record<symbol, Registry>)[Symbol.for('game-widgets')] ??= {
    added: {},
    watchers: new Set(),
  });

/** Adds a language to a game, or rewords some of its messages. Games on the page follow at once. */
export function addMessages(tag: string, lang: string, messages: Messages): void {
  const { added, watchers } = registry();
  for (const [name, message] of Object.entries(messages)) {
    if (typeof message !== 'string' && typeof message?.other !== 'string') {
      throw new TypeError(`The message "${name}" must be text, or plural forms with "other".`);
    }
  }
  // This throws for a tag that `Intl` could not use later.
  const key = `${tag} ${new Intl.Locale(lang).baseName}`.toLowerCase();
  added[key] = { ...added[key], ...messages };
  watchers.forEach((watcher) => watcher());
}

/** An element and everything above it, through shadow roots. */
function ancestry(element: Element): Element[] {
  const parent = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return parent ? [element, ...ancestry(parent)] : [element];
}

export function languageOf(element: Element, tag: string, catalog: Catalog): Language {
  const lang =
    ancestry(element)
      .find((node) => node.hasAttribute('lang'))
      ?.getAttribute('lang') ?? '';
  const shipped = shippedLanguage(lang);
  const { added } = registry();
  // From the most exact to the least: fr-ca, then fr, then the shipped language that stands in.
  const parts = lang.trim().toLowerCase().split(/[-_]/);
  const locales = [
    ...parts.map((_, i) => parts.slice(0, parts.length - i).join('-')),
    shipped.locale,
  ].filter((locale) => added[`${tag} ${locale}`]);
  if (!locales.length) return shipped;

  const messages = Object.assign(
    {},
    ...locales.map((locale) => added[`${tag} ${locale}`]).reverse(),
  ) as Messages;
  const keys = new Map(Object.entries(catalog).map(([key, text]) => [text, key]));
  return {
    locale: locales[0]!,
    wording: (text) => messages[keys.get(text)!] ?? shipped.wording(text),
  };
}

/** Calls back when an element's language or wording may have changed. Returns how to stop. */
export function watchLanguage(element: Element, onChange: () => void): () => void {
  const observer = new MutationObserver(onChange);
  for (const node of ancestry(element)) observer.observe(node, { attributeFilter: ['lang'] });
  registry().watchers.add(onChange);
  return () => {
    observer.disconnect();
    registry().watchers.delete(onChange);
  };
}
