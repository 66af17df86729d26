// What a command is about, a game or a lesson file: the options that it takes, and the embed they make.
import { CATALOG, type Tag } from '../../games/catalog.js';
import { keyed } from '../../kit/kernel/data.js';
import { finish } from '../../kit/kernel/work.js';
import { LESSON_PAGE_ATTRIBUTES, LESSON_TAG } from '../../runtime/tree.js';
import { attributeNamesOf, entryIn, type Catalog, type Entry } from '../catalog.js';
import { readLesson } from '../check-lesson.js';
import type { AnyEmbed, Embed } from '../embed.js';
import { fieldsFor } from '../fields.js';
import type { Grammar, Options } from './arguments.js';
import { readTextFile } from './files.js';
import { readGameScript } from './game-script.js';

type GameSubject = { is: 'game'; name: string; catalog: Catalog; entry: Entry };

/** `name` is a tag, or the path of a lesson file. */
export type Subject = GameSubject | { is: 'lesson'; name: string; catalog: Catalog };

/** `script` is the path of a file that defines more games. */
export async function readSubject(text: string, script?: string): Promise<Subject> {
  const others = script === undefined ? {} : await readGameScript(script);
  const catalog = { ...CATALOG, ...others };
  if (/\.json$/i.test(text)) return { is: 'lesson', name: text, catalog };
  const name = text.toLowerCase();
  if (script !== undefined && !Object.hasOwn(others, name))
    throw new Error(`${script} defines ${Object.keys(others).join(', ')}, and not ${name}.`);
  return { is: 'game', name, catalog, entry: entryIn(catalog, name) };
}

/** The option that reads a game's own deals from a file, such as `puzzle-file`. */
export const dealsFileOption = ({ game }: Entry): string | undefined =>
  game.ownDeals && `${game.ownDeals}-file`;

const attributesOf = (subject: Subject): string[] =>
  subject.is === 'game' ? attributeNamesOf(subject.entry) : LESSON_PAGE_ATTRIBUTES;

/** Those of a command's options that apply. A game's setting of the same name comes first. */
export const commandOptionsFor = (subject: Subject, names: readonly string[]): string[] =>
  names
    .filter((name) => !attributesOf(subject).includes(name))
    // A lesson's pass mark is in its own file.
    .filter((name) => subject.is === 'game' || name !== 'pass-mark');

export function grammarOf(command: string, subject: Subject, own: readonly string[]): Grammar {
  const grammar = {
    command,
    subject: subject.name,
    names: [...own, ...attributesOf(subject)],
    flags: ['retry'],
  };
  if (subject.is === 'game') {
    const flags = fieldsFor(subject.entry).filter(({ kind }) => kind === 'flag');
    grammar.flags.push(...flags.map(({ name }) => name));
    grammar.names = grammar.names.concat(dealsFileOption(subject.entry) ?? []);
  }
  return grammar;
}

export const pick = (options: Options, names: readonly string[]): Record<string, string> =>
  keyed(
    names.filter((name) => name in options),
    (name) => options[name]!,
  );

async function gameEmbed(subject: GameSubject, options: Options): Promise<Embed> {
  const { entry, catalog } = subject;
  const attributes = pick(options, attributesOf(subject));
  const embed = { tag: subject.name as Tag, attributes, catalog };
  const name = entry.game.ownDeals;
  if (!name) return embed;

  const path = options[dealsFileOption(entry)!];
  if (path !== undefined && name in attributes)
    throw new Error(`Use --${name} or --${dealsFileOption(entry)}, not both.`);
  const text = path === undefined ? attributes[name] : await readTextFile(path);
  // The definition reads more than the attribute does, such as links to other sites' puzzles.
  if (text?.trim()) {
    const read = entry.ownDeals?.read(text) ?? [text];
    attributes[name] = (Array.isArray(read) ? read : finish(read)).join('\n');
  }
  return embed;
}

export async function embedOf(subject: Subject, options: Options): Promise<AnyEmbed> {
  if (subject.is === 'game') return gameEmbed(subject, options);
  const { name, catalog } = subject;
  const lesson = readLesson(await readTextFile(name), catalog);
  return { tag: LESSON_TAG, lesson, attributes: pick(options, LESSON_PAGE_ATTRIBUTES), catalog };
}
