// The block in WordPress's editor: a live game, with its settings in the sidebar.
import { baseLanguage } from '../../kit/kernel/languages.js';
import { flag } from '../../kit/kernel/settings.js';
import type { Field } from '../fields.js';
import type { author } from './messages.js';

type Control = Field & { isLong: boolean };

interface Block {
  game: string;
  /**
   * Percent-encoded, because WordPress filters an author's block attributes as if they were HTML.
   * With none, PHP hands over an array, which has an `every` of its own.
   */
  settings: Record<string, string>;
}

interface EditProps {
  attributes: Block;
  setAttributes(change: Partial<Block>): void;
}

/** The little that is used here of what WordPress puts on the page. */
declare const wp: {
  blocks: { registerBlockType(name: string, block: object): void };
  blockEditor: { InspectorControls: unknown; useBlockProps(): object };
  components: Record<string, unknown>;
  element: {
    createElement(type: unknown, props: object | null, ...children: unknown[]): unknown;
    useEffect(effect: () => void, dependencies: unknown[]): void;
    useRef(initial: null): { current: HTMLElement | null };
  };
};
/** What the plugin's PHP puts there, in the author's language. */
declare const gameWidgetsEditor: {
  games: Record<string, { title: string; fields: Control[] }>;
  /** The site's language, which readers will get. The editor's own may differ, and its frame has none. */
  lang: string;
  /** Addresses, by a game's tag or `lang/<lang>`. */
  scripts: Record<string, string>;
  texts: typeof author;
};

const { games, lang: siteLang, scripts, texts } = gameWidgetsEditor;
const { createElement, useEffect, useRef } = wp.element;
const { PanelBody, SelectControl, TextareaControl, TextControl, ToggleControl } = wp.components;

/** A block edited by hand may have a bare `%`, which the server also leaves as it is. */
function decode(value: string): string {
  try {
    return decodeURIComponent(value);
  } catch {
    return value;
  }
}

function control(field: Control, text: string | undefined, onChange: (text: string) => void) {
  const { name, kind, label, help, fallback, example, options, isLong } = field;
  const common = { key: name, label, help, value: text ?? '', onChange };
  if (kind === 'flag') {
    return createElement(ToggleControl, {
      ...common,
      checked: text !== undefined && flag().read(text),
      onChange: (isOn: boolean) => onChange(isOn ? 'true' : ''),
    });
  }
  if (options) {
    const choices = Object.entries(options).map(([value, label]) => ({ value, label }));
    const withDefault = fallback && texts.notSetWithDefault.replace('%s', options[fallback]!);
    const unset = { value: '', label: withDefault || texts.notSet };
    return createElement(SelectControl, { ...common, options: [unset, ...choices] });
  }
  // A number is typed as text too, so that the game itself can say what is wrong with it.
  const placeholder = fallback || (example && texts.example.replace('%s', example));
  return createElement(isLong ? TextareaControl : TextControl, {
    ...common,
    placeholder,
  });
}

/** Newer editors put the post in a frame, which needs a copy of each script for itself. */
function addScript(page: Document, src: string | undefined): void {
  if (src && ![...page.scripts].some((script) => script.getAttribute('src') === src))
    page.head.append(Object.assign(page.createElement('script'), { src }));
}

function Preview({ game, settings }: Block) {
  const box = useRef(null);
  useEffect(() => {
    if (!games[game]) return box.current!.replaceChildren(texts.chooseGame);
    const { ownerDocument } = box.current!;
    const lang = baseLanguage(settings.lang ?? siteLang);
    for (const name of [`lang/${lang}`, game]) addScript(ownerDocument, scripts[name]);

    const element = ownerDocument.createElement(game);
    for (const { name } of games[game].fields) {
      // Trying the game out must not leave progress in the author's browser.
      if (Object.hasOwn(settings, name) && name !== 'storage-key')
        element.setAttribute(name, decode(settings[name]!));
    }
    box.current!.replaceChildren(element);
  }, [game, JSON.stringify(settings)]);
  return createElement('div', { ref: box, lang: siteLang });
}

function Edit({ attributes, setAttributes }: EditProps) {
  const { game, settings } = attributes;
  const change = (name: string, text: string) => {
    const changed = { ...settings, [name]: encodeURIComponent(text) };
    if (!text) delete changed[name];
    setAttributes({ settings: changed });
  };
  const chooser = createElement(SelectControl, {
    label: texts.game,
    value: game,
    options: Object.entries(games).map(([value, { title }]) => ({
      value,
      label: title,
    })),
    // Two games may give one name to different things, as with `dice`.
    onChange: (chosen: string) => setAttributes({ game: chosen, settings: {} }),
  });
  const controls = games[game]?.fields.map((field) => {
    const text = Object.hasOwn(settings, field.name) ? decode(settings[field.name]!) : undefined;
    return control(field, text, (typed) => change(field.name, typed));
  });
  return createElement(
    'div',
    wp.blockEditor.useBlockProps(),
    createElement(
      wp.blockEditor.InspectorControls,
      null,
      createElement(PanelBody, { title: texts.settings }, chooser, controls),
    ),
    createElement(Preview, { game, settings }),
  );
}

wp.blocks.registerBlockType('game-widgets/game', { edit: Edit, save: () => null });
