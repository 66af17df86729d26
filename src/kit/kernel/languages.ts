import type { Language, Messages } from './text.js';

/** Tables of messages by `<scope> <lang>`. */
type Tables = Record<string, Messages | undefined>;

interface Registry {
  /** The page's own wording, by a game's tag. */
  added: Tables;
  shipped: Tables;
  watchers: Set<() => void>;
  /** The loader's. It returns a promise while a tag's language is on its way, and never rejects. */
  fetchLanguage?: (tag: string, lang: string) => Promise<unknown> | undefined;
  /** The loader's. It fetches and defines a game, and returns nothing for a tag that is not one. */
  fetchGame?: (tag: string) => Promise<unknown> | undefined;
}

/** It is global because each standalone script, of any version, has its own copy of this file. */
export function registry(): Registry {
  const shared = ((globalThis as Record<symbol, Partial<Registry>>)[Symbol.for('game-widgets')] ??=
    { added: {}, watchers: new Set() });
  shared.shipped ??= {};
  return shared as Registry;
}

function add(tables: Tables, key: string, messages: Messages): void {
  tables[key] = { ...tables[key], ...messages };
  registry().watchers.forEach((watcher) => watcher());
}

/** Registers one of our own tables. A language counts as present once `shared` has it. */
export const addTranslation = (scope: string, lang: string, messages: Messages): void =>
  add(registry().shipped, `${scope} ${lang}`, messages);

/** Adds a language to a game, or rewords some of its messages. Games on the page follow at once. */
export function addMessages(tag: string, lang: string, messages: Messages): void {
  for (const [name, message] of Object.entries(messages)) {
    if (typeof message !== 'string' && typeof message?.other !== 'string') {
      throw new TypeError(`The message "${name}" must be text, or plural forms with "other".`);
    }
  }
  // This throws for a tag that `Intl` could not use later.
  add(registry().added, `${tag} ${new Intl.Locale(lang).baseName}`.toLowerCase(), messages);
}

/** `fr` for any `lang` attribute that asks for French, such as `FR_ca`. */
export const baseLanguage = (lang: string): string => lang.trim().toLowerCase().split(/[-_]/)[0]!;

/** The best that there is for a `lang` attribute. With a tag, what the page added comes first. */
export function languageFor(lang = '', tag = ''): Language {
  const { added, shipped } = registry();
  const parts = lang.trim().toLowerCase().split(/[-_]/);
  const base = parts[0]!;
  const ours = shipped[`shared ${base}`] ? base : 'en';
  // From the most exact to the least: fr-ca, then fr, then ours that stands in.
  const pages = [...parts.map((_, i) => parts.slice(0, parts.length - i).join('-')), ours].filter(
    (locale) => added[`${tag} ${locale}`],
  );
  const reworded = Object.assign(
    {},
    ...pages.map((locale) => added[`${tag} ${locale}`]).reverse(),
  ) as Messages;
  const locale = pages[0] ?? ours;
  const hasRegion = locale === base && /^[a-z]{2}$/.test(parts[1] ?? '');
  return {
    locale,
    formats: hasRegion ? `${base}-${parts[1]}` : locale,
    wording: ({ scope, name, english }) =>
      reworded[name] ?? shipped[`${scope} ${ours}`]?.[name] ?? english,
  };
}
