import { plainText } from '../../core/digits.js';
import type { Tag } from '../../games/catalog.js';
import { fieldsOf } from '../embed.js';

const OWN_OPTIONS = ['format', 'out', 'title', 'pass-mark'];

/** The options that `pack` takes for a game besides its attributes. */
export const ownOptions = (tag: Tag): string[] =>
  fieldsOf(tag).some(({ name }) => name === 'puzzle')
    ? [...OWN_OPTIONS, 'puzzle-file']
    : OWN_OPTIONS;

/**
 * Reads `--name value` and `--name=value`. Node's `parseArgs` will not do: it refuses `--min -5`,
 * and has no flag that may take a value, as in `--assist off`.
 */
export function readOptions(tag: Tag, args: readonly string[]): Record<string, string> {
  const fields = fieldsOf(tag);
  const names = [...fields.map(({ name }) => name), ...ownOptions(tag)];
  const options: Record<string, string> = {};
  const rest = [...args];
  for (let arg; (arg = rest.shift()) !== undefined;) {
    const [, name, attached] = /^--([^=]+)(?:=(.*))?$/s.exec(arg) ?? [];
    if (!name) throw new Error(`"${arg}" is not an option. Put quotes round a value with spaces.`);
    if (!names.includes(name))
      throw new Error(`${tag} has no option --${name}. See: game-widgets pack ${tag} --help`);
    if (name in options) throw new Error(`--${name} is given twice.`);

    const isFlag = fields.some((field) => field.name === name && field.kind === 'flag');
    const value = attached ?? (rest[0]?.startsWith('--') ? undefined : rest.shift());
    if (value === undefined && !isFlag) throw new Error(`--${name} needs a value.`);
    options[name] = value ?? 'true';
  }
  return options;
}

/** A pass mark as typed, or NaN. `Number` alone would read "" as 0 and "0x10" as 16. */
export function readPassMark(text: string): number {
  const digits = /^\s*(\d+(\.\d+)?)\s*%?\s*$/.exec(plainText(text))?.[1];
  return Number(digits);
}
