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
  readonly #changed = new Set<string>();
  #signature: number | undefined;

  constructor(declarations: AnyDeclarations) {
    this.#game = declarations;
    this.#all = { ...declarations, ...ELEMENT_SETTINGS };
  }

  /** Returns whether the request is any different now. */
  set(name: string, given: unknown): boolean {
    const before = JSON.stringify(this.#asked[name]);
    this.#asked[name] = attempt(() => readSetting(name, this.#all[name]!, given));
    if (before === JSON.stringify(this.#asked[name])) return false;
    this.#changed.add(name);
    this.#signature = undefined;
    return true;
  }

  has(name: string): boolean {
    return this.#asked[name] !== undefined;
  }

  get(name: string): unknown {
    const value = this.#asked[name];
    return value === undefined || value instanceof Problem ? this.#all[name]!.fallback : value;
  }

  get problem(): Problem | undefined {
    return Object.keys(this.#all)
      .map((name) => this.#asked[name])
      .find((value) => value instanceof Problem);
  }

  get storageKey(): string | null {
    return this.get('storageKey') as string | null;
  }

  get settings(): AnySettings {
    return this.#pick(() => true);
  }

  get aids(): AnySettings {
    return this.#pick((name) => this.#game[name]!.aid);
  }

  /** The settings that the author wrote and that shape the game. A written default overrules a picker. */
  get written(): AnySettings {
    return this.#pick((name) => this.has(name) && !this.#game[name]!.aid);
  }

  /** Changes whenever a new deal is due. It is stored, so the order of the settings plays no part. */
  get signature(): number {
    return (this.#signature ??= hash(JSON.stringify(Object.entries(this.written).sort())));
  }

  /** The aids that have changed since this was last asked. */
  takeChangedAids(): AnySettings {
    return this.#pick((name) => this.#changed.delete(name) && this.#game[name]!.aid);
  }

  #pick(isWanted: (name: string) => unknown): AnySettings {
    return keyed(Object.keys(this.#game).filter(isWanted), (name) => this.get(name));
  }
}
