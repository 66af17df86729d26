import { CATALOG, TAGS, type Tag } from '../../games/catalog.js';
import { format } from '../../kit/kernel/text.js';
import { ENDINGS } from '../../runtime/ending.js';
import { LESSON_PAGE_ATTRIBUTES } from '../../runtime/tree.js';
import { fieldsOf, type Field } from '../fields.js';
import { MAX_DAYS } from '../order.js';
import { MAX_COPIES, PAPERS } from '../worksheets/worksheets.js';
import { COMMAND_FORMATS, dealsFileOption, fileOptions, type Subject } from './subject.js';

const WIDTH = 80;
const INDENT = ' '.repeat(6);

const OWN_HELP: Record<string, [value: string, help: string]> = {
  format: [
    COMMAND_FORMATS.join('|'),
    'One HTML file that works offline, a SCORM 1.2 or 2004 zip, or an HTML file of sheets to print.',
  ],
  out: ['FILE', 'Where to write it. A file that is already there is replaced.'],
  title: [
    'TEXT',
    'The name of the page or activity. Default: the lesson’s title, or the name of the game.',
  ],
  'pass-mark': ['0..100', 'The score that passes. For SCORM, and a game that has a score.'],
  retry: [
    '[on|off]',
    'Keeps the activity open below the pass mark, so that a pupil can come back and try again. A lesson always does.',
  ],
  ending: [
    ENDINGS.join('|'),
    'What the end offers: a result to copy for a teacher, a line to share, or neither. Default: hand-in.',
  ],
  players: [
    'ask',
    'For an HTML file on a shared computer: asks who is playing, and keeps progress for each name.',
  ],
  days: [
    `1..${MAX_DAYS}`,
    'For an adaptive SCORM package: on how many days a pupil must practise to complete it.',
  ],
  copies: [`1..${MAX_COPIES}`, 'For a worksheet: how many different sheets. Default: 1.'],
  paper: [Object.keys(PAPERS).join('|'), 'For a worksheet. Default: a4.'],
  'per-page': [
    'N',
    'For a worksheet: how many puzzles go on a sheet, where the game lets you choose.',
  ],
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
    usage('<game>|<lesson.json>'),
    '\nPacks a game or a lesson as one HTML file, a SCORM zip or worksheets.\n\nGames:',
    ...TAGS.map((tag) => entry(tag, format([CATALOG[tag].texts.summary]))),
    '\nFor a game’s options: game-widgets pack <game> --help',
    'For a lesson’s: game-widgets pack lesson.json --help',
  ].join('\n');

function gameEntries(tag: Tag): string[] {
  const option = dealsFileOption(tag);
  const help = `Reads --${CATALOG[tag].game.ownDeals} from a file.`;
  return [...fieldsOf(tag).map(fieldEntry), ...(option ? [entry(`--${option} FILE`, help)] : [])];
}

/** These mean the same on a lesson as on any game. */
const lessonEntries = (): string[] =>
  fieldsOf(TAGS[0]!)
    .filter(({ name }) => LESSON_PAGE_ATTRIBUTES.includes(name))
    .map(fieldEntry);

export function helpFor(subject: Subject): string {
  const file = fileOptions(subject).map((name) => {
    const [value, help] = OWN_HELP[name]!;
    return entry(`--${name} ${value}`, help);
  });
  if (subject.is === 'lesson') {
    const about = 'A lesson file sets its own steps, language, seed and pass mark.';
    return [
      usage('<lesson.json>'),
      `\n${about}\n\nThe file:`,
      ...file,
      '\nThe lesson:',
      ...lessonEntries(),
    ].join('\n');
  }
  const { title, texts } = CATALOG[subject.tag];
  const about = `${format([title])}. ${format([texts.summary])}`;
  return [
    usage(subject.tag),
    `\n${about}\n\nThe file:`,
    ...file,
    '\nThe game:',
    ...gameEntries(subject.tag),
  ].join('\n');
}
