import type { Reader } from './codec.js';
import { keyed } from './data.js';
import { plainText, wholeNumber } from './digits.js';
import { common } from './messages.js';
import { Problem } from './problem.js';
import type { Phrase } from './text.js';

/** One attribute of a game. Parsing, errors, records, Storybook and the builder all read this. */
export interface Setting<Value> {
  kind: 'number' | 'choice' | 'flag' | 'text';
  fallback: Value;
  /** The default, where it depends on other settings. Those that are not written may be absent. */
  fallbackIn?(settings: AnySettings): Value;
  /** The value that this text spells, or `undefined`. It is untrimmed: a tab may be a sudoku's cell. */
  read(text: string): Value | undefined;
  /** What to tell an author whose text `read` refuses. */
  allowed?: Phrase;
  /** Needed only where `toText` would not give text that `read` accepts. */
  write?(value: Value): string;
  /** A shorter form for records, where the text could outgrow one. */
  pack?(value: Value): number[];
  unpack?(reader: Reader): Value;
  /** An aid changes what is shown, not what is played, so changing it never deals again. */
  aid?: boolean;
  min?: number;
  max?: number;
  maxLength?: number;
  options?: readonly Value[];
}

export type Declarations<Settings> = { [Name in keyof Settings]: Setting<Settings[Name]> };

export type SettingsOf<Declared> = {
  [Name in keyof Declared]: Declared[Name] extends { fallback: infer Value } ? Value : never;
};

/** Declarations and values, for the code that serves every game. */
export type AnyDeclarations = Record<string, Setting<unknown>>;
export type AnySettings = Record<string, unknown>;

/** What a setting's property takes: its value, its attribute's text, or nothing for the default. */
export type Given<Value> = Value | string | null | undefined;

/** `Properties`, once the type checker has seen that no setting is missing from it. */
export type HasEvery<Settings, Properties extends Settings> = Properties;

/** Ample for the longest list, a snake of 4,096 cells. */
const MAX_TEXT_LENGTH = 50_000;
const MAX_SEED_LENGTH = 64;
const MAX_QUOTED_LENGTH = 40;

/** The words or numbers of a list, however they were separated. */
export const words = (text: string): string[] =>
  plainText(text)
    .toLowerCase()
    .split(/[\s,;،؛]+/)
    .filter(Boolean);

/** A list of whole numbers, or `undefined` if any is not one or is out of range. */
export function numbersIn(text: string, min: number, max: number): number[] | undefined {
  const numbers = words(text).map(wholeNumber);
  return numbers.every((number) => number >= min && number <= max) ? numbers : undefined;
}

export const number = <Fallback extends number | null>(
  min: number,
  max: number,
  fallback: Fallback,
): Setting<number | (Fallback & null)> => ({
  kind: 'number',
  fallback,
  min,
  max,
  allowed: [common.allowedRange, { min, max }],
  read(text) {
    const numbers = numbersIn(text, min, max);
    return numbers?.length === 1 ? numbers[0] : undefined;
  },
});

export const choice = <const Option extends string | number>(
  options: readonly Option[],
  fallback: NoInfer<Option> = options[0]!,
): Setting<Option> => ({
  kind: 'choice',
  fallback,
  options,
  allowed: [common.allowedChoice, { options: options.join(', ') }],
  read: (text) => options.find((option) => `${option}` === words(text).join()),
});

export const flag = (): Setting<boolean> => ({
  kind: 'flag',
  fallback: false,
  read: (text) => !/^(false|0|no|off)$/.test(words(text).join()),
});

export const aid = <Value>(setting: Setting<Value>): Setting<Value> => ({ ...setting, aid: true });

export const seed: Setting<string | null> = {
  kind: 'text',
  fallback: null,
  allowed: [common.allowedLength, { max: MAX_SEED_LENGTH }],
  read: (text) => ([...text.trim()].length > MAX_SEED_LENGTH ? undefined : text.trim()),
};

/** A typed value as an attribute would spell it. Keys go in order: `x` then `y`, green then red. */
function toText(value: unknown): string {
  if (typeof value !== 'object' || !value) return String(value);
  if (Array.isArray(value)) return value.map(toText).join(Array.isArray(value[0]) ? '; ' : ' ');
  return Object.keys(value)
    .sort()
    .map((key) => toText((value as AnySettings)[key]))
    .join();
}

export const write = (setting: Setting<unknown>, value: unknown): string =>
  typeof value === 'string' ? value : (setting.write?.(value) ?? toText(value));

/** The problem with one attribute: its name, its value and what is allowed. */
export function badValue(name: string, value: unknown, allowed: Phrase): Problem {
  const text = toText(value);
  const quoted = text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text;
  return new Problem([common.badValue, { setting: `${name}="${quoted}"`, allowed }], name);
}

/** Reads an attribute's text or a property's value. `undefined` means that it asks for nothing. */
export function readSetting(name: string, setting: Setting<unknown>, given: unknown): unknown {
  if (given === null || given === undefined) return undefined;
  let text: string;
  try {
    text = write(setting, given);
  } catch {
    // Only a value with no text form gets here, such as a list that holds itself.
    throw badValue(name, typeof given, setting.allowed ?? [common.allowedChoice]);
  }
  if (!text.trim() && setting.kind !== 'flag') return undefined;
  const max = setting.maxLength ?? MAX_TEXT_LENGTH;
  if (text.length > max) throw badValue(name, text, [common.allowedLength, { max }]);
  const value = setting.read(text);
  if (value === undefined) throw badValue(name, text, setting.allowed!);
  return value;
}

export const fallbackOf = (setting: Setting<unknown>, settings: AnySettings) =>
  setting.fallbackIn?.(settings) ?? setting.fallback;

/** Every setting's value: the one that is given, or else its default. */
export const withDefaults = (declarations: AnyDeclarations, given: AnySettings): AnySettings =>
  keyed(Object.keys(declarations), (name) => given[name] ?? fallbackOf(declarations[name]!, given));

/** Every setting's value, from attributes as written in HTML. Unknown ones are ignored. */
export function readSettings(declarations: AnyDeclarations, attributes: AnySettings): AnySettings {
  const read = (name: string) => readSetting(name, declarations[name]!, attributes[name]);
  return withDefaults(declarations, keyed(Object.keys(declarations), read));
}

/** The settings that are not at their defaults, as attributes. */
export const writeSettings = (
  declarations: AnyDeclarations,
  settings: AnySettings,
): [name: string, text: string][] =>
  Object.entries(declarations).flatMap(([name, setting]) => {
    const value = settings[name];
    const isDefault = JSON.stringify(value) === JSON.stringify(fallbackOf(setting, settings));
    return isDefault ? [] : [[name, write(setting, value)]];
  });
