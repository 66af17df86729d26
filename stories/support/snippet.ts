import { languageScripts } from '../../src/runtime/scripts.js';

/** A story's arguments are its game's attributes. */
export type Attributes = Record<string, string | number | boolean | undefined>;

/** The attributes that are set, as HTML spells them. */
export const asText = (attributes: Attributes): [name: string, text: string][] =>
  Object.entries(attributes)
    .filter(([, value]) => value !== undefined && value !== false && value !== '')
    .map(([name, value]) => [name, value === true ? '' : `${value}`]);

const escape = (text: string) => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;');

/** The site has dist/ beside Storybook's folder, and a Storybook at a server's root has a copy. */
export const scriptTag = (name: string): string =>
  `<script src="${new URL(`../dist/standalone/${name}.min.js`, location.href).href}"></script>`;

/** The lines that put this game in any page. */
export function snippet(tag: string, attributes: Attributes): string {
  const written = asText(attributes).map(([name, text]) =>
    text ? ` ${name}="${escape(text)}"` : ` ${name}`,
  );
  const languages = languageScripts([`${attributes.lang}`]).map((file) => file.replace('.js', ''));
  return [...[...languages, tag].map(scriptTag), `<${tag}${written.join('')}></${tag}>`].join('\n');
}
