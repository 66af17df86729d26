// Types for the elements in React's JSX and in Vue's and Svelte's templates. It imports none of
// those, and TypeScript passes over the part for one that a project does not have.
import type { GameEventMap } from './kit/element/events.js';
import type { GameElement } from './kit/element/game-element.js';
import type { GameTypes } from './kit/kernel/game.js';
import type { Given } from './kit/kernel/settings.js';
import type { GameLesson } from './lesson/element.js';
import type { LessonEventMap } from './lesson/events.js';

type Elements = HTMLElementTagNameMap;

/** The tags of those of our elements that the project imports. */
type Tag = {
  [Name in keyof Elements]: Elements[Name] extends { ready: unknown; save: unknown } ? Name : never;
}[keyof Elements] &
  `${string}-${string}`;

/** A setting that is read back as text may be given as data, such as a puzzle's rows. */
type SettingProps<Settings> = {
  [Name in keyof Settings]?:
    Given<Settings[Name]> | (string extends Settings[Name] ? object : never);
};

type FormName = 'name' | 'required' | 'disabled' | 'record';
type CommonName =
  'theme' | 'storageKey' | 'readonly' | 'date' | 'since' | 'every' | 'share' | 'without' | FormName;
type PropsFrom<Element, Name extends keyof Element> = { [Key in Name]?: Given<Element[Key]> };

/** An element's settings, as attributes or as properties. */
export type TemplateProps<Element> = { 'storage-key'?: string } & (Element extends GameLesson
  ? PropsFrom<GameLesson, 'seed' | 'theme' | 'storageKey' | 'passMark'> & {
      'pass-mark'?: number | string;
    }
  : Element extends GameElement<infer T>
    ? SettingProps<T['settings']> & PropsFrom<Element, CommonName>
    : never);

type EventsOf<Element> =
  Element extends GameElement<infer T> ? GameEventMap<T> : GameEventMap<GameTypes> & LessonEventMap;

type Listeners<Events, Prefix extends string> = {
  [Type in keyof Events & string as `${Prefix}${Type}`]?: (event: Events[Type]) => void;
};

/** What the framework gives to any plain element. */
type Plain<Known> = Known extends { section: infer Props } ? Props : unknown;

type Intrinsic<Known, Prefix extends string> = {
  [Name in Tag]: TemplateProps<Elements[Name]> &
    Listeners<EventsOf<Elements[Name]>, Prefix> &
    Omit<Plain<Known>, keyof TemplateProps<Elements[Name]>>;
};

type PascalCase<Name> = Name extends `${infer First}-${infer Rest}`
  ? `${Capitalize<First>}${PascalCase<Rest>}`
  : Capitalize<Name & string>;

type VueListeners<Events> = {
  [Type in keyof Events as `on${PascalCase<Type>}`]?: (event: Events[Type]) => void;
};

type VueComponents = {
  [Name in Tag]: new () => Elements[Name] & {
    $props: TemplateProps<Elements[Name]> &
      VueListeners<EventsOf<Elements[Name]> & HTMLElementEventMap> & {
        [Key in 'class' | 'id' | 'key' | 'lang' | 'ref' | 'style' | 'title']?: unknown;
      };
  };
};

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends Intrinsic<IntrinsicElements, 'on'> {}
  }
}

declare module 'svelte/elements' {
  interface SvelteHTMLElements extends Intrinsic<SvelteHTMLElements, 'on' | 'on:'> {}
}

declare module 'vue' {
  interface GlobalComponents extends VueComponents {}
}
