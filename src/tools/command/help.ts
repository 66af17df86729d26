import { CATALOG, TAGS } from '../../games/catalog.js';
import { format } from '../../kit/kernel/text.js';
import { LESSON_PAGE_ATTRIBUTES } from '../../runtime/tree.js';
import type { Entry } from '../catalog.js';
import { fieldsFor, fieldsOf, type Field } from '../fields.js';
import type { Command } from './command.js';
import { commandOptionsFor, dealsFileOption, type Subject } from './subject.js';

const WIDTH = 80;
const INDENT = ' '.repeat(6);

const usage = (name: string, { required }: Command, subject: string) =>
  `Usage: game-widgets ${name} ${subject} [options] ${required}`;

function item(heading: string, help: string): string {
  const lines = help.match(new RegExp(`\\S.{0,${WIDTH - INDENT.length - 1}}(?= |$)|\\S+`, 'g'))!;
  return [`  ${heading}`, ...lines.map((line) => INDENT + line)].join('\n');
}

function valueOf({ kind, options, min, max }: Field): string {
  if (kind === 'flag') return '[on|off]';
  if (options) return Object.keys(options).join('|');
  return kind === 'number' ? `${min}..${max}` : 'TEXT';
}

function fieldItem(field: Field): string {
  const { name, kind, label, help, fallback, example } = field;
  const sentences = [
    `${label}.`,
    help,
    fallback && kind !== 'flag' && `Default: ${fallback}.`,
    example && `Example: "${example}"`,
  ];
  return item(`--${name} ${valueOf(field)}`, sentences.filter(Boolean).join(' '));
}

export const generalHelp = (commands: Map<string, Command>): string =>
  [
    ...[...commands].map(
      ([name, command]) => `${usage(name, command, '<game>|<lesson.json>')}\n${command.summary}\n`,
    ),
    'Games:',
    ...TAGS.map((tag) => item(tag, format([CATALOG[tag].texts.summary]))),
    '\nFor a game’s options: game-widgets pack <game> --help',
    'For a lesson’s: game-widgets pack lesson.json --help',
  ].join('\n');

function gameItems(entry: Entry): string[] {
  const option = dealsFileOption(entry);
  const help = `Reads --${entry.game.ownDeals} from a file.`;
  return [...fieldsFor(entry).map(fieldItem), ...(option ? [item(`--${option} FILE`, help)] : [])];
}

/** These mean the same on a lesson as on any game. */
const lessonItems = (): string[] =>
  fieldsOf(TAGS[0]!)
    .filter(({ name }) => LESSON_PAGE_ATTRIBUTES.includes(name))
    .map(fieldItem);

function about(subject: Subject): string {
  if (subject.is === 'lesson')
    return 'A lesson file sets its own steps, language, seed and pass mark.';
  const { title, texts } = subject.entry;
  return `${format([title])}. ${texts ? format([texts.summary]) : ''}`.trim();
}

export function helpFor(name: string, command: Command, subject: Subject): string {
  const own = commandOptionsFor(subject, Object.keys(command.options)).map((option) => {
    const [value, help] = command.options[option]!;
    return item(`--${option} ${value}`, help);
  });
  return [
    usage(name, command, subject.is === 'game' ? subject.name : '<lesson.json>'),
    `\n${about(subject)}\n\nThe command:`,
    ...own,
    `\nThe ${subject.is}:`,
    ...(subject.is === 'game' ? gameItems(subject.entry) : lessonItems()),
  ].join('\n');
}
