import { bindAttribute } from './attributes.js';
import { nodesOf, templateOf } from './template.js';
import { noChange, nothing, resolve, type Place, type TemplateResult } from './values.js';

type Show<Value = unknown> = (value: Value) => void;

/** Some siblings: those after `start`, up to `end` or to the last. */
interface Stretch {
  start: ChildNode;
  end: ChildNode | null;
  /** It is `this` to event listeners. */
  host: unknown;
}

// A page may have a `Comment`, a `Text` or a `Node` of its own, so those names are not used.
const marker = () => document.createComment('');

const insert = <Added extends Node>({ start, end }: Stretch, node: Added) =>
  start.parentNode!.insertBefore(node, end);

function removeAfter(start: ChildNode, { end }: Stretch): void {
  while (start.nextSibling !== end) start.nextSibling!.remove();
}

function showText(stretch: Stretch, first: string): Show<string> {
  let shown = insert(stretch, document.createTextNode(first)).data;
  return (text) => {
    if (shown !== (shown = `${text}`)) (stretch.start.nextSibling as Text).data = shown;
  };
}

function showTemplate(stretch: Stretch, first: TemplateResult): Show<TemplateResult> {
  const { content, holes } = templateOf(first);
  const { host } = stretch;
  const fragment = document.importNode(content, true);
  const nodes = nodesOf(fragment) as Element[];
  const bindings = holes.map(([i, attribute]) => {
    const node = nodes[i]!;
    if (attribute) return bindAttribute(node, attribute, host);
    const show = bindChildren({ start: node, end: node.nextSibling, host });
    return (next: () => unknown) => show(next());
  });
  const update = ({ values }: TemplateResult) => {
    let i = 0;
    const next = () => values[i++];
    for (const binding of bindings) binding(next);
  };
  update(first);
  insert(stretch, fragment);
  return update;
}

function showList(stretch: Stretch, first: Iterable<unknown>): Show<Iterable<unknown>> {
  const items: [show: Show, end: Comment][] = [];
  const update = (list: Iterable<unknown>) => {
    let count = 0;
    for (const value of list) {
      if (!items[count]) {
        const [start, end] = [insert(stretch, marker()), insert(stretch, marker())];
        items.push([bindChildren({ ...stretch, start, end }), end]);
      }
      items[count++]![0](value);
    }
    items.length = count;
    removeAfter(items.at(-1)?.[1] ?? stretch.start, stretch);
  };
  update(first);
  return update;
}

/** What tells whether a value can take over the nodes of the last, and what makes nodes for it. */
function kindOf(
  value: unknown,
): [kind: unknown, make?: (stretch: Stretch, first: never) => Show<never>] {
  if (value === nothing || (value ?? '') === '') return [nothing];
  if (typeof value !== 'object') return [showText, showText];
  if ('nodeType' in value!) return [value, (stretch) => (insert(stretch, value as Node), () => {})];
  const { strings } = value as TemplateResult;
  if (strings) return [strings, showTemplate];
  return Symbol.iterator in value! ? [showList, showList] : [showText, showText];
}

function bindChildren(stretch: Stretch): Show {
  const place: Place = {};
  let update: Show<never> | undefined;
  return (given) => {
    const value = resolve(given, place);
    if (value === noChange) return;
    const [kind, make] = kindOf(value);
    if (kind === place.written) return update?.(value as never);
    removeAfter(stretch.start, stretch);
    place.written = kind;
    update = make?.(stretch, value as never);
  };
}

/** Returns what shows a value in a container, before anything that it holds already. */
export function renderInto(container: Node, host: unknown): Show {
  const end = container.firstChild;
  return bindChildren({ start: container.insertBefore(marker(), end), end, host });
}
