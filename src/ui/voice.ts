import {
  format,
  formatNumber,
  type Language,
  type Phrase,
  type Text,
  type Values,
} from '../core/text.js';

const RIGHT_TO_LEFT = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)\b/;

/** Something said in passing. It is worded at each render, so it follows a change of language. */
export type Remark = Phrase | ((voice: Voice) => Phrase);

/** Words and numbers in one element's language. */
export class Voice {
  readonly locale: string;
  readonly direction: 'ltr' | 'rtl';
  readonly #language: Language;
  #listFormat: Intl.ListFormat | undefined;

  constructor(language: Language) {
    this.#language = language;
    this.locale = language.locale;
    this.direction = RIGHT_TO_LEFT.test(this.locale) ? 'rtl' : 'ltr';
  }

  say(text: Text, values?: Values): string {
    return format([text, values], this.#language);
  }

  number(value: number): string {
    return formatNumber(value, this.locale);
  }

  percent(share: number, decimals = 0): string {
    return share.toLocaleString(this.locale, { style: 'percent', minimumFractionDigits: decimals });
  }

  list(items: readonly string[]): string {
    return (this.#listFormat ??= new Intl.ListFormat(this.locale)).format(items);
  }

  /** Keeps arithmetic left to right, and on one line, inside a right-to-left sentence. */
  leftToRight(text: string): string {
    return this.direction === 'rtl' ? `\u2066${text.replaceAll(' ', '\u00a0')}\u2069` : text;
  }
}
