// The first stage of reading: from any text to numbered lines in a few plain characters.
import { plainText, Problem, type Work } from '../../../kit/rules.js';
import { messages } from '../messages.js';
import { rewriting, type Format } from './formats.js';
import { rewritingJson } from './json.js';

export type Line = [number: number, text: string];

const COMMENT = /^[ \t]*(#|\/\/|%).*/gm;
/** Brackets with no others inside them. */
const BRACKETS = /([[{][^[\]{}]*[\]}])/;

const withoutComments = (text: string) =>
  plainText(text)
    .replace(/\r\n?|[\f\u2028\u2029]/g, '\n')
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
  let plain = yield* rewritingJson(withoutComments(puzzleInIpuz(text) ?? text));
  for (const format of formats) plain = yield* rewriting(plain, format);
  return tidy(plain);
}

/** Whether some bracketed text is an array of four or more items, with no words in it. */
const isArray = (part: string) => part.split(',', 4).length === 4 && !/[a-wyz#/]/i.test(part);

/** The lines of a text. An array is one line to itself, however it is laid out. */
export function* linesOf(text: string): Generator<Line> {
  // Splitting leaves the bracketed parts at the odd indexes.
  const parts = text.split(BRACKETS);
  let number = 1;
  let start = 0;
  for (let end = 1; end <= parts.length; end += 2) {
    const array = parts[end];
    if (array && !isArray(array)) continue;
    const lines = parts.slice(start, end).join('').split('\n');
    for (let i = 0; i < lines.length; i++) {
      const line = lines[i]!;
      const isBesideArray = (start > 0 && i === 0) || (array && i === lines.length - 1);
      if (line.trim() || !isBesideArray) yield [number + i, line];
    }
    if (!array) return;
    number += lines.length - 1;
    yield [number, array.slice(1, -1).trim().replace(/,$/, '')];
    number += array.split('\n').length - 1;
    start = end + 1;
  }
}
