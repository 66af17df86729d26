#!/usr/bin/env node
import { readFile } from 'node:fs/promises';
import { flag, readSetting } from '../../kit/kernel/settings.js';
import { format as inEnglish } from '../../kit/kernel/text.js';
import { loadLanguage } from '../../locales/load.js';
import { readEnding } from '../../runtime/ending.js';
import { LESSON_TAG } from '../../runtime/tree.js';
import { langOf, readPlayers, type AnyEmbed } from '../embed.js';
import { cautionsFor, pack, type Format, type Order } from '../pack.js';
import { readNumber, readOptions, type Options } from './arguments.js';
import { writeWhole } from './files.js';
import { generalHelp, helpFor } from './help.js';
import {
  COMMAND_FORMATS,
  embedOf,
  grammarOf,
  PLAYABLE_OPTIONS,
  readSubject,
  WORKSHEET_OPTIONS,
} from './subject.js';
import { packWorksheet } from './worksheet.js';

const DIST = new URL(/* @vite-ignore */ '../../', import.meta.url);

const readShipped = (path: string) => readFile(new URL(path, DIST), 'utf8');
const isHelp = (arg: string | undefined) => arg === '--help' || arg === '-h';

/** A message may quote a value that has line breaks or terminal codes in it. */
const warn = (message: string) =>
  console.error(`game-widgets: ${message.replace(/\p{Cc}+/gu, ' ')}`);

/** An option that the format has no use for is refused, rather than silently dropped. */
function readFormat(options: Options): Format | 'worksheet' {
  const format = options.format?.toLowerCase();
  const formats = COMMAND_FORMATS.join(', ');
  if (!format) throw new Error(`--format is missing. Use one of ${formats}.`);
  if (!COMMAND_FORMATS.includes(format))
    throw new Error(`The format must be one of ${formats}, not "${format}".`);
  const unused = format === 'worksheet' ? PLAYABLE_OPTIONS : WORKSHEET_OPTIONS;
  const stray = unused.find((name) => name in options);
  if (stray) throw new Error(`--${stray} does not go with --format ${format}.`);
  return format as Format | 'worksheet';
}

async function packPlayable(
  embed: AnyEmbed,
  format: Format,
  options: Options,
): Promise<Uint8Array> {
  const order: Order = {
    ...embed,
    format,
    title: options.title,
    ending: readEnding(options.ending),
    players: readPlayers(options.players),
    days: readNumber(options.days),
    passMark: readNumber(options['pass-mark']),
    retry: !!readSetting('retry', flag(), options.retry),
  };
  if (order.retry && order.passMark === undefined && order.tag !== LESSON_TAG)
    throw new Error('--retry needs --pass-mark: it keeps the activity open below that mark.');
  const bytes = await pack(order, (file) => readShipped(`standalone/${file}`));
  for (const caution of cautionsFor(order)) warn(inEnglish(caution));
  return bytes;
}

/** Does what the arguments ask, and returns what to print. */
async function run([command, named, ...args]: string[]): Promise<string> {
  if (command === '--version')
    return (JSON.parse(await readShipped('../package.json')) as { version: string }).version;
  if (!command || command === 'help' || isHelp(command)) return generalHelp();
  if (command !== 'pack')
    throw new Error(`"${command}" is not a command. See: game-widgets --help`);
  if (isHelp(named)) return generalHelp();
  if (!named || named.startsWith('-'))
    throw new Error(
      'Name a game or a lesson file first, as in: game-widgets pack sudoku-board --help',
    );
  const subject = readSubject(named);
  if (args.includes('--help') || isHelp(args[0])) return helpFor(subject);

  const options = readOptions(grammarOf(subject), args);
  const format = readFormat(options);
  const { out } = options;
  if (!out) throw new Error('--out is missing. Name the file to write.');
  const embed = await embedOf(subject, options);
  await loadLanguage(langOf(embed));
  const bytes =
    format === 'worksheet'
      ? packWorksheet(embed, options)
      : await packPlayable(embed, format, options);
  await writeWhole(out, bytes);
  return `Wrote ${out} (${Math.ceil(bytes.length / 1000)} kB).`;
}

try {
  console.log(await run(process.argv.slice(2)));
} catch (error) {
  warn((error as Error).message);
  process.exitCode = 1;
}
