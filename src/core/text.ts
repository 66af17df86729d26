/** A sentence with `{placeholders}`, or one for each plural form of the value named `count`. */
export type Message = string | ({ [form in Intl.LDMLPluralRule]?: string } & { other: string });

/** One message in every language that we ship, so a missing translation is a type error. */
export interface Text {
  en: Message;
  fa: Message;
  fr: Message;
}

export type Catalog = Record<string, Text>;

/** A text with its values, not yet in any one language. */
export type Phrase = readonly [text: Text, values?: Values | undefined];
export type Values = Record<string, string | number | Phrase>;

export interface Language {
  /** A tag that `Intl` accepts. */
  locale: string;
  wording(text: Text): Message;
}

/** The shipped language for a `lang` attribute; English for any other. */
export function shippedLanguage(lang = ''): Language {
  const locale = (/^(fa|fr)(?![a-z])/.exec(lang.trim().toLowerCase())?.[0] ?? 'en') as keyof Text;
  return { locale, wording: (text) => text[locale] };
}

const numberFormats: Record<string, Intl.NumberFormat> = {};

export function formatNumber(value: number, locale: string): string {
  numberFormats[locale] ??= new Intl.NumberFormat(locale, { useGrouping: 'min2' });
  return numberFormats[locale].format(value).replace('-', '−');
}

export function format([text, values = {}]: Phrase, language: Language): string {
  const { locale } = language;
  const message = language.wording(text);
  const template =
    typeof message === 'string'
      ? message
      : (message[new Intl.PluralRules(locale).select(Number(values.count))] ?? message.other);
  return template.replace(/{(\w+)}/g, (placeholder, name: string) => {
    const value = values[name] ?? placeholder;
    if (typeof value === 'number') return formatNumber(value, locale);
    return typeof value === 'string' ? value : format(value, language);
  });
}
