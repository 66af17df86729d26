import { decimalsFor } from './grading.js';
import { ENGLISH, format, formatNumber, type Text, type Values } from './text.js';

const RIGHT_TO_LEFT = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)\b/;

/** Words and numbers in one language. */
export class Localize {
  readonly locale: string;
  /** The locale to give `Intl`. */
  readonly formats: string;
  readonly direction: 'ltr' | 'rtl';
  readonly #language;
  /** By the number of decimals. Making a format costs far more than using it. */
  readonly #percentFormats: Intl.NumberFormat[] = [];
  #listFormat: Intl.ListFormat | undefined;

  constructor(language = ENGLISH) {
    this.#language = language;
    this.locale = language.locale;
    this.formats = language.formats;
    this.direction = RIGHT_TO_LEFT.test(this.locale) ? 'rtl' : 'ltr';
  }

  text(text: Text, values?: Values): string {
    return format([text, values], this.#language);
  }

  number(value: number): string {
    return formatNumber(value, this.#language);
  }

  percent(share: number, decimals = 0): string {
    this.#percentFormats[decimals] ??= new Intl.NumberFormat(this.formats, {
      style: 'percent',
      minimumFractionDigits: decimals,
    });
    return this.#percentFormats[decimals].format(share);
  }

  /** A score from 0 to 1, with as many decimals as it takes to agree with these pass marks. */
  score(score: number, ...marks: (number | null)[]): string {
    return this.percent(score, decimalsFor(score, marks));
  }

  /** A time as a clock shows it: 1:05, or 1:01:05. Whole seconds are counted, never rounded up. */
  duration(ms: number): string {
    const seconds = Math.floor(ms / 1000);
    const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
    return parts
      .slice(parts[0] ? 0 : 1)
      .map((part, i) => this.number(part).padStart(i ? 2 : 1, this.number(0)))
      .join(':');
  }

  list(items: readonly string[]): string {
    return (this.#listFormat ??= new Intl.ListFormat(this.locale)).format(items);
  }

  /** Keeps arithmetic left to right, and on one line, inside a right-to-left sentence. */
  leftToRight(text: string): string {
    if (this.direction === 'ltr') return text;
    const marked = text
      .replace(/[\u061c\u200e\u200f]/g, '')
      // Numbers in Arabic-Indic digits follow each other from the right, unless a mark parts them.
      .replace(/[٠-٩][٠-٩٫٬]*/g, '\u200e$&');
    return `\u2066${marked.replaceAll(' ', '\u00a0')}\u2069`;
  }
}
