import { escapeMarkup } from '../core/markup.js';

export { escapeMarkup };

/** Attributes for a start tag, each with a space before it. */
export const writeAttributes = (attributes: readonly (readonly [string, string])[]): string =>
  attributes.map(([name, text]) => ` ${name}="${escapeMarkup(text)}"`).join('');

/** A script for the inside of a `<script>` element, which only these two things can derail. */
export const escapeScript = (code: string): string =>
  code.replace(/^\ufeff/, '').replace(/<(?=\/script|!--)/gi, '\\x3c');
