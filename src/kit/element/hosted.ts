// How a lesson or a gradebook reaches into a game. They may be in another script than the game, so
// this goes by a shared symbol, which no field of a page's own can collide with.
import type { AuthorSettings } from '../kernel/author-settings.js';
import type { Game, GameTypes } from '../kernel/game.js';
import type { Ledger } from '../kernel/ledger.js';
import type { Match } from '../kernel/match.js';
import type { GameMessages } from '../kernel/messages.js';
import type { GameElement } from './game-element.js';

export type AnyGame = GameElement<GameTypes>;

/** Where a host would have the player go once the game has ended. Its words are ready to show. */
export interface Onward {
  note: string;
  action?: { label: string; act: () => void } | undefined;
}

export interface Hosted<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly messages: GameMessages;
  /** To be read, and never changed. There is none while dealing or in error. */
  readonly match: Match<T> | undefined;
  /** A SCORM package keeps this in the LMS, as `storage-key` does in the browser. */
  readonly ledger: Ledger;
  /** What the author wrote. There is none while a setting is wrong, or waits for its code. */
  readonly author: AuthorSettings<T> | undefined;
  /** The ending shows it, and its action is then the main button. */
  onward: Onward | undefined;
  /** From 0 to 100. A score below it is not celebrated. */
  passMark: number | null;
  /** Whether the player is invited to try again, so that a game may deal its next try afresh. */
  offersRetry: boolean;
  /** What the game's `learning` has noted. Setting it merges, and an untouched game is dealt again. */
  knowledge: string;
  /** Stops the clocks and computer players of a game that is hidden. */
  isHeld: boolean;
  /** Does now what the game would do by itself after a wait. Returns whether there was anything. */
  hurry(): boolean;
}

export const HOSTED = Symbol.for('game-widgets.hosted');

export const isGame = (element: Element): element is AnyGame => HOSTED in element;

export const hosted = <T extends GameTypes>(element: GameElement<T>): Hosted<T> =>
  Reflect.get(element, HOSTED);

/** `storageKey` for `storage-key`. */
export const propertyFor = (attribute: string): string =>
  attribute.replace(/-(.)/g, (_, first: string) => first.toUpperCase());
