// What is to be packed, a game or a lesson file: the options that it takes, and the embed they make.
import { CATALOG, checkTag, type Tag } from '../../games/catalog.js';
import { keyed } from '../../kit/kernel/data.js';
import { finish } from '../../kit/kernel/work.js';
import { LESSON_PAGE_ATTRIBUTES, LESSON_TAG } from '../../runtime/tree.js';
import { readLesson } from '../check-lesson.js';
import type { AnyEmbed, Embed } from '../embed.js';
import { attributeNames, fieldsOf } from '../fields.js';
import { FORMATS } from '../order.js';
import type { Grammar, Options } from './arguments.js';
import { readTextFile } from './files.js';

export const COMMAND_FORMATS = [...FORMATS, 'worksheet'];
export const PLAYABLE_OPTIONS = ['ending', 'players', 'pass-mark', 'retry', 'days'];
export const WORKSHEET_OPTIONS = ['copies', 'paper', 'per-page'];

export type Subject = { is: 'game'; tag: Tag } | { is: 'lesson'; path: string };

export function readSubject(text: string): Subject {
  if (/\.json$/i.test(text)) return { is: 'lesson', path: text };
  const tag = text.toLowerCase();
  checkTag(tag);
  return { is: 'game', tag };
}

/** The option that reads a game's own deals from a file, such as `puzzle-file`. */
export function dealsFileOption(tag: Tag): string | undefined {
  const { ownDeals } = CATALOG[tag].game;
  return ownDeals && `${ownDeals}-file`;
}

/** The options that are about the file to be written. A lesson's pass mark is in its own file. */
export const fileOptions = (subject: Subject): string[] => [
  'format',
  'out',
  'title',
  ...PLAYABLE_OPTIONS.filter((name) => subject.is === 'game' || name !== 'pass-mark'),
  ...WORKSHEET_OPTIONS,
];

export function grammarOf(subject: Subject): Grammar {
  const own = fileOptions(subject);
  if (subject.is === 'lesson')
    return { subject: subject.path, names: [...own, ...LESSON_PAGE_ATTRIBUTES], flags: ['retry'] };
  const { tag } = subject;
  const flags = fieldsOf(tag).flatMap(({ name, kind }) => (kind === 'flag' ? name : []));
  const names = [...own, ...attributeNames(tag)].concat(dealsFileOption(tag) ?? []);
  return { subject: tag, names, flags: ['retry', ...flags] };
}

const pick = (options: Options, names: readonly string[]) =>
  keyed(
    names.filter((name) => name in options),
    (name) => options[name]!,
  );

async function gameEmbed(tag: Tag, options: Options): Promise<Embed> {
  const attributes = pick(options, attributeNames(tag));
  const { game, ownDeals } = CATALOG[tag];
  const name = game.ownDeals;
  if (!name) return { tag, attributes };

  const path = options[dealsFileOption(tag)!];
  if (path !== undefined && name in attributes)
    throw new Error(`Use --${name} or --${dealsFileOption(tag)}, not both.`);
  const text = path === undefined ? attributes[name] : await readTextFile(path);
  // The definition reads more than the attribute does, such as links to other sites' puzzles.
  if (text?.trim()) {
    const read = ownDeals?.read(text) ?? [text];
    attributes[name] = (Array.isArray(read) ? read : finish(read)).join('\n');
  }
  return { tag, attributes };
}

export async function embedOf(subject: Subject, options: Options): Promise<AnyEmbed> {
  if (subject.is === 'game') return gameEmbed(subject.tag, options);
  const lesson = readLesson(await readTextFile(subject.path));
  return { tag: LESSON_TAG, lesson, attributes: pick(options, LESSON_PAGE_ATTRIBUTES) };
}
