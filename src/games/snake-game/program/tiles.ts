// The language of tiles: how a program is written, read and stored.
import { ensure, plainText, Problem, type Phrase } from '../../../kit/rules.js';
import { messages } from '../messages.js';

/**
 * One character for each piece: `F`, `L` or `R`, a digit that opens a repeat, or the `)` that ends
 * it. So `3(F R)` is `3FR)`. Every piece but that end counts as a tile.
 */
export type Program = string;

export const END = ')';
export const MAX_TILES = 30;
export const MAX_DEPTH = 2;
export const MIN_TIMES = 2;
export const MAX_TIMES = 9;
/** Any three tiles have two ends at most, and the count takes two characters. */
export const MAX_PACKED_LENGTH = MAX_TILES + (MAX_TILES / 3) * 2 + 2;

/** A record stores a piece as its place here. */
const PIECES = 'FLR)23456789';
const MAX_TEXT_LENGTH = 1000;
/** A number with its bracket, as in `3(` or `3 × (`, or any other character that is no separator. */
const WORDS = /\d+(\s*[×X*]?\s*\()?|[^\s,;،]/gu;

export const isRepeat = (piece: string | undefined): boolean => /\d/.test(piece ?? '');

export const countTiles = (program: Program): number => program.replaceAll(END, '').length;

/** How many repeats are open after each piece. */
export function depths(program: Program): number[] {
  let depth = 0;
  return [...program].map((piece) => (depth += isRepeat(piece) ? 1 : piece === END ? -1 : 0));
}

/** What keeps these pieces from being laid side by side, if anything does. */
export function faultOfDraft(program: Program): Phrase | undefined {
  const unknown = [...program].find((piece) => !PIECES.includes(piece));
  if (unknown) return [messages.notATile, { found: unknown }];
  if (countTiles(program) > MAX_TILES) return [messages.tooManyTiles, { max: MAX_TILES }];
  const open = depths(program);
  if (open.at(-1) || open.some((depth) => depth < 0)) return [messages.unevenBrackets];
  return open.some((depth) => depth > MAX_DEPTH) ? [messages.tooDeep] : undefined;
}

/** The place of the first repeat with nothing in it, or −1. */
export const emptyRepeatIn = (program: Program): number => program.search(/\d\)/);

const faultOf = (program: Program): Phrase | undefined =>
  faultOfDraft(program) ?? (emptyRepeatIn(program) < 0 ? undefined : [messages.emptyRepeat]);

function pieceFor(word: string): string {
  if (/^([FLR)]|[2-9]\D+)$/.test(word)) return word[0]!;
  throw new Problem([messages.notATile, { found: word }]);
}

/** Reads text such as `3(F R)`. Throws a `Problem` that names the fault. */
export function readProgram(text: string): Program {
  if (text.length > MAX_TEXT_LENGTH) throw new Problem([messages.tooManyTiles, { max: MAX_TILES }]);
  const words = plainText(text).normalize('NFKC').toUpperCase().match(WORDS) ?? [];
  const program = words.map(pieceFor).join('');
  const fault = faultOf(program);
  if (fault) throw new Problem(fault);
  return program;
}

export const writeProgram = (program: Program): string =>
  [...program].join(' ').replace(/(\d) /g, '$1(').replaceAll(` ${END}`, END);

export const packProgram = (program: Program): number[] =>
  [...program].map((piece) => PIECES.indexOf(piece));

export function unpackProgram(numbers: readonly number[]): Program {
  const program = numbers.map((number) => PIECES[number] ?? '?').join('');
  ensure(!faultOf(program));
  return program;
}
