import type { ArgTypes, Meta, StoryContext } from '@storybook/web-components-vite';
import { action } from 'storybook/actions';
import type { Tag } from '../../src/games/catalog.js';
import { fieldsOf } from '../../src/games/fields.js';
import { asText, snippet, type Attributes } from './snippet.js';

/** As much of an element's entry in the manifest as the stories read. */
interface Declaration {
  tagName: string;
  events: { name: string }[];
}

const CONTROLS = { number: 'number', choice: 'select', flag: 'boolean', text: 'text' } as const;

/** A control for every attribute, from the game's declared settings. */
function controlsFor(tag: Tag): ArgTypes<Attributes> {
  const controls = fieldsOf(tag).map(({ name, kind, min, max, label, help, options }) => {
    const control = { type: CONTROLS[kind], min, max };
    const description = `${label}. ${help}`;
    return [name, { description, control, options: options && Object.keys(options) }] as const;
  });
  return Object.fromEntries(controls);
}

/** What all the stories of one game share. */
export const metaFor = (tag: Tag): Meta<Attributes> => ({
  component: tag,
  argTypes: controlsFor(tag),
  parameters: {
    docs: {
      source: {
        type: 'dynamic',
        language: 'html',
        transform: (_: string, { args }: StoryContext<Attributes>) => snippet(tag, args),
      },
    },
  },
  render(attributes, { parameters }) {
    const game: HTMLElement = document.createElement(tag);
    for (const [name, text] of asText(attributes)) game.setAttribute(name, text);
    const { events } = (parameters.elements as Declaration[]).find((it) => it.tagName === tag)!;
    for (const { name } of events)
      game.addEventListener(name, (event) => action(name)((event as CustomEvent).detail));
    return game;
  },
});
