import {
  aid,
  attempt,
  badValue,
  choice,
  counted,
  finish,
  number,
  Problem,
  seed,
  toJson,
  type Setting,
  type SettingsOf,
  type Work,
} from '../../kit/rules.js';
import { checkingPuzzle } from './check-puzzle.js';
import { DIFFICULTIES } from './rating.js';
import { shapeOf, SIZES, type Grid } from './grid.js';
import { messages } from './messages.js';
import { packPuzzle, unpackPuzzle } from './parser/code.js';
import { lineOf, listIn, puzzleOf } from './puzzle-text.js';
import { variantOf, VARIANTS, type Puzzle } from './puzzle.js';

/** A problem with the `puzzle` attribute, or with that of its puzzles which has this number. */
const badPuzzle = ({ phrase }: Problem, number = 0) =>
  new Problem(
    [number ? messages.badPuzzleInList : messages.badPuzzle, { number, cause: phrase }],
    'puzzle',
  );

/** Its value has one line for each puzzle. */
const puzzle: Setting<string | null> = {
  kind: 'text',
  fallback: null,
  // The reader has a limit of its own.
  maxLength: Infinity,
  read(text) {
    const list = attempt(() => listIn(text));
    if (list instanceof Problem) throw badPuzzle(list);
    return list;
  },
  write: toJson,
  // A line of digits is stored as any text is. Others would then be twice as long, and might not
  // fit, so they are stored as an empty text followed by their numbers.
  pack: (line) =>
    /\D/.test(line!)
      ? [0, ...packPuzzle(puzzleOf(line!))]
      : counted([...line!].map((digit) => digit.charCodeAt(0))),
  unpack: (reader) =>
    String.fromCharCode(...reader.list(81, 0xffff)) || lineOf(unpackPuzzle(reader)),
};

export const settings = {
  variant: choice(VARIANTS),
  difficulty: choice(DIFFICULTIES),
  size: choice(SIZES, 9),
  check: aid(choice(['conflicts', 'mistakes', 'none'])),
  hints: number(0, 999, null),
  puzzle,
  seed,
};

export type Settings = SettingsOf<typeof settings>;

/** The solution of a puzzle that someone has written. Throws a problem unless it can be played. */
export function* solvingOwn(own: Puzzle): Work<Grid> {
  const solution = yield* checkingPuzzle(own);
  if (!own.givens.includes(0)) throw new Problem([messages.noBlanks]);
  return solution;
}

/** Where in its list the puzzle in force stood, for a problem that only dealing it finds. */
const numberInList = new WeakMap<Settings, number>();

/** `solvingOwn`, with problems that name the attribute. */
export function* solvingAttribute(own: Puzzle, inForce: Settings): Work<Grid> {
  try {
    return yield* solvingOwn(own);
  } catch (error) {
    throw error instanceof Problem ? badPuzzle(error, numberInList.get(inForce)) : error;
  }
}

/** Of several puzzles each deal takes the next, and only that one is in force. */
export function settle(asked: Settings, deal: number): Settings {
  const { puzzle, variant, size } = asked;
  if (!puzzle) {
    if (variant === 'classic' || size === 6 || size === 9) return asked;
    throw badValue('size', size, [messages.allowedWithVariant, { variant }]);
  }
  const lines = puzzle.split('\n');
  const line = lines[deal % lines.length]!;
  const own = puzzleOf(line);
  const shape = shapeOf(own);
  const inForce = { ...asked, puzzle: line, variant: variantOf(own), size: shape.size };
  if (lines.length > 1) numberInList.set(inForce, (deal % lines.length) + 1);
  // Any other shape may take long, so it is checked in slices as it is dealt.
  if (shape.isBasic) finish(solvingAttribute(own, inForce));
  return inForce;
}
