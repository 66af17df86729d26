import { plainText } from '../../kit/kernel/digits.js';

/** The options that one game or lesson takes, and those of them that need no value. */
export interface Grammar {
  command: string;
  /** As it is typed after the command. */
  subject: string;
  names: readonly string[];
  flags: readonly string[];
}

export type Options = Partial<Record<string, string>>;

/**
 * Reads `--name value` and `--name=value`. Node's `parseArgs` will not do: it refuses `--min -5`,
 * and has no flag that may take a value, as in `--assist off`.
 */
export function readOptions(
  { command, subject, names, flags }: Grammar,
  args: readonly string[],
): Options {
  const options: Options = {};
  const rest = [...args];
  for (let arg; (arg = rest.shift()) !== undefined;) {
    const [, name, attached] = /^--([^=]+)(?:=(.*))?$/s.exec(arg) ?? [];
    if (!name) throw new Error(`"${arg}" is not an option. Put quotes round a value with spaces.`);
    if (!names.includes(name))
      throw new Error(
        `${subject} has no option --${name}. See: game-widgets ${command} ${subject} --help`,
      );
    if (name in options) throw new Error(`--${name} is given twice.`);

    const value = attached ?? (rest[0]?.startsWith('--') ? undefined : rest.shift());
    if (value === undefined && !flags.includes(name)) throw new Error(`--${name} needs a value.`);
    options[name] = value ?? 'true';
  }
  return options;
}

/** One option's value, whatever the other arguments are. */
export function valueAmong(args: readonly string[], name: string): string | undefined {
  const place = args.findIndex((arg) => arg.split('=')[0] === `--${name}`);
  if (place < 0) return undefined;
  const value = args[place]!.includes('=') ? args[place]!.slice(name.length + 3) : args[place + 1];
  if (!value || value.startsWith('--')) throw new Error(`--${name} needs a value.`);
  return value;
}

/** A number as typed, or NaN. `Number` alone would read "" as 0 and "0x10" as 16. */
export function readNumber(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  return Number(/^\s*(\d+(\.\d+)?)\s*%?\s*$/.exec(plainText(text))?.[1]);
}
