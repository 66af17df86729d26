import type { ArgTypes, Meta, StoryContext } from '@storybook/web-components-vite';
import { action } from 'storybook/actions';
import type { Tag } from '../../src/games/catalog.js';
import { fieldsOf } from '../../src/tools/fields.js';
import { asText, snippet, toolbarAttributes, type Attributes } from './snippet.js';

/** As much of an element's entry in the manifest as the stories read. */
interface Declaration {
  tagName: string;
  events: { name: string }[];
}

const CONTROLS = { number: 'number', choice: 'select', flag: 'boolean', text: 'text' } as const;

const UNSET_CONTROLS = { number: 'text', flag: 'inline-radio' } as const;

/** A control for every attribute, from the game's declared settings. */
function controlsFor(tag: Tag): ArgTypes<Attributes> {
  const controls = fieldsOf(tag).map((field) => {
    const { name, kind, min, max, label, help, options, fallback } = field;
    // A number control with no value would start at 0, and a switch has no way to say "not set".
    const hasNoDefault = !fallback && (kind === 'number' || kind === 'flag');
    const type = hasNoDefault ? UNSET_CONTROLS[kind] : CONTROLS[kind];
    const argType = {
      description: `${label}. ${help}`,
      control: { type, min, max },
      options: type === 'inline-radio' ? ['on', 'off'] : options && Object.keys(options),
      table: { defaultValue: { summary: fallback || undefined } },
    };
    return [name, argType] as const;
  });
  return Object.fromEntries(controls);
}

/** Each control starts at its default. */
const defaultsFor = (tag: Tag): Attributes =>
  Object.fromEntries(
    fieldsOf(tag).flatMap(({ name, kind, fallback }) => {
      const value = {
        number: +fallback,
        flag: fallback === 'true',
        choice: fallback,
        text: fallback,
      };
      return fallback ? [[name, value[kind]]] : [];
    }),
  );

/** A default that is written out can change a game, so it is left out unless the story wrote it. */
function attributesOf(tag: Tag, { args, moduleExport }: StoryContext<Attributes>): Attributes {
  const defaults = defaultsFor(tag);
  const written = (moduleExport as { args?: Attributes } | undefined)?.args ?? {};
  return Object.fromEntries(
    Object.entries(args).filter(
      ([name, value]) => name in written || (value !== undefined && value !== defaults[name]),
    ),
  );
}

/** What all the stories of one game share. */
export const metaFor = (tag: Tag): Meta<Attributes> => ({
  component: tag,
  args: defaultsFor(tag),
  argTypes: controlsFor(tag),
  parameters: {
    docs: {
      source: {
        type: 'dynamic',
        language: 'html',
        transform: (_: string, context: StoryContext<Attributes>) =>
          snippet(tag, { ...toolbarAttributes(context.globals), ...attributesOf(tag, context) }),
      },
    },
  },
  render(_, context) {
    const { parameters } = context;
    const game: HTMLElement = document.createElement(tag);
    for (const [name, text] of asText(attributesOf(tag, context))) game.setAttribute(name, text);
    const { events } = (parameters.elements as Declaration[]).find((it) => it.tagName === tag)!;
    for (const { name } of events)
      game.addEventListener(name, (event) => action(name)((event as CustomEvent).detail));
    return game;
  },
});
