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
const scriptTag = (name: string): string =>
  `<script src="${new URL(`../dist/standalone/${name}.min.js`, location.href).href}"></script>`;

/** The tags of a standalone script, and of the language if the script lacks it. */
export function scriptTags(name: string, lang: unknown): string {
  const languages = languageScripts([String(lang)]).map((file) => file.replace('.js', ''));
  return [...languages, name].map(scriptTag).join('\n');
}

/** What the toolbar has chosen, as attributes that bring it to a page that has not. */
export const toolbarAttributes = ({ lang, theme }: Record<string, unknown>): Attributes => ({
  lang: lang !== 'en' && (lang as string),
  theme: theme !== 'light' && (theme as string),
});

/** The lines that put this game in any page. */
export function snippet(tag: string, attributes: Attributes): string {
  const written = asText(attributes).map(([name, text]) =>
    text ? ` ${name}="${escape(text)}"` : ` ${name}`,
  );
  return `${scriptTags(tag, attributes.lang)}\n<${tag}${written.join('')}></${tag}>`;
}
