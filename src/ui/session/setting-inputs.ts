import { authorSettings, declarationsOf, type AuthorSettings } from '../../core/author-settings.js';
import type { Game, GameTypes } from '../../core/game.js';
import { keyed } from '../../core/lists.js';
import { MissingPart } from '../../core/part.js';
import {
  fallbackOf,
  readSetting,
  type AnyDeclarations,
  type AnySettings,
} from '../../core/settings.js';

/** What an element's attributes and properties were last given, by attribute. */
export class SettingInputs<T extends GameTypes> {
  readonly #game: Game<T>;
  readonly #declarations: AnyDeclarations;
  readonly #given: AnySettings = {};
  /** Each is a value, or the error that reading it threw. */
  readonly #values: AnySettings = {};
  #isChanged = true;

  constructor(game: Game<T>) {
    this.#game = game;
    this.#declarations = declarationsOf(game);
  }

  /** Returns whether this is one of the settings, and is any different now. */
  set(name: string, given: unknown): boolean {
    if (!Object.hasOwn(this.#declarations, name)) return false;
    const before = JSON.stringify(this.#values[name]);
    this.#given[name] = given;
    try {
      this.#values[name] = readSetting(name, this.#declarations[name]!, given);
    } catch (error) {
      this.#values[name] = error;
    }
    const isChanged = before !== JSON.stringify(this.#values[name]);
    this.#isChanged ||= isChanged;
    return isChanged;
  }

  /** Whether anything has changed since this was last asked. */
  takeChange(): boolean {
    const isChanged = this.#isChanged;
    this.#isChanged = false;
    return isChanged;
  }

  has(name: string): boolean {
    return this.#values[name] !== undefined;
  }

  /** The game's settings, as far as they can be read. */
  get settings(): T['settings'] {
    return keyed(Object.keys(this.#game.settings), (name) => this.get(name)) as T['settings'];
  }

  /** The value, or the default while there is none that can be used. */
  get(name: string): unknown {
    const value = this.#values[name];
    const isUsable = value !== undefined && !(value instanceof Error);
    return isUsable ? value : fallbackOf(this.#declarations[name]!, this.#values);
  }

  /** Throws the first `Problem`, or the `MissingPart` that one of them needs. */
  read(): AuthorSettings<T> {
    for (const name in this.#declarations) {
      if (this.#values[name] instanceof MissingPart) this.set(name, this.#given[name]);
      const value = this.#values[name];
      if (value instanceof Error) throw value;
    }
    return authorSettings(this.#game, this.#values);
  }
}
