#!/usr/bin/env node
import { loadLanguage } from '../../locales/load.js';
import { langOf } from '../embed.js';
import { readOptions, valueAmong } from './arguments.js';
import { readShipped, warn, warnOfSettings } from './command.js';
import { generalHelp, helpFor } from './help.js';
import { packCommand } from './pack.js';
import { snippetCommand } from './snippet.js';
import { commandOptionsFor, embedOf, grammarOf, pick, readSubject } from './subject.js';

const COMMANDS = new Map([
  ['pack', packCommand],
  ['snippet', snippetCommand],
]);

const isHelp = (arg: string | undefined) => arg === '--help' || arg === '-h';

/** Does what the arguments ask, and returns what to print. */
async function run([name, named, ...args]: string[]): Promise<string> {
  if (name === '--version')
    return (JSON.parse(await readShipped('../package.json')) as { version: string }).version;
  if (!name || name === 'help' || isHelp(name)) return generalHelp(COMMANDS);
  const command = COMMANDS.get(name);
  if (!command) throw new Error(`"${name}" is not a command. See: game-widgets --help`);
  if (isHelp(named)) return generalHelp(COMMANDS);
  if (!named || named.startsWith('-'))
    throw new Error(
      `Name a game or a lesson file first, as in: game-widgets ${name} sudoku-board --help`,
    );

  // The other options cannot be read until the game is known.
  const script = 'game' in command.options ? valueAmong(args, 'game') : undefined;
  const subject = await readSubject(named, script);
  if (args.includes('--help') || isHelp(args[0])) return helpFor(name, command, subject);

  const own = commandOptionsFor(subject, Object.keys(command.options));
  const options = readOptions(grammarOf(name, subject, own), args);
  const embed = await embedOf(subject, options);
  await loadLanguage(langOf(embed));
  const output = await command.run(embed, pick(options, own));
  warnOfSettings(embed);
  return output;
}

try {
  console.log(await run(process.argv.slice(2)));
} catch (error) {
  warn((error as Error).message);
  process.exitCode = 1;
}
