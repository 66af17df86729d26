#!/usr/bin/env node
import { readFile } from 'node:fs/promises';
import { checkTag } from '../embed.js';
import { FORMATS, pack, type Format } from '../pack.js';
import { readOptions, readPassMark } from './arguments.js';
import { readPuzzleFile, writeWhole } from './files.js';
import { gameHelp, generalHelp } from './help.js';

const readShipped = (path: string) => readFile(new URL(`../../${path}`, import.meta.url), 'utf8');
const isHelp = (arg: string | undefined) => arg === '--help' || arg === '-h';

/** Does what the arguments ask, and returns what to print. */
async function run([command, game, ...args]: string[]): Promise<string> {
  if (command === '--version')
    return (JSON.parse(await readShipped('../package.json')) as { version: string }).version;
  if (!command || command === 'help' || isHelp(command)) return generalHelp();
  if (command !== 'pack')
    throw new Error(`"${command}" is not a command. See: game-widgets --help`);
  if (isHelp(game)) return generalHelp();
  if (!game || game.startsWith('-'))
    throw new Error('Name a game first, as in: game-widgets pack sudoku-board --help');
  const tag = game.toLowerCase();
  checkTag(tag);
  if (args.includes('--help') || isHelp(args[0])) return gameHelp(tag);

  const {
    format,
    out,
    title,
    'pass-mark': mark,
    'puzzle-file': puzzleFile,
    ...attributes
  } = readOptions(tag, args);
  if (!format) throw new Error(`--format is missing. Use one of ${FORMATS.join(', ')}.`);
  if (!out) throw new Error('--out is missing. Name the file to write.');
  if (puzzleFile !== undefined) {
    if ('puzzle' in attributes) throw new Error('Use --puzzle or --puzzle-file, not both.');
    attributes.puzzle = await readPuzzleFile(puzzleFile);
  }

  const passMark = mark === undefined ? undefined : readPassMark(mark);
  const order = { tag, attributes, format: format.toLowerCase() as Format, title, passMark };
  const bytes = await pack(order, (file) => readShipped(`standalone/${file}`));
  await writeWhole(out, bytes);
  return `Wrote ${out} (${Math.ceil(bytes.length / 1000)} kB).`;
}

try {
  console.log(await run(process.argv.slice(2)));
} catch (error) {
  // A message may quote a value that has line breaks or terminal codes in it.
  console.error(`game-widgets: ${(error as Error).message.replace(/\p{Cc}+/gu, ' ')}`);
  process.exitCode = 1;
}
