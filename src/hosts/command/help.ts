import { format } from '../../core/text.js';
import { CATALOG, TAGS, type Tag } from '../../games/catalog.js';
import { fieldsOf, type Field } from '../embed.js';
import { FORMATS } from '../pack.js';
import { ownOptions } from './arguments.js';

const WIDTH = 80;
const INDENT = ' '.repeat(6);

const OWN_HELP: Record<string, [value: string, help: string]> = {
  format: [FORMATS.join('|'), 'One HTML file that works offline, or a SCORM 1.2 or 2004 zip.'],
  out: ['FILE', 'Where to write it. A file that is already there is replaced.'],
  title: ['TEXT', 'The name of the page or activity. Default: the name of the game.'],
  'pass-mark': ['0..100', 'The score that passes. For SCORM, and a game that has a score.'],
  'puzzle-file': ['FILE', 'Reads --puzzle from a file.'],
};

const usage = (game: string) =>
  `Usage: game-widgets pack ${game} [options] --format FORMAT --out FILE`;

function entry(heading: string, help: string): string {
  const lines = help.match(new RegExp(`\\S.{0,${WIDTH - INDENT.length - 1}}(?= |$)|\\S+`, 'g'))!;
  return [`  ${heading}`, ...lines.map((line) => INDENT + line)].join('\n');
}

function valueOf({ kind, options, min, max }: Field): string {
  if (kind === 'flag') return '[on|off]';
  if (options) return Object.keys(options).join('|');
  return kind === 'number' ? `${min}..${max}` : 'TEXT';
}

function fieldEntry(field: Field): string {
  const { name, kind, label, help, fallback, example } = field;
  const sentences = [
    `${label}. ${help}`,
    fallback && kind !== 'flag' && `Default: ${fallback}.`,
    example && `Example: "${example}"`,
  ];
  return entry(`--${name} ${valueOf(field)}`, sentences.filter(Boolean).join(' '));
}

export const generalHelp = (): string =>
  [
    usage('<game>'),
    '\nPacks a game as one HTML file or as a SCORM zip.\n\nGames:',
    ...TAGS.map((tag) => entry(tag, format([CATALOG[tag].texts.summary]))),
    '\nFor a game’s options: game-widgets pack <game> --help',
  ].join('\n');

export const gameHelp = (tag: Tag): string =>
  [
    usage(tag),
    `\n${format([CATALOG[tag].title])}. ${format([CATALOG[tag].texts.summary])}\n\nThe file:`,
    ...ownOptions(tag).map((name) => entry(`--${name} ${OWN_HELP[name]![0]}`, OWN_HELP[name]![1])),
    '\nThe game:',
    ...fieldsOf(tag).map(fieldEntry),
  ].join('\n');
