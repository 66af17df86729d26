// A puzzle as one line of text: the value of the `puzzle` setting, and so what records, links and
// storage hold. Equal puzzles have equal lines.
import { finish, inSlices, Lazy, Problem, type Work } from '../../kit/rules.js';
import { lazyReader } from './lazy.js';
import { writeCode } from './parser/code.js';
import { LONGEST_TEXT, type Puzzle } from './puzzle.js';

/** A longer text would stall the page if it were read at once. */
const LONGEST_QUICK_TEXT = 100_000;

/** The line of a classic grid up to 9 × 9. Sixteen digits with one above 4 are a 16 × 16's row. */
export const DIGITS = /^(\d{81}|[0-6]{36}|[0-4]{16})$/;

/** A well-formed puzzle's line. */
export function lineOf(puzzle: Puzzle): string {
  const { givens, regions, diagonals, cages } = puzzle;
  const isBasic = givens.length <= 81 && !regions && !diagonals && !cages;
  return isBasic ? givens.join('') : writeCode(puzzle);
}

/** The puzzle that `lineOf` wrote. */
export const puzzleOf = (line: string): Puzzle =>
  DIGITS.test(line) ? { givens: [...line].map(Number) } : lazyReader.get().readPuzzles(line)[0]!;

/** The lines of a short text that holds only such grids, which are read without `lazyReader`. */
export function bareLines(text: string): string[] | undefined {
  const lines = text.length > LONGEST_QUICK_TEXT ? undefined : text.trim().split(/\r?\n/);
  return lines?.every((line) => DIGITS.test(line)) ? lines : undefined;
}

/** The line of each puzzle that a reader finds. */
export function* linesFrom(reading: Work<Puzzle[]>): Work<string[]> {
  const lines: string[] = [];
  for (const puzzle of yield* reading) {
    lines.push(lineOf(puzzle));
    yield;
  }
  return lines;
}

type SlicedReading = Lazy<{ list: string | Problem }>;

/** By text. Each is large, so it is kept only for as long as some element holds it as a need. */
const slicedReadings = new Map<string, WeakRef<SlicedReading>>();
const unused = new FinalizationRegistry<string>((text) => {
  if (!slicedReadings.get(text)?.deref()) slicedReadings.delete(text);
});

function remember(text: string, reading: SlicedReading): SlicedReading {
  slicedReadings.set(text, new WeakRef(reading));
  unused.register(reading, text);
  return reading;
}

function slicedReadingOf(text: string): SlicedReading {
  const reading: SlicedReading = new Lazy(async () => {
    const { readingPuzzles } = await lazyReader.load();
    try {
      const list = (await inSlices(linesFrom(readingPuzzles(text)), () => true))!.join('\n');
      // The list is the setting's value, so it is what each deal will ask for.
      if (list !== text) remember(list, reading);
      return { list };
    } catch (error) {
      if (error instanceof Problem) return { list: error };
      throw error;
    }
  });
  return remember(text, reading);
}

/** For a long text, something to wait for, after which `listIn` answers at once. */
export function readingInSlices(text: unknown): Lazy[] {
  if (typeof text !== 'string' || text.length <= LONGEST_QUICK_TEXT || text.length > LONGEST_TEXT)
    return [];
  return [slicedReadings.get(text)?.deref() ?? slicedReadingOf(text)];
}

/** The puzzles in any text, one on each line. Throws a problem that names any fault. */
export function listIn(text: string): string {
  const known = slicedReadings.get(text)?.deref()?.module?.list;
  if (known instanceof Problem) throw known;
  if (known) return known;
  return (bareLines(text) ?? finish(linesFrom(lazyReader.get().readingPuzzles(text)))).join('\n');
}
