import { plainText } from '../../kit/kernel/digits.js';

/** The options that one game or lesson takes, and those of them that need no value. */
export interface Grammar {
  /** As it is typed after `pack`. */
  subject: string;
  names: readonly string[];
  flags: readonly string[];
}

export type Options = Partial<Record<string, string>>;

/**
 * Reads `--name value` and `--name=value`. Node's `parseArgs` will not do: it refuses `--min -5`,
 * and has no flag that may take a value, as in `--assist off`.
 */
export function readOptions({ subject, names, flags }: Grammar, args: readonly string[]): Options {
  const options: Options = {};
  const rest = [...args];
  for (let arg; (arg = rest.shift()) !== undefined;) {
    const [, name, attached] = /^--([^=]+)(?:=(.*))?$/s.exec(arg) ?? [];
    if (!name) throw new Error(`"${arg}" is not an option. Put quotes round a value with spaces.`);
    if (!names.includes(name))
      throw new Error(
        `${subject} has no option --${name}. See: game-widgets pack ${subject} --help`,
      );
    if (name in options) throw new Error(`--${name} is given twice.`);

    const value = attached ?? (rest[0]?.startsWith('--') ? undefined : rest.shift());
    if (value === undefined && !flags.includes(name)) throw new Error(`--${name} needs a value.`);
    options[name] = value ?? 'true';
  }
  return options;
}

/** A number as typed, or NaN. `Number` alone would read "" as 0 and "0x10" as 16. */
export function readNumber(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  return Number(/^\s*(\d+(\.\d+)?)\s*%?\s*$/.exec(plainText(text))?.[1]);
}
