import { flag, readSetting } from '../../kit/kernel/settings.js';
import { format as inEnglish } from '../../kit/kernel/text.js';
import { ENDINGS, readEnding, readPlayers } from '../../runtime/page-options.js';
import { LESSON_TAG } from '../../runtime/tree.js';
import { entryOf, gamesOf, type AnyEmbed } from '../embed.js';
import { MAX_DAYS } from '../order.js';
import { cautionsFor, FORMATS, pack, type Format, type Order } from '../pack.js';
import { MAX_COPIES, PAPERS } from '../worksheets/worksheets.js';
import { readNumber, type Options } from './arguments.js';
import { readShipped, warn, type Command } from './command.js';
import { writeWhole } from './files.js';
import { packWorksheet } from './worksheet.js';

const COMMAND_FORMATS = [...FORMATS, 'worksheet'];

const PLAYABLE_OPTIONS: Command['options'] = {
  ending: [
    ENDINGS.join('|'),
    'What the end offers: a result to copy for a teacher, a line to share, or neither. Default: hand-in.',
  ],
  players: [
    'ask',
    'For an HTML file on a shared computer: asks who is playing, and keeps progress for each name.',
  ],
  'pass-mark': ['0..100', 'The score that passes. For SCORM, and a game that has a score.'],
  retry: [
    '[on|off]',
    'Keeps the activity open below the pass mark, so that a pupil can come back and try again. A lesson always does.',
  ],
  days: [
    `1..${MAX_DAYS}`,
    'For an adaptive SCORM package: on how many days a pupil must practise to complete it.',
  ],
};

const WORKSHEET_OPTIONS: Command['options'] = {
  copies: [`1..${MAX_COPIES}`, 'For a worksheet: how many different sheets. Default: 1.'],
  paper: [Object.keys(PAPERS).join('|'), 'For a worksheet. Default: a4.'],
  'per-page': [
    'N',
    'For a worksheet: how many puzzles go on a sheet, where the game lets you choose.',
  ],
};

/** An option that the format has no use for is refused, rather than silently dropped. */
function readFormat(options: Options): Format | 'worksheet' {
  const format = options.format?.toLowerCase();
  const formats = COMMAND_FORMATS.join(', ');
  if (!format) throw new Error(`--format is missing. Use one of ${formats}.`);
  if (!COMMAND_FORMATS.includes(format))
    throw new Error(`The format must be one of ${formats}, not "${format}".`);
  const unused = format === 'worksheet' ? PLAYABLE_OPTIONS : WORKSHEET_OPTIONS;
  const stray = Object.keys(unused).find((name) => name in options);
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

export const packCommand: Command = {
  summary: 'Packs a game or a lesson as one HTML file, a SCORM zip or worksheets.',
  required: '--format FORMAT --out FILE',
  options: {
    format: [
      COMMAND_FORMATS.join('|'),
      'One HTML file that works offline, a SCORM 1.2 or 2004 zip, or an HTML file of sheets to print.',
    ],
    out: ['FILE', 'Where to write it. A file that is already there is replaced.'],
    title: [
      'TEXT',
      'The name of the page or activity. Default: the lesson’s title, or the name of the game.',
    ],
    game: [
      'FILE.js',
      'Someone else’s game: a classic script that bundles the kit and defines the tag. It is run, to read its settings.',
    ],
    ...PLAYABLE_OPTIONS,
    ...WORKSHEET_OPTIONS,
  },

  async run(embed, options) {
    const format = readFormat(options);
    const { out } = options;
    if (!out) throw new Error('--out is missing. Name the file to write.');
    if (format === 'worksheet' && gamesOf(embed).some((game) => entryOf(game).script))
      throw new Error('A game from --game has no worksheet. Pack it as HTML or SCORM.');
    const bytes =
      format === 'worksheet'
        ? packWorksheet(embed, options)
        : await packPlayable(embed, format, options);
    await writeWhole(out, bytes);
    return `Wrote ${out} (${Math.ceil(bytes.length / 1000)} kB).`;
  },
};
