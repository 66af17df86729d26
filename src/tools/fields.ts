import { CATALOG, type Tag } from '../games/catalog.js';
import { COMMON_SETTINGS } from '../kit/kernel/author-settings.js';
import { keyed } from '../kit/kernel/data.js';
import { Localize } from '../kit/kernel/localize.js';
import { author } from '../kit/kernel/messages.js';
import { choice, write, type AnyDeclarations, type Setting } from '../kit/kernel/settings.js';
import { textsOf, type Text } from '../kit/kernel/text.js';
import { languageName, LANGUAGES } from '../locales/languages.js';
import { attributeNamesOf, type Entry } from './catalog.js';

/** One attribute as plain JSON, for a form or a help page. */
export interface Field {
  name: string;
  kind: Setting<unknown>['kind'];
  label: string;
  help: string;
  /** The default as an attribute would spell it; empty if there is none. */
  fallback: string;
  example?: string;
  /** Each value of a choice, with its label. */
  options?: Record<string, string>;
  min?: number;
  max?: number;
}

const COMMON_TEXTS = textsOf('shared', author);
const COMMON_EXAMPLES = {
  seed: 'class-4b',
  'storage-key': 'week-1',
  date: '2026-12-24',
  since: '2026-09-01',
};

/** An element takes any `lang`. A form offers those that we ship. */
const lang = { ...choice(LANGUAGES), fallback: null };

const declarationsOf = ({ game }: Entry): AnyDeclarations => ({
  ...game.settings,
  lang,
  ...COMMON_SETTINGS,
});

/** A game's own settings, then the attributes that every game takes. */
export const attributeNames = (tag: Tag): string[] => attributeNamesOf(CATALOG[tag]);

/** A value as an attribute would spell it; empty for none. */
export const spell = (setting: Setting<unknown>, value: unknown): string =>
  value === null ? '' : write(setting, value);

export function fieldsFor(entry: Entry, localize = new Localize()): Field[] {
  const texts: Partial<Record<string, Text>> = { ...COMMON_TEXTS, ...entry.texts };
  const examples: Partial<Record<string, string>> = {
    ...COMMON_EXAMPLES,
    ...entry.examples,
  };
  return Object.entries(declarationsOf(entry)).map(([name, setting]) => {
    const words = (part: string, otherwise = part) => {
      const text = texts[`${name}.${part}`];
      return text ? localize.text(text) : otherwise;
    };
    const { kind, min, max, options } = setting;
    return {
      name,
      kind,
      min,
      max,
      label: words('label', name),
      help: words('help', ''),
      fallback: spell(setting, setting.fallback),
      example: examples[name],
      options:
        options &&
        keyed(options.map(String), (option) =>
          setting === lang ? languageName(option) : words(option),
        ),
    };
  });
}

export const fieldsOf = (tag: Tag, localize?: Localize): Field[] =>
  fieldsFor(CATALOG[tag], localize);
