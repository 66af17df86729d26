import { attempt, Problem } from '../../core/problem.js';
import { aid, choice, number, seed, type Setting, type SettingsOf } from '../../core/settings.js';
import { checkPuzzle } from './check-puzzle.js';
import { DIFFICULTIES } from './difficulty.js';
import { SIZES, sizeOf, type Grid } from './grid.js';
import { parsePuzzles } from './parser.js';
import { messages } from './messages.js';

/** Runs a check of the `puzzle` attribute, so that whatever it finds names the attribute. */
function checking<Result>(check: () => Result, number = 0): Result {
  const found = attempt(check);
  if (!(found instanceof Problem)) return found;
  const text = number ? messages.badPuzzleInList : messages.badPuzzle;
  throw new Problem([text, { number, cause: found.phrase }], 'puzzle');
}

export const gridOf = (line: string): Grid => [...line].map(Number);

/** Its value is one line of digits for each puzzle, with 0 for a blank. */
const puzzle: Setting<string | null> = {
  kind: 'text',
  fallback: null,
  // The parser has a limit of its own.
  maxLength: Infinity,
  read: (text) =>
    checking(() => parsePuzzles(text))
      .map((grid) => grid.join(''))
      .join('\n'),
  write: (rows) => JSON.stringify(rows),
};

export const settings = {
  difficulty: choice(DIFFICULTIES),
  size: choice(SIZES, 9),
  check: aid(choice(['conflicts', 'mistakes', 'none'])),
  hints: number(0, 999, null),
  puzzle,
  seed,
};

export type Settings = SettingsOf<typeof settings>;

/** Of several puzzles each deal takes the next, and only that one is in force. */
export function settle(asked: Settings, deal: number): Settings {
  if (!asked.puzzle) return asked;
  const lines = asked.puzzle.split('\n');
  const index = deal % lines.length;
  const grid = gridOf(lines[index]!);
  const check = () => {
    checkPuzzle(grid);
    if (!grid.includes(0)) throw new Problem([messages.noBlanks]);
  };
  checking(check, lines.length > 1 ? index + 1 : 0);
  return { ...asked, puzzle: lines[index]!, size: sizeOf(grid) };
}
