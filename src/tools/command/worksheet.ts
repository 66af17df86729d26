import { languageFor } from '../../kit/kernel/languages.js';
import { Localize } from '../../kit/kernel/localize.js';
import { finish } from '../../kit/kernel/work.js';
import { LESSON_TAG } from '../../runtime/tree.js';
import { checkEmbed, langOf, ownTitleOf, type AnyEmbed } from '../embed.js';
import { worksheets, type Paper } from '../worksheets/worksheets.js';
import { readNumber, type Options } from './arguments.js';

/** Hard puzzles take a while, so a terminal has a count, which is wiped at the end. */
function showCount(made: number, copies: number): void {
  if (!process.stderr.isTTY) return;
  process.stderr.clearLine(0);
  process.stderr.write(made < copies ? `Sheet ${made + 1} of ${copies}\r` : '');
}

/** A page of HTML to print. */
export function packWorksheet(embed: AnyEmbed, options: Options): Uint8Array {
  checkEmbed(embed);
  const job = {
    isLesson: embed.tag === LESSON_TAG,
    steps:
      embed.tag === LESSON_TAG
        ? embed.lesson.steps.map(({ game, attributes, text }) => ({ tag: game, attributes, text }))
        : [embed],
    title: ownTitleOf(embed, options.title),
    seed: embed.tag === LESSON_TAG ? embed.lesson.seed : undefined,
    copies: readNumber(options.copies) ?? 1,
    paper: (options.paper?.toLowerCase() ?? 'a4') as Paper,
    perPage: readNumber(options['per-page']),
  };
  const localize = new Localize(languageFor(langOf(embed)));
  const page = finish(worksheets(job, localize, (made) => showCount(made, job.copies)));
  return new TextEncoder().encode(page);
}
