// A lesson file against the catalogue of games. The element's own script never holds this.
import { CATALOG, checkTag } from '../games/catalog.js';
import { readAttributes } from '../kit/kernel/author-settings.js';
import { dealing } from '../kit/kernel/deal.js';
import { settled } from '../kit/kernel/game.js';
import { attempt, Problem } from '../kit/kernel/problem.js';
import { finish, type Work } from '../kit/kernel/work.js';
import {
  checkLength,
  fileTexts,
  inStep,
  lessonFrom,
  parseLesson,
  refuseUnknown,
  writeLesson,
  type LessonFile,
  type LessonStep,
} from '../lesson/file.js';
import { stepGame, type Plan, type StepGame } from '../lesson/plan.js';
import { NOT_BEGUN, standingOf } from '../lesson/progress.js';
import { checkRoom, roomFor } from '../lesson/record.js';
import { attributeNames } from './fields.js';

/** Every lesson that is accepted can be saved in this many characters. SCORM 1.2 keeps 4,096. */
export const LESSON_RECORD_LENGTH = 3900;

/** The builder checks a lesson at each keystroke, and dealing a large sudoku takes a while. */
const roomBySignature = new Map<number, number>();

function gameOf({ game: tag, attributes = {}, weight = 1 }: LessonStep): StepGame | undefined {
  if (tag === undefined) return undefined;
  checkTag(tag);
  refuseUnknown(attributes, attributeNames(tag));
  const { game } = CATALOG[tag];
  const { settings } = readAttributes(game, attributes);
  return stepGame(game, settings, weight);
}

/** Throws a `Problem`. */
export const planOf = ({ seed, passMark, steps }: LessonFile): Plan => ({
  seed: seed ?? null,
  passMark: passMark ?? null,
  games: steps.map((step, place) => inStep(place, () => gameOf(step))),
});

const hasScore = (plan: Plan) =>
  standingOf(
    plan,
    plan.games.map(() => NOT_BEGUN),
  ).score !== null;

export const isScored = (file: LessonFile): boolean => hasScore(planOf(file));

/** A pupil must not be the one to find that the ninth puzzle of a list has no solution. */
function checkOwnDeals({ game, settings }: StepGame): void {
  const { ownDeals = '' } = game;
  const lines = ((settings[ownDeals] ?? '') as string).split('\n');
  const isBad = (line: string) =>
    !!line && attempt(() => settled(game, { ...settings, [ownDeals]: line }, 0)) instanceof Problem;
  const bad = lines.findIndex(isBad);
  if (bad >= 0) settled(game, settings, bad);
}

/** Deals the step's game, which throws if that cannot be done, and measures it. */
function* measuring(step: StepGame, place: number): Work<number> {
  if (!roomBySignature.has(step.signature)) {
    inStep(place, () => checkOwnDeals(step));
    const work = dealing(step.game, step.settings, 0, 0);
    let dealt;
    while (!(dealt = inStep(place, () => work.next())).done) yield;
    roomBySignature.set(step.signature, roomFor(step, dealt.value));
  }
  return roomBySignature.get(step.signature)!;
}

/** `checkLesson` in slices. It does not pause for a game that it has seen before. */
export function* checkingLesson(value: unknown): Work<LessonFile> {
  const file = lessonFrom(value);
  // A lesson that is made must open again once it has been saved as a file.
  checkLength(writeLesson(file));
  const plan = planOf(file);
  const needs: number[] = [];
  for (const step of plan.games) needs.push(step ? yield* measuring(step, needs.length) : 0);
  checkRoom(needs, LESSON_RECORD_LENGTH);
  if (plan.passMark !== null && !hasScore(plan))
    throw new Problem([fileTexts.nothingScored], 'passMark');
  return file;
}

/** The lesson, if every step can be played and all of it can be saved. Throws a `Problem`. */
export const checkLesson = (value: unknown): LessonFile => finish(checkingLesson(value));

/** Reads and checks a lesson file. Throws a `Problem`, or a `StepProblem` that names the step. */
export const readLesson = (text: string): LessonFile => checkLesson(parseLesson(text));
