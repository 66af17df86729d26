import { authorSettings, declarationsOf, type AuthorSettings } from '../kernel/author-settings.js';
import { keyed } from '../kernel/data.js';
import type { Game, GameTypes } from '../kernel/game.js';
import { missingOf, type Lazy } from '../kernel/lazy.js';
import { attempt } from '../kernel/problem.js';
import {
  fallbackOf,
  readSetting,
  type AnyDeclarations,
  type AnySettings,
} from '../kernel/settings.js';

/** What an element's attributes and properties were last given, by attribute. */
export class SettingInputs<T extends GameTypes> {
  /** The code that the game needs for what has been given. */
  needs: Lazy[] = [];
  readonly #game: Game<T>;
  readonly #declarations: AnyDeclarations;
  readonly #given: AnySettings = {};
  /** Each is a value, or the error that reading it threw. */
  readonly #values: AnySettings = {};
  /** Texts that are read once their code has arrived. Until then, each stands for its value. */
  readonly #unread = new Set<string>();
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
    this.needs = this.#game.needs?.(this.#given) ?? [];
    const setting = this.#declarations[name]!;
    const isOwnText = setting.kind === 'text' && name in this.#game.settings;
    this.#unread.delete(name);
    if (isOwnText && missingOf(this.#game.needs?.({ [name]: given })).length)
      this.#unread.add(name);
    this.#values[name] = this.#unread.has(name)
      ? given
      : attempt(() => readSetting(name, setting, given));
    const isChanged = before !== JSON.stringify(this.#values[name]);
    this.#isChanged ||= isChanged;
    return isChanged;
  }

  /** Whether anything has changed since this was last asked. All that is needed must have arrived. */
  takeChange(): boolean {
    for (const name of [...this.#unread]) this.set(name, this.#given[name]);
    const isChanged = this.#isChanged;
    this.#isChanged = false;
    return isChanged;
  }

  get hasUnread(): boolean {
    return this.#unread.size > 0;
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

  /** Throws the first `Problem`. */
  read(): AuthorSettings<T> {
    for (const name in this.#declarations) {
      const value = this.#values[name];
      if (value instanceof Error) throw value;
    }
    return authorSettings(this.#game, this.#values);
  }
}
