/** A story's arguments are its game's attributes. */
export type Attributes = Record<string, string | number | boolean | undefined>;

/** The attributes that are set, as HTML spells them. */
export const asText = (attributes: Attributes): [name: string, text: string][] =>
  Object.entries(attributes)
    .filter(([, value]) => value !== undefined && value !== false && value !== '')
    .map(([name, value]) => [name, value === true ? '' : `${value}`]);

const escape = (text: string) => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;');

/**
 * The two lines that put this game in any page. The site has dist/ beside Storybook's folder, and a
 * Storybook at the root of its own server has a copy.
 */
export function snippet(tag: string, attributes: Attributes): string {
  const script = new URL(`../dist/standalone/${tag}.min.js`, location.href);
  const written = asText(attributes).map(([name, text]) =>
    text ? ` ${name}="${escape(text)}"` : ` ${name}`,
  );
  return `<script src="${script.href}"></script>\n<${tag}${written.join('')}></${tag}>`;
}
