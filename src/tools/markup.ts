import { escapeMarkup } from '../kit/kernel/markup.js';
import type { Tree } from '../runtime/tree.js';

/** How to keep an attribute's value, and the text between tags, from being read as anything more. */
type Escapes = Record<'value' | 'text', (text: string) => string>;

const HTML_ESCAPES: Escapes = { value: escapeMarkup, text: escapeMarkup };

export function writeTree(tree: Tree | string, escapes = HTML_ESCAPES): string {
  if (typeof tree === 'string') return escapes.text(tree);
  const attributes = tree.attributes.map(([name, text]) => ` ${name}="${escapes.value(text)}"`);
  const children = tree.children.map((child) => writeTree(child, escapes));
  return `<${tree.name}${attributes.join('')}>${children.join('')}</${tree.name}>`;
}

/** A script for the inside of a `<script>` element, which only these two things can derail. */
export const escapeScript = (code: string): string =>
  code.replace(/^\ufeff/, '').replace(/<(?=\/script|!--)/gi, '\\x3c');
