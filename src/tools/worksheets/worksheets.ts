import { CATALOG, checkTag, type Tag } from '../../games/catalog.js';
import { readAttributes } from '../../kit/kernel/author-settings.js';
import type { Attributes } from '../../kit/kernel/definition.js';
import { ownDealsOf, settled } from '../../kit/kernel/game.js';
import type { Localize } from '../../kit/kernel/localize.js';
import { Problem } from '../../kit/kernel/problem.js';
import { anyRandomState } from '../../kit/kernel/random.js';
import type { Work } from '../../kit/kernel/work.js';
import { ExerciseDealer } from './exercise-dealer.js';
import { PAPERS, type Paper } from './layout.js';
import { messages } from './messages.js';
import { writePages, type Portion } from './pages.js';

export { PAPERS, type Paper };

export const MAX_COPIES = 200;
/** In a lesson a few rounds are no larger than this many would be, to leave room for the next step. */
const FEW_EXERCISES = 6;

/** A game, or a lesson's step. The text of one with no game comes before the next game. */
export interface WorksheetStep {
  tag?: Tag | undefined;
  attributes?: Attributes | undefined;
  text?: string | undefined;
}

export interface PrintJob {
  steps: readonly WorksheetStep[];
  /** Each step of a lesson prints one deal, as it is played. Absent: several steps make a lesson. */
  isLesson?: boolean;
  title?: string | undefined;
  /** For the steps that have none of their own. Without one, the key says which was drawn. */
  seed?: string | undefined;
  copies: number;
  paper: Paper;
  /** How many deals go on a page, for a single game. */
  perPage?: number | undefined;
}

const settingsOf = (tag: Tag, attributes: Attributes) =>
  readAttributes(CATALOG[tag].game, attributes).settings;

function fittingOf(tag: Tag, attributes: Attributes) {
  const { game, worksheet } = CATALOG[tag];
  const settings = settled(game, settingsOf(tag, attributes), 0);
  return worksheet?.isOffered?.(settings) === false ? undefined : worksheet?.dealsPerPage(settings);
}

/** The most deals that fit a page, and the usual number; `undefined` if the game has no worksheet. */
export function dealsPerPage(tag: Tag, attributes: Attributes = {}) {
  const fitting = fittingOf(tag, attributes);
  // One page never has the same puzzle of the author's twice.
  const own =
    ownDealsOf(CATALOG[tag].game, settingsOf(tag, attributes))?.split('\n').length ?? Infinity;
  return fitting && { max: Math.min(fitting.max, own), usual: Math.min(fitting.usual, own) };
}

/** A step that has a game to print, with all the author's words that lead up to it. */
interface PrintedStep {
  tag: Tag;
  attributes: Attributes;
  texts: string[];
  place: number;
}

function printedSteps(steps: PrintJob['steps']): { printed: PrintedStep[]; closing: string[] } {
  const printed: PrintedStep[] = [];
  const texts: string[] = [];
  for (const [place, { tag, attributes = {}, text }] of steps.entries()) {
    if (tag) checkTag(tag);
    // The instructions for a game that cannot be printed would only puzzle a pupil.
    if (tag && !dealsPerPage(tag, attributes)) continue;
    if (text) texts.push(text);
    if (tag) printed.push({ tag, attributes, place, texts: texts.splice(0) });
  }
  if (!printed.length) throw new Problem([messages.nothingToPrint]);
  return { printed, closing: texts };
}

/** Whether two pupils would get different sheets. Set levels, for one, are the same for all. */
export function* sheetsDiffer(job: PrintJob, localize: Localize): Work<boolean> {
  for (const { tag, attributes } of printedSteps(job.steps).printed) {
    const dealer = new ExerciseDealer(tag, attributes, 'any', localize);
    const [first, second] = [yield* dealer.take(1), yield* dealer.take(1)].map(({ exercises }) =>
      exercises.map(({ task }) => task.source).join(),
    );
    if (first !== second) return true;
  }
  return false;
}

function* portionOfGame(step: PrintedStep, dealer: ExerciseDealer, perPage: number | undefined) {
  const { max, usual } = dealsPerPage(step.tag, step.attributes)!;
  const deals = perPage ?? usual;
  if (!Number.isInteger(deals) || deals < 1 || deals > max)
    throw new Problem([messages.badPerPage, { max }]);
  const taken = yield* dealer.take(deals);
  return { ...taken, fullPage: taken.exercises.length };
}

function* portionOfLesson(step: PrintedStep, dealer: ExerciseDealer, isAlone: boolean) {
  const { usual } = fittingOf(step.tag, step.attributes)!;
  const taken = yield* dealer.take(1);
  const { length } = taken.exercises;
  const sharing = length > 1 ? Math.max(usual * length, FEW_EXERCISES) : Math.min(usual, 2);
  return { ...taken, fullPage: isAlone ? length : sharing };
}

/**
 * A page of HTML to print: each copy's sheet, then the key. `onSheet` hears how many are made so
 * far. Throws a `Problem` for a bad job.
 */
export function* worksheets(
  job: PrintJob,
  localize: Localize,
  onSheet?: (made: number) => void,
): Work<string> {
  const { steps, copies, paper, isLesson = steps.length > 1 } = job;
  if (!Number.isInteger(copies) || copies < 1 || copies > MAX_COPIES)
    throw new Problem([messages.badCopies, { max: MAX_COPIES }]);
  if (!Object.hasOwn(PAPERS, paper)) throw new Problem([messages.badPaper]);
  const seed = job.seed?.trim() || anyRandomState().toString(36);
  const { printed, closing } = printedSteps(steps);
  const dealers = printed.map(({ tag, attributes, place }) => {
    const own = steps.length > 1 ? `${seed} ${place + 1}` : seed;
    return new ExerciseDealer(tag, attributes, own, localize);
  });

  const sheets: Portion[][] = [];
  while (sheets.length < copies) {
    const portions: Portion[] = [];
    for (const [i, step] of printed.entries()) {
      const portion = yield* isLesson
        ? portionOfLesson(step, dealers[i]!, printed.length === 1)
        : portionOfGame(step, dealers[i]!, job.perPage);
      portions.push({
        ...portion,
        game: localize.text(CATALOG[step.tag].title),
        texts: step.texts,
      });
    }
    sheets.push(portions);
    onSheet?.(sheets.length);
  }

  const title = job.title?.trim() || sheets[0]![0]!.game;
  const isSeedUsed = printed.some((step) => settingsOf(step.tag, step.attributes).seed === null);
  const printout = { title, paper, isLesson, sheets, closing, seed: isSeedUsed ? seed : undefined };
  return writePages(printout, localize);
}
