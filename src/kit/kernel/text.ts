import { keyed } from './data.js';

/** A sentence with `{placeholders}`, or one for each plural form of the value named `count`. */
export type Message = string | ({ [form in Intl.LDMLPluralRule]?: string } & { other: string });
export type Messages = Record<string, Message>;

/** The type of a table in another language, so that a missing text fails the type check. */
export type Translation<English> = Record<keyof English, Message>;

/** One message, in no language yet. It carries its English, which stands in for any other. */
export interface Text {
  /** Whose it is: a game's tag, or the name of its file in each folder of `src/locales`. */
  scope: string;
  name: string;
  english: Message;
}

export const textsOf = <English extends Messages>(scope: string, table: English) =>
  keyed(Object.keys(table) as (keyof English & string)[], (name): Text => ({
    scope,
    name,
    english: table[name]!,
  }));

/** A text with its values. */
export type Phrase = readonly [text: Text, values?: Values | undefined];
export type Values = Record<string, string | number | Phrase | ((language: Language) => string)>;

export interface Language {
  /** The language that the words are in. */
  locale: string;
  /** The same with the reader's region, which decides digits, the decimal mark and dates. */
  formats: string;
  wording(text: Text): Message;
}

export const ENGLISH: Language = { locale: 'en', formats: 'en', wording: (text) => text.english };

const numberFormats: Record<string, Intl.NumberFormat> = {};

/** The digits of languages for which all browsers agree. For Arabic, they go by version and region. */
const SURE_DIGITS: [formats: RegExp, digits: string][] = [
  [/^(de|en|es|fr)\b/, '0123456789'],
  [/^fa\b/, '۰۱۲۳۴۵۶۷۸۹'],
];

export function formatNumber(value: number, { formats }: Language): string {
  // Starting `Intl` takes as long as drawing a game, and a board has only small whole numbers.
  const [, digits] = SURE_DIGITS.find(([pattern]) => pattern.test(formats)) ?? [];
  if (digits && /^\d{1,3}$/.test(`${value}`) && !Object.is(value, -0))
    return `${value}`.replace(/\d/g, (digit) => digits[+digit]!);

  numberFormats[formats] ??= new Intl.NumberFormat(formats, {
    useGrouping: 'min2',
    maximumFractionDigits: 12,
  });
  // Some regions mark a minus to stand on the right. In arithmetic it is on the left everywhere.
  return numberFormats[formats].format(value).replace('\u061c-', '\u200e-\u200e').replace('-', '−');
}

export function format([text, values = {}]: Phrase, language = ENGLISH): string {
  const message = language.wording(text);
  const template =
    typeof message === 'string'
      ? message
      : (message[new Intl.PluralRules(language.locale).select(Number(values.count))] ??
        message.other);
  return template.replace(/{(\w+)}/g, (placeholder, name: string) => {
    const value = values[name] ?? placeholder;
    if (typeof value === 'number') return formatNumber(value, language);
    if (typeof value === 'string') return value;
    return typeof value === 'function' ? value(language) : format(value, language);
  });
}
