// The Markdown of a game's docs page, from its declaration in the custom-elements manifest.
// Storybook's own table is keyed by name, so the part `apple` would hide the attribute `apple`.
import { messages as lessonMessages } from '../src/lesson/messages.js';

const code = (text) => (text ? `\`${text}\`` : '');

function table(title, heads, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return `## ${title}\n\n${[heads, heads.map(() => '---'), ...rows].map(line).join('\n')}`;
}

const glossary = (title, entries) =>
  table(
    title,
    ['Name', 'Meaning'],
    entries.map(({ name, description }) => [code(name), description]),
  );

function signature({ kind, name, type, parameters = [], return: returned }) {
  if (kind === 'field') return `${name}: ${type.text}`;
  const list = parameters.map(
    (it) => `${it.name}${it.optional || it.default ? '?' : ''}: ${it.type.text}`,
  );
  return `${name}(${list.join(', ')}): ${returned.type.text}`;
}

const messagesOf = (tagName) => customElements.get(tagName).messages ?? lessonMessages;

export function introduction({ tagName, description }) {
  const rules = messagesOf(tagName).rules?.english.split('\n');
  return [
    description,
    ...(rules ? ['## Rules', rules.map((rule) => `- ${rule}`).join('\n')] : []),
  ].join('\n\n');
}

const wordings = (tagName) =>
  Object.entries(messagesOf(tagName)).map(([name, { english }]) => [
    code(name),
    (english.other ?? english).replaceAll('\n', ' ¶ '),
  ]);

export const reference = ({
  tagName,
  attributes,
  members,
  events,
  slots,
  cssParts,
  cssProperties,
  cssStates = [],
}) =>
  [
    table(
      'Attributes',
      ['Name', 'Values', 'Default', 'Meaning'],
      attributes.map((it) => [
        code(it.name),
        code(it.type.text.replaceAll("'", '').replaceAll(' | ', '`, `')),
        code(it.default),
        it.description,
      ]),
    ),
    'Each attribute has a camel-case property, which takes its text, the typed value or `null`.',
    glossary(
      'Properties and methods',
      members.filter((it) => !it.attribute).map((it) => ({ ...it, name: signature(it) })),
    ),
    glossary('Events', events),
    'Every event bubbles, crosses shadow roots and has the tag in `detail.game`.',
    glossary('Slots', slots),
    glossary('Parts', cssParts),
    glossary('States', cssStates),
    glossary('CSS properties', cssProperties),
    table('Messages', ['Name', 'English'], wordings(tagName)),
    '`addMessages` rewords or translates these by name. ¶ stands for a line break.',
  ].join('\n\n');
