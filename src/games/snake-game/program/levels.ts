// Records and lessons name these by number, so a released level must never change.
import type { Program } from './tiles.js';

export interface BuiltInLevel {
  /** What it teaches, which names its tip. */
  idea: 'sequence' | 'turning' | 'facing' | 'repeating' | 'pattern' | 'nesting';
  /** One of the shortest programs that win, as a test shows by trying every shorter one. */
  solution: Program;
  rows: string[];
}

// prettier-ignore
export const LEVELS: readonly BuiltInLevel[] = [
  { idea: 'sequence', solution: 'FF', rows: [
    '#...#',
    '.E.o.',
    '#...#',
  ] },
  { idea: 'sequence', solution: 'FFRF', rows: [
    '#...#',
    '.E.o.',
    '.##o.',
    '....#',
  ] },
  { idea: 'turning', solution: 'LFRFF', rows: [
    '##...',
    '#o.o.',
    '.E##.',
    '...##',
  ] },
  { idea: 'turning', solution: 'RRFF', rows: [
    '.###.',
    '.#N#.',
    '.#.#.',
    '..o..',
  ] },
  { idea: 'facing', solution: 'FLFFRF', rows: [
    '#S##.',
    '.o.o.',
    '.##o#',
    '....#',
  ] },
  { idea: 'repeating', solution: '7F)', rows: [
    '.##..##.',
    'E.o.o..o',
    '##..##..',
  ] },
  { idea: 'repeating', solution: '4F)R5F)', rows: [
    'E.o.o#.',
    '####.#.',
    '...#o#.',
    '.#.#.#.',
    '...#.#.',
    '####o#.',
  ] },
  { idea: 'pattern', solution: '4FLFR)', rows: [
    '..##o',
    '.##o.',
    '##o.#',
    '#o.##',
    'E.##.',
  ] },
  { idea: 'pattern', solution: '3FFLFR)', rows: [
    '..####o',
    '.###o..',
    '##o..##',
    'E..###.',
  ] },
  { idea: 'nesting', solution: '45F)R)', rows: [
    'E....o',
    'o####.',
    '.#..#.',
    '.#..#.',
    '.####.',
    'o....o',
  ] },
  { idea: 'nesting', solution: '24F)L3F)R)', rows: [
    '...#####o',
    '.#.#...#.',
    '...#####.',
    '####o...o',
    '.#.#.####',
    '####.#...',
    'E...o#...',
  ] },
  { idea: 'nesting', solution: '43FFR)RR)', rows: [
    '.#.o.#.',
    '##.#.##',
    '..N#...',
    'o#####o',
    '...#...',
    '##.#.##',
    '.#.o.#.',
  ] },
];
