import { keyed } from '../core/lists.js';
import { attempt, Problem } from '../core/problem.js';
import { hash } from '../core/random.js';
import {
  readSetting,
  theme,
  writeSettings,
  type AnyDeclarations,
  type AnySettings,
} from '../core/settings.js';

/** What every element takes besides its game's settings. They are no part of a match. */
export const ELEMENT_SETTINGS: AnyDeclarations = {
  theme,
  storageKey: { kind: 'text', fallback: null, read: (text) => text.trim() },
};

/** A number that differs when the settings that shape a game do. Aids and defaults do not count. */
export const fingerprint = (declarations: AnyDeclarations, settings: AnySettings): number =>
  hash(
    JSON.stringify(
      writeSettings(declarations, settings).filter(([name]) => !declarations[name]!.aid),
    ),
  );

/** What the author has asked for, through attributes and properties. */
export class Requests {
  readonly #game: AnyDeclarations;
  readonly #all: AnyDeclarations;
  /** Each is a value, or the problem with what was given. */
  readonly #asked: AnySettings = {};

  constructor(declarations: AnyDeclarations) {
    this.#game = declarations;
    this.#all = { ...declarations, ...ELEMENT_SETTINGS };
  }

  /** Returns whether the request is any different now. */
  set(name: string, given: unknown): boolean {
    const before = JSON.stringify(this.#asked[name]);
    this.#asked[name] = attempt(() => readSetting(name, this.#all[name]!, given));
    return before !== JSON.stringify(this.#asked[name]);
  }

  has(name: string): boolean {
    return this.#asked[name] !== undefined;
  }

  get(name: string): unknown {
    const value = this.#asked[name];
    return value === undefined || value instanceof Problem ? this.#all[name]!.fallback : value;
  }

  get problem(): Problem | undefined {
    return Object.values(this.#asked).find((value) => value instanceof Problem);
  }

  get settings(): AnySettings {
    return keyed(Object.keys(this.#game), (name) => this.get(name));
  }

  get aids(): AnySettings {
    return keyed(this.#names(true), (name) => this.get(name));
  }

  /** Changes whenever a new deal is due. Writing a default counts, for it overrules a picker. */
  get signature(): string {
    return JSON.stringify(this.#names(false).map((name) => this.#asked[name]));
  }

  #names(areAids: boolean): string[] {
    return Object.keys(this.#game).filter((name) => !!this.#game[name]!.aid === areAids);
  }
}
