import { addMessages } from '../../kit/kernel/languages.js';

/** What a page's own scripts can call. */
export interface Globals {
  addMessages: typeof addMessages;
  /** The loader's alone. */
  load?: (tag: string) => Promise<unknown> | undefined;
}

/** Every copy of `addMessages` serves every game, so it does not matter whose is kept. */
export const installGlobals = (): Globals =>
  ((window as { GameWidgets?: Globals }).GameWidgets ??= { addMessages });
