/** Text for HTML or XML, between tags or quotes. Line ends are escaped so that they are kept. */
export const escapeMarkup = (text: string): string =>
  text.replace(/[&<>"'\r\n]/g, (character) => `&#${character.charCodeAt(0)};`);

/** Attributes for a start tag, each with a space before it. */
export const writeAttributes = (attributes: readonly (readonly [string, string])[]): string =>
  attributes.map(([name, text]) => ` ${name}="${escapeMarkup(text)}"`).join('');

/** A script for the inside of a `<script>` element, which only these two things can derail. */
export const escapeScript = (code: string): string =>
  code.replace(/^\ufeff/, '').replace(/<(?=\/script|!--)/gi, '\\x3c');
