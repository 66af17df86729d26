// What the commands have in common.
import { readFile } from 'node:fs/promises';
import { format } from '../../kit/kernel/text.js';
import { LESSON_TAG } from '../../runtime/tree.js';
import { embedOfStep, entryOf, settingsOf, type AnyEmbed, type Embed } from '../embed.js';
import type { Options } from './arguments.js';

export interface Command {
  summary: string;
  /** The options that must be given, as the usage line shows them. */
  required: string;
  /** Its own options, besides the attributes of the game or lesson. */
  options: Record<string, [value: string, help: string]>;
  /** Returns what to print. */
  run(embed: AnyEmbed, options: Options): string | Promise<string>;
}

const DIST = new URL(/* @vite-ignore */ '../../', import.meta.url);

export const readShipped = (path: string): Promise<string> => readFile(new URL(path, DIST), 'utf8');

/** A message may quote a value that has line breaks or terminal codes in it. */
export const warn = (message: string): void =>
  console.error(`game-widgets: ${message.replace(/\p{Cc}+/gu, ' ')}`);

function doubtsAbout(game: Embed): string[] {
  const entry = entryOf(game);
  const settings = settingsOf(game);
  const unused = Object.entries(entry.unused?.(settings) ?? {}).flatMap(([name, reason]) =>
    reason && game.attributes[name] !== undefined ? `${name} has no effect. ${format(reason)}` : [],
  );
  return [...unused, ...(entry.cautions?.(settings) ?? []).map((caution) => format(caution))];
}

/** Warns of the settings that were given in vain, and of those that play poorly. */
export function warnOfSettings(embed: AnyEmbed): void {
  if (embed.tag !== LESSON_TAG) return doubtsAbout(embed).forEach((doubt) => warn(doubt));
  for (const [place, step] of embed.lesson.steps.entries()) {
    const doubts = step.game ? doubtsAbout(embedOfStep(step, embed.catalog)) : [];
    for (const doubt of doubts) warn(`Step ${place + 1}: ${doubt}`);
  }
}
