import { escapeMarkup } from '../kit/kernel/markup.js';
import type { AttributeList, Tree } from '../runtime/tree.js';

/** Attributes for a start tag, each with a space before it. */
export const writeAttributes = (attributes: AttributeList): string =>
  attributes.map(([name, text]) => ` ${name}="${escapeMarkup(text)}"`).join('');

export function writeTree(tree: Tree | string): string {
  if (typeof tree === 'string') return escapeMarkup(tree);
  const { name, attributes, children } = tree;
  return `<${name}${writeAttributes(attributes)}>${children.map(writeTree).join('')}</${name}>`;
}

/** A script for the inside of a `<script>` element, which only these two things can derail. */
export const escapeScript = (code: string): string =>
  code.replace(/^\ufeff/, '').replace(/<(?=\/script|!--)/gi, '\\x3c');
