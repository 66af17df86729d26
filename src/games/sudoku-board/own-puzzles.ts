// For the builder and the command. No game's script may import this.
import type { Work } from '../../kit/rules.js';
import { readingPuzzles } from './parser.js';
import { F_PUZZLES } from './parser/f-puzzles.js';
import { FORMATS } from './parser/formats.js';
import { lineOf } from './puzzle-text.js';

/** Each puzzle in a text, f-puzzles links among them, as one line of the `puzzle` setting. */
export function* readingOwnPuzzles(text: string): Work<string[]> {
  const lines: string[] = [];
  for (const puzzle of yield* readingPuzzles(text, [F_PUZZLES, ...FORMATS])) {
    lines.push(lineOf(puzzle));
    yield;
  }
  return lines;
}
