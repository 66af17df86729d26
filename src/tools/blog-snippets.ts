// Snippets for sites that are written in Markdown, each of which treats raw HTML in its own way.
import { LESSON_TAG, type Tree } from '../runtime/tree.js';
import { ownTitleOf, type AnyEmbed } from './embed.js';
import { writeTree } from './markup.js';
import { reservingStyle } from './reserved-height.js';
import { inPageTree, percentEncode, scriptTree, shortcodeParameters } from './snippets.js';

/** In `dist/`. A Hugo site keeps a copy in `layouts/shortcodes/`. */
export const HUGO_SHORTCODE = 'hugo/game-widget.html';

const asReferences = (text: string, marks: RegExp) =>
  text.replace(marks, (mark) => `&#${mark.charCodeAt(0)};`);

/** Liquid, Nunjucks and Vue read braces everywhere, and Pandoc reads Markdown between tags. */
const MARKDOWN_ESCAPES = {
  value: (text: string) => asReferences(text, /[&<>"'{}\r\n\t]/g),
  text: (text: string) => asReferences(text, /[!-/:-@[-`{-~\r\n\t]/g),
};

/** A `<div>` that begins a line keeps Markdown from putting the game into a paragraph. */
export function markdownSnippet(embed: AnyEmbed, address: string, title?: string): string {
  const container = inPageTree(embed, address, title, 'tag');
  const children = [scriptTree(embed, address), ...container.children];
  return writeTree({ ...container, children }, MARKDOWN_ESCAPES);
}

/** VitePress refuses a script in a page, and takes an unknown tag for a Vue component. */
export const vitepressSnippet = (embed: AnyEmbed, address: string, title?: string): string =>
  writeTree(inPageTree(embed, address, title, 'placeholder'), MARKDOWN_ESCAPES);

/** React takes a style only as an object, and drops `async=""` as false. */
function writeProp([name, text]: readonly [string, string]): string {
  if (name === 'async') return ' async';
  if (name !== 'style') return ` ${name}="${MARKDOWN_ESCAPES.value(text)}"`;
  const declarations = text.split(';').map((declaration) => {
    const [property, value] = declaration.split(':');
    return `${property!.replace(/-(.)/g, (_, first: string) => first.toUpperCase())}: '${value}'`;
  });
  return ` style={{ ${declarations.join(', ')} }}`;
}

function writeJsx(tree: Tree | string): string {
  if (typeof tree === 'string') return `{${JSON.stringify(tree)}}`;
  const { name, attributes, children } = tree;
  return `<${name}${attributes.map(writeProp).join('')}>${children.map(writeJsx).join('')}</${name}>`;
}

/** JSX, for an MDX page or a React component. */
export function mdxSnippet(embed: AnyEmbed, address: string, title?: string): string {
  const container = inPageTree(embed, address, title, 'tag');
  return writeJsx({ ...container, children: [scriptTree(embed, address), ...container.children] });
}

/** The shortcode decodes each value as it would a query's. */
const UNSAFE_IN_HUGO = /["\\%+&;<>`\p{Cc}]+/gu;

/** A call of the shortcode in `HUGO_SHORTCODE`. */
export function hugoSnippet(embed: AnyEmbed, address: string, title?: string): string {
  const parameters = [...shortcodeParameters(embed), ['address', address]];
  const ownTitle = ownTitleOf(embed, title);
  if (ownTitle) parameters.push(['title', ownTitle]);
  // The shortcode knows only how tall each game is with no attributes.
  const style = reservingStyle(embed);
  if (embed.tag === LESSON_TAG || style !== reservingStyle({ ...embed, attributes: {} }))
    parameters.push(['style', style]);
  const written = parameters.map(
    ([name, text]) => `${name}="${text.replace(UNSAFE_IN_HUGO, percentEncode)}"`,
  );
  return `{{< game-widget ${written.join(' ')} >}}`;
}
