// A lesson's record. The format is described in docs/reference/formats.md. Every later version must read it.
import { counted, encode, ensure, Reader } from '../kit/kernel/codec.js';
import { range } from '../kit/kernel/data.js';
import type { GameTypes } from '../kit/kernel/game.js';
import { missingOf } from '../kit/kernel/lazy.js';
import type { LedgerEntry } from '../kit/kernel/ledger.js';
import { Localize } from '../kit/kernel/localize.js';
import { openMatch, type Match } from '../kit/kernel/match.js';
import { common } from '../kit/kernel/messages.js';
import { Problem } from '../kit/kernel/problem.js';
import { hash, MAX_RANDOM_STATE } from '../kit/kernel/random.js';
import { MAX_RECORD_LENGTH, openRecord, packText, readText } from '../kit/kernel/record.js';
import { CUTS, gameRecordOf, type SavedBoard, type Cut } from './board.js';
import { fitOf, formerPlaces, stepPrints, type Identity } from './identity.js';
import { messages } from './messages.js';
import { LESSON_TAG, MAX_STEPS, StepProblem, type Plan, type StepGame } from './plan.js';
import {
  dealOf,
  fractionOf,
  MAX_ANSWERED_DEALS,
  MAX_DENOMINATOR,
  NOT_BEGUN,
  questionsOf,
  type Progress,
} from './progress.js';
import { MAX_FINISHED_DEALS, type Try } from './tries.js';

/** Room for the fields that every record has. */
const ENVELOPE_LENGTH = 36;
/** Room for an id and the grading, and for each step of a lesson that has an id. */
const ID_LENGTH = 15;
const PRINT_LENGTH = 5;
/** Room for a step's score, times, finished deals and counts. */
const STEP_LENGTH = 64;
/** Room for naming one deal. */
const DEAL_LENGTH = 11;
const MAX_LEDGER_ENTRIES = 24;

/** One step, to be saved. */
export interface StepWork {
  progress: Progress;
  /** `undefined` for a step with no game. */
  play?: { board(cut?: Cut): SavedBoard | undefined; ledger: LedgerEntry[] } | undefined;
}

export interface SavedStep {
  progress: Progress;
  hasGame: boolean;
  board: SavedBoard | undefined;
  /** Hints that were taken on the author's other puzzles, which may come round again. */
  ledger: LedgerEntry[];
}

export interface SavedLesson extends Identity {
  step: number;
  steps: SavedStep[];
}

const packList = <Item>(items: readonly Item[], pack: (item: Item) => readonly number[]) => [
  items.length,
  ...items.flatMap(pack),
];
const readList = <Item>(reader: Reader, max: number, read: () => Item) =>
  range(reader.next(max)).map(read);
const readNumbers = (reader: Reader) => reader.list(MAX_RECORD_LENGTH);

const packDeal = ({ key, deal, chosen }: Try) => [
  key,
  deal,
  ...packList(chosen, (pair) => pair.flatMap(packText)),
];
const readDeal = (reader: Reader): Try => ({
  key: reader.next(MAX_RANDOM_STATE),
  deal: reader.next(1e12),
  chosen: readList(reader, 99, () => [readText(reader), readText(reader)]),
});

export const packProgress = (progress: Progress): number[] => [
  +progress.isDone,
  ...fractionOf(progress.score).reverse(),
  progress.timePlayed,
  ...counted(progress.finished),
  ...packList(progress.answered, (deal) => [...packDeal(deal), ...packList(deal.answers, counted)]),
];

export function readProgress(reader: Reader): Progress {
  const isDone = !!reader.next(1);
  const denominator = reader.next(MAX_DENOMINATOR);
  ensure(denominator);
  return {
    isDone,
    score: reader.next(denominator) / denominator,
    timePlayed: reader.next(),
    finished: reader.list(MAX_FINISHED_DEALS),
    answered: readList(reader, MAX_ANSWERED_DEALS, () => ({
      ...readDeal(reader),
      answers: readList(reader, MAX_RECORD_LENGTH, () => readNumbers(reader)),
    })),
  };
}

export const packExhibit = ({ exhibit }: Progress): number[] =>
  packList(exhibit ? [exhibit] : [], (one) => [...packDeal(one), ...counted(one.position)]);

export function withExhibit(progress: Progress, reader: Reader): Progress {
  const read = () => ({ ...readDeal(reader), position: readNumbers(reader) });
  const [exhibit] = readList(reader, 1, read);
  return exhibit ? { ...progress, exhibit } : progress;
}

const packBoard = (board: SavedBoard) => [
  ...packDeal(board),
  board.timePlayed,
  board.skipped,
  ...[board.penalties, board.position, board.moves].flatMap(counted),
];
const readBoard = (reader: Reader): SavedBoard => ({
  ...readDeal(reader),
  timePlayed: reader.next(),
  skipped: reader.next(),
  penalties: readNumbers(reader),
  position: readNumbers(reader),
  moves: readNumbers(reader),
});

function packPlay({ play }: StepWork, cut?: Cut): number[] {
  const board = play?.board(cut);
  const ledger = cut === 'deals' ? [] : (play?.ledger.slice(-MAX_LEDGER_ENTRIES) ?? []);
  return [+!!play, ...packList(board ? [board] : [], packBoard), ...packList(ledger, (e) => e)];
}

/** To fit `maxLength`, it makes each cut in one step after another, and in the current step last. */
export function writeLessonRecord(
  lesson: Identity & { step: number; steps: readonly StepWork[] },
  maxLength: number,
): string {
  const { step: current, steps, named } = lesson;
  // Format 2 only adds to the ends of two fields, and a lesson that needs neither does without it.
  const version = named || steps.some(({ progress }) => progress.exhibit) ? 2 : 1;
  const added = (numbers: number[]) => (version === 2 ? encode(numbers) : '');
  const head =
    encode([lesson.hash, current, steps.length]) +
    added(packList(named ? [named] : [], ({ id, grading, steps }) => [id, grading, ...steps]));
  const progress =
    encode(steps.flatMap((step) => packProgress(step.progress))) +
    added(steps.flatMap((step) => packExhibit(step.progress)));
  const plays = steps.map((step) => encode(packPlay(step)));
  const seal = () => {
    const body = [version, 'game_lesson', head, progress, plays.join('')].join('.');
    return `${body}.${hash(body).toString(36)}`;
  };
  let record = seal();
  for (const cut of CUTS) {
    for (const turn of range(steps.length)) {
      if (record.length <= maxLength) return record;
      const place = (current + 1 + turn) % steps.length;
      const play = encode(packPlay(steps[place]!, cut));
      // A few moves can be shorter than the position that they lead to.
      if (play.length < plays[place]!.length) plays[place] = play;
      record = seal();
    }
  }
  return record;
}

/** Reads a record as far as that can be done without its lesson. Throws a `Problem`. */
export function readLessonRecord(record: string): SavedLesson {
  const [tag, fields] = openRecord(record);
  if (tag !== LESSON_TAG) throw new Problem([common.recordForeign]);
  const [head, progress, plays] = fields as [Reader, Reader, Reader];
  const saved: SavedLesson = {
    hash: head.next(MAX_RANDOM_STATE),
    step: head.next(MAX_STEPS),
    steps: readList(head, MAX_STEPS, () => ({
      progress: readProgress(progress),
      hasGame: !!plays.next(1),
      board: readList(plays, 1, () => readBoard(plays))[0],
      ledger: readList(plays, MAX_LEDGER_ENTRIES, () => plays.many(2) as LedgerEntry),
    })),
  };
  if (record.trim().startsWith('2')) {
    [saved.named] = readList(head, 1, () => ({
      id: head.next(MAX_RANDOM_STATE),
      grading: head.next(MAX_RANDOM_STATE),
      steps: head.many(saved.steps.length),
    }));
    for (const step of saved.steps) step.progress = withExhibit(step.progress, progress);
  }
  ensure(fields.every(({ done }) => done) && saved.step < saved.steps.length);
  return saved;
}

/**
 * A record's work for each step of this lesson. If the lesson has been corrected since, its new and
 * changed steps are not begun. Throws if the record is from another lesson.
 */
export function stepsFor(saved: SavedLesson, plan: Plan): SavedStep[] {
  const fit = fitOf(saved, plan);
  if (fit === 'another lesson') throw new Problem([messages.otherLesson]);
  if (fit !== 'corrected since') {
    ensure(saved.steps.length === plan.games.length);
    return saved.steps;
  }
  return formerPlaces(saved.named!.steps, stepPrints(plan)).map((former, place) =>
    former === undefined
      ? { progress: NOT_BEGUN, hasGame: !!plan.games[place], board: undefined, ledger: [] }
      : saved.steps[former]!,
  );
}

/** A stranger's rules may throw anything at a damaged record, so every error is a refusal. */
export function isPlayable(step: StepGame, { board, progress }: SavedStep): boolean {
  // The element checks a board whose code has yet to arrive, once it has.
  const needs = () => board && step.game.needs?.(dealOf(step, board).settings);
  try {
    if (missingOf(needs()).length) return true;
    if (board?.position.length) openMatch(step.game, gameRecordOf(step, board));
    else if (board) dealOf(step, board);
    questionsOf(step, progress, new Localize());
    return true;
  } catch {
    return false;
  }
}

/** The most that a step should need of a record after every cut but the last two, given its deal. */
export function roomFor({ game }: StepGame, { settings, saved }: Match<GameTypes>): number {
  const answers = game.questions?.maxLength(settings);
  const board = encode(game.pack(saved.checkpoint, settings)).length;
  const made = game.workLength?.(settings);
  // What the player made is there twice: the best of it, and the board in hand.
  const boards = made ? 2 * made + DEAL_LENGTH : board;
  return STEP_LENGTH + boards + (answers ? answers + MAX_ANSWERED_DEALS * DEAL_LENGTH : 0);
}

/** Throws for the first step at which these needs outgrow a record. */
export function checkRoom({ id }: Plan, needs: readonly number[], maxLength: number): void {
  let length = ENVELOPE_LENGTH + (id === null ? 0 : ID_LENGTH + needs.length * PRINT_LENGTH);
  const place = needs.findIndex((need) => (length += need || DEAL_LENGTH) > maxLength);
  if (place >= 0) throw new StepProblem(place, [messages.tooLarge]);
}
