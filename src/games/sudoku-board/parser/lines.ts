// The first stage of reading: from any text to numbered lines in a few plain characters.
import { plainText, Problem, type Work } from '../../../kit/rules.js';
import { messages } from '../messages.js';
import { rewriting, type Format } from './formats.js';
import { rewritingJson } from './json.js';
import { changingLines, matchesIn, stretchesOf } from './stretches.js';
import { WORK } from './work.js';

export type Line = [number: number, text: string];

const COMMENT = /^[ \t]*(#|\/\/|%).*/gm;
/** Brackets with no others inside them. */
const BRACKETS = /[[{][^[\]{}]*[\]}]/g;

const withoutComments = (text: string) =>
  plainText(text)
    .replace(/\r\n?|[\f\u2028\u2029]/g, '\n')
    .replace(WORK, '')
    // A comment stays a line, since a blank one would end a paragraph.
    .replace(COMMENT, '#');

const tidy = (text: string) =>
  text
    // Word processors turn three dots into one character.
    .replaceAll('…', '...')
    .replace(/[·•．]|\b(null|none|nil|nan|undefined)\b/gi, '.')
    .replace(/[،，]/g, ',')
    .replace(/[│┃║¦]/g, '|');

/** An ipuz file has other grids beside its puzzle, and may write a cell as an object. */
function puzzleInIpuz(text: string): string | undefined {
  if (!text.includes('ipuz.org')) return undefined;
  const rule = /ipuz\.org\/sudoku\/\w+/.exec(text)?.[0];
  if (rule) throw new Problem([messages.puzzleRule, { rule }]);
  try {
    const json = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1);
    const { puzzle } = JSON.parse(json) as { puzzle: ({ cell?: unknown } | null)[][] };
    const cellsOf = (row: (typeof puzzle)[0]) =>
      row.map((item) => JSON.stringify(item?.cell ?? item));
    return puzzle.map((row) => `[${cellsOf(row).join()}]`).join('\n');
  } catch {
    // Whatever it is, reading it as ordinary text will say what is wrong.
    return undefined;
  }
}

/** The text in plain characters, with each puzzle of a named format as digits or as our own code. */
export function* simplifying(text: string, formats: readonly Format[]): Work<string> {
  let plain = yield* changingLines(puzzleInIpuz(text) ?? text, withoutComments);
  plain = yield* rewritingJson(plain);
  for (const format of formats) plain = yield* rewriting(plain, format);
  return yield* changingLines(plain, tidy);
}

/** Whether some bracketed text is an array of four or more items, with no words in it. */
const isArray = (text: string) => text.split(',', 4).length === 4 && !/[a-wyz#/]/i.test(text);

/** The lines of a text that has no array. Returns the number of the last. */
function* plainLines(text: string, first: number, isAfterArray: boolean, isBeforeArray: boolean) {
  let number = first;
  for (let start = 0; ; number++) {
    const end = text.indexOf('\n', start);
    const line = text.slice(start, end < 0 ? undefined : end);
    const isBesideArray = (isAfterArray && !start) || (isBeforeArray && end < 0);
    // A whole list may be on one line, as JSON is.
    if (line.trim() || !isBesideArray)
      for (const stretch of stretchesOf(line, /[\s,;]/)) yield [number, stretch] satisfies Line;
    if (end < 0) return number;
    start = end + 1;
  }
}

/**
 * The lines of a text, with `undefined` wherever the search for the next may pause. An array is one
 * line to itself, however it is laid out.
 */
export function* linesOf(text: string): Generator<Line | undefined> {
  let number = 1;
  let done = 0;
  for (const match of matchesIn(text, BRACKETS)) {
    yield;
    if (!match || !isArray(match[0])) continue;
    const { 0: array, index } = match;
    number = yield* plainLines(text.slice(done, index), number, done > 0, true);
    yield [number, array.slice(1, -1).trim().replace(/,$/, '')];
    number += array.split('\n').length - 1;
    done = index + array.length;
  }
  yield* plainLines(text.slice(done), number, done > 0, false);
}
