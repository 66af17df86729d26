/** Text for HTML or XML, between tags or quotes. Line ends are escaped so that they are kept. */
export const escapeMarkup = (text: string): string =>
  text.replace(/[&<>"'\r\n]/g, (character) => `&#${character.charCodeAt(0)};`);

/** HTML or SVG that is safe to write out as it is. */
export interface Markup {
  readonly source: string;
}

type Content = Markup | string | number | false | undefined | readonly Content[];

function write(content: Content): string {
  if (content === false || content === undefined) return '';
  if (typeof content !== 'object') return escapeMarkup(`${content}`);
  return 'source' in content ? content.source : content.map(write).join('');
}

/** A template for code that runs without a DOM. Whatever is not itself `markup` stays text. */
export const markup = (parts: TemplateStringsArray, ...contents: Content[]): Markup => ({
  source: parts.map((part, i) => part + write(contents[i])).join(''),
});
