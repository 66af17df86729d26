// Formats that other programs write. Each puzzle in one is rewritten where it stands, as digits or as
// our own code, so that the later stages know only those and a list may mix formats.
import { attempt, Problem, type Work } from '../../../kit/rules.js';
import { messages } from '../messages.js';
import type { Puzzle } from '../puzzle.js';
import { writeCode } from './code.js';
import { fromBase62, SHORT_KILLER, SUMOCUE } from './killers.js';
import { SOLO } from './solo.js';
import { matchesIn } from './stretches.js';

export interface Format {
  name: string;
  /** It has the `g` flag. */
  pattern: RegExp;
  /**
   * The puzzle, or a classic one's 81 digits. `undefined` means that it is damaged, and `null` that
   * the text is not in this format after all. `line` counts the lines before it, which takes time.
   */
  read(match: string[], line: () => number): Puzzle | string | undefined | null;
}

export const lineAt = (text: string, index: number): number =>
  text.slice(0, index).split('\n').length;

/** Reads the puzzle at `index`. In a text of several lines, any problem says which line that is. */
export function readAt<Result>(text: string, index: number, read: () => Result): Result {
  const result = attempt(read);
  if (!(result instanceof Problem)) return result;
  const cause = result.phrase;
  if (cause[1]?.line || !text.trim().includes('\n')) throw result;
  throw new Problem([messages.puzzleAtLine, { line: lineAt(text, index), cause }]);
}

/** What takes the place of `old`, with as many lines, so that later ones keep their numbers. */
export const inPlaceOf = (old: string, text: string): string =>
  ` ${text} ${old.replace(/[^\n]+/g, '')}`;

export function* rewriting(text: string, { name, pattern, read }: Format): Work<string> {
  let rewritten = '';
  let done = 0;
  for (const match of matchesIn(text, pattern)) {
    yield;
    if (!match) continue;
    const line = () => lineAt(text, match.index);
    const puzzle = readAt(text, match.index, () => read(match, line));
    if (puzzle === null) continue;
    if (!puzzle || (typeof puzzle === 'string' && puzzle.length !== 81)) {
      throw new Problem([messages.puzzleDamaged, { format: name, line: line() }]);
    }
    const written =
      typeof puzzle === 'string' ? puzzle : readAt(text, match.index, () => writeCode(puzzle));
    rewritten += text.slice(done, match.index) + inPlaceOf(match[0], written);
    done = match.index + match[0].length;
  }
  return rewritten + text.slice(done);
}

/** A plus marks a digit that was placed, which we take as given. A library line has more fields. */
const HODOKU: Format = {
  name: 'HoDoKu',
  pattern:
    /(:\d{4}(?:-\w+)?:[\dx]*:)([\d.+]+)|(?<![\d.+])(?=[\d.]{0,81}\+)[\d.+]{82,200}(?![\d.+])/g,
  read([whole, prefix, cells = whole!]) {
    const digits = cells.replaceAll('+', '');
    return prefix || digits.length === 81 ? digits : null;
  },
};

/** Each cell is its value, one to three fields of notes, and whether it can be edited. */
const OPEN_SUDOKU: Format = {
  name: 'OpenSudoku',
  pattern: /version: ?\d(?:&#10;|&#xa;|\\n|\s){1,9}(\d\|[\d|,-]*)/gi,
  read([, data]) {
    const fields = data!.split('|').filter(Boolean);
    const width = fields.length / 81;
    if (![3, 4, 5].includes(width)) return undefined;
    const given = (value: string, i: number) => (fields[i + width - 1] === '0' ? value : '0');
    return fields.map((value, i) => (i % width ? '' : given(value, i))).join('');
  },
};

/** Each character is a number below 60: its units are a cell, and its tens the blanks after it. */
const SUDOKU_EXCHANGE: Format = {
  name: 'Sudoku Exchange',
  pattern: /sudokuexchange\.com\/\S{0,99}?[?&;]s=([\dA-Za-z]+)(?![\w%]|[.,][\d.])/g,
  read: ([, code]) =>
    code!.replace(/./g, (character) => {
      const number = fromBase62(character);
      return (number % 10) + '0'.repeat(number / 10);
    }),
};

/** Nine places for each cell, with its candidates in theirs. A cell that has only one is given. */
const CANDIDATES: Format = {
  name: '729',
  pattern: /(?<![\d.])(?:[1.0][2.0][3.0][4.0][5.0][6.0][7.0][8.0][9.0]\s{0,3}){81}(?<!\s)/g,
  read([text]) {
    const cells = text!.match(/\S{9}/g)!.map((places) => places.replace(/[.0]/g, ''));
    return cells.includes('') ? null : cells.map((cell) => (cell[1] ? 0 : cell)).join('');
  },
};

/** Pencil marks in which a `u` comes before each of the player's own digits. */
const SDX: Format = {
  name: '.sdx',
  pattern: /^(?:(?: *u?\d{1,9}\b){9} *\n){8}(?: *u?\d{1,9}\b){9} *$/gm,
  read: ([text]) => (text!.includes('u') ? text!.replace(/\S{2,}/g, '0').replace(/\s/g, '') : null),
};

export const FORMATS: readonly Format[] = [
  SUMOCUE,
  SOLO,
  SHORT_KILLER,
  HODOKU,
  OPEN_SUDOKU,
  SUDOKU_EXCHANGE,
  CANDIDATES,
  SDX,
];
