import { attempt, Problem } from '../../core/problem.js';
import {
  aid,
  choice,
  number,
  seed,
  type Guide,
  type Setting,
  type SettingsOf,
} from '../../core/settings.js';
import type { Catalog } from '../../core/text.js';
import { checkPuzzle } from './check-puzzle.js';
import { DIFFICULTIES } from './difficulty.js';
import { SIZES, sizeOf, type Grid } from './grid.js';
import { parsePuzzles } from './parser.js';

export const settingProblems = {
  badPuzzle: { en: 'puzzle: {cause}', fa: 'puzzle: {cause}', fr: 'puzzle : {cause}' },
  badPuzzleInList: {
    en: 'puzzle {number}: {cause}',
    fa: 'puzzle {number}: {cause}',
    fr: 'puzzle {number} : {cause}',
  },
  noBlanks: {
    en: 'It has no blank to fill.',
    fa: 'هیچ خانهٔ خالی ندارد.',
    fr: 'Il n’y a aucune case à remplir.',
  },
} satisfies Catalog;

/** Runs a check of the `puzzle` attribute, so that whatever it finds names the attribute. */
function checking<Result>(check: () => Result, number = 0): Result {
  const found = attempt(check);
  if (!(found instanceof Problem)) return found;
  const text = number ? settingProblems.badPuzzleInList : settingProblems.badPuzzle;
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
    if (!grid.includes(0)) throw new Problem([settingProblems.noBlanks]);
  };
  checking(check, lines.length > 1 ? index + 1 : 0);
  return { ...asked, puzzle: lines[index]!, size: sizeOf(grid) };
}

export const guide: Guide<Settings> = {
  difficulty: {
    label: 'Difficulty',
    help: 'How hard a generated puzzle is. If not set, players choose.',
    options: { easy: 'Easy', medium: 'Medium', hard: 'Hard', expert: 'Expert' },
  },
  size: {
    label: 'Size',
    help: 'The smaller grids suit children.',
    options: { 4: '4 × 4', 6: '6 × 6', 9: '9 × 9' },
  },
  check: {
    label: 'What is marked',
    help: 'Digits that clash, digits that differ from the solution, or nothing.',
    options: { conflicts: 'Clashes', mistakes: 'Every mistake', none: 'Nothing' },
  },
  hints: { label: 'Hints allowed', help: 'No limit if not set. With any limit there is no Solve.' },
  puzzle: {
    label: 'Your own puzzle',
    help: 'One puzzle or several, in any usual format, up to 10 MB. It overrides size and difficulty.',
    example: '530070000600195000098000060800060003400803001700020006060000280000419005000080079',
  },
};
