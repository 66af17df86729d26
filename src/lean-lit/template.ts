import { SVG, type TemplateResult } from './values.js';

/** A bound attribute: its name with any `.`, `?` or `@`, and the texts round its expressions. */
export type BoundAttribute = [name: string, texts: string[]];

export interface Template {
  content: DocumentFragment;
  /** In order. `node` counts elements and comments; a hole with no attribute is among children. */
  holes: [node: number, attribute?: BoundAttribute][];
}

interface TrustedTypes {
  createPolicy(name: string, rules: { createHTML(html: string): string }): typeof rules;
}

/** Only the fixed text of templates passes through here. Pages allow the policy by Lit's name. */
const rules = { createHTML: (html: string) => html };
const { trustedTypes } = globalThis as { trustedTypes?: TrustedTypes };
const policy = trustedTypes?.createPolicy('lit-html', rules) ?? rules;

const ELEMENTS_AND_COMMENTS = 129;

/** The elements and comments of a fragment, in order. */
export function nodesOf(fragment: Node): Node[] {
  const walker = document.createTreeWalker(fragment, ELEMENTS_AND_COMMENTS);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  return nodes;
}

/** `\0` stands for each expression, until a comment or a numbered attribute takes its place. */
function prepare({ strings, _$litType$: type }: TemplateResult): Template {
  const attributes: Record<string, BoundAttribute> = {};
  const markAttribute = (_: string, name: string, quoted = '\0') => {
    const marker = `lit${Object.keys(attributes).length}`;
    attributes[marker] = [name, quoted.split('\0')];
    return marker;
  };
  const markup = strings
    .join('\0')
    .replace(/<[^>]*>/g, (tag) => tag.replace(/([^\s=]+)=(?:"([^"]*\0[^"]*)"|\0)/g, markAttribute))
    // The last expression needs a node to end at.
    .replace(/\0$/, '\0<!>')
    .replaceAll('\0', '<?>');

  const element = document.createElement('template');
  element.innerHTML = policy.createHTML(type === SVG ? `<svg>${markup}</svg>` : markup);
  const { content } = element;
  if (type === SVG) content.replaceChildren(...content.firstChild!.childNodes);

  const holes: Template['holes'] = [];
  nodesOf(content).forEach((node, i) => {
    if (node.nodeValue === '?') holes.push([i]);
    for (const name of (node as Element).getAttributeNames?.() ?? []) {
      if (!attributes[name]) continue;
      holes.push([i, attributes[name]]);
      (node as Element).removeAttribute(name);
    }
  });
  return { content, holes };
}

const templates = new WeakMap<object, Template>();

export function templateOf(result: TemplateResult): Template {
  if (!templates.has(result.strings)) templates.set(result.strings, prepare(result));
  return templates.get(result.strings)!;
}
