// A lesson file against the catalogue of games. The element's own script never holds this.
import { CATALOG } from '../games/catalog.js';
import { readAttributes } from '../kit/kernel/author-settings.js';
import { dealing } from '../kit/kernel/deal.js';
import { settled } from '../kit/kernel/game.js';
import { attempt, Problem } from '../kit/kernel/problem.js';
import type { Phrase } from '../kit/kernel/text.js';
import { finish, type Work } from '../kit/kernel/work.js';
import {
  checkLength,
  fileTexts,
  lessonFrom,
  parseLesson,
  refuseUnknown,
  writeLesson,
  type LessonFile,
  type LessonStep,
} from '../lesson/file.js';
import {
  checkMinimum,
  inStep,
  obstacleToMinimum,
  stepGame,
  type Plan,
  type StepGame,
} from '../lesson/plan.js';
import { NOT_BEGUN, scoreOf } from '../lesson/progress.js';
import { checkRoom, roomFor } from '../lesson/record.js';
import { attributeNamesOf, entryIn, type Catalog } from './catalog.js';

/** Every lesson that is accepted can be saved in this many characters. SCORM 1.2 keeps 4,096. */
export const LESSON_RECORD_LENGTH = 3900;

/** The builder checks a lesson at each keystroke, and dealing a large sudoku takes a while. */
const roomBySignature = new Map<number, number>();

function gameOf(step: LessonStep, catalog: Catalog): StepGame | undefined {
  const { game: tag, attributes = {}, weight = null, minimum = null } = step;
  if (tag === undefined) return undefined;
  const entry = entryIn(catalog, tag);
  refuseUnknown(attributes, attributeNamesOf(entry));
  return stepGame(readAttributes(entry.game, attributes), weight, minimum);
}

/** Throws a `Problem`. */
export const planOf = (file: LessonFile, catalog: Catalog = CATALOG): Plan => ({
  id: file.id ?? null,
  seed: file.seed ?? null,
  passMark: file.passMark ?? null,
  games: file.steps.map((step, place) => inStep(place, () => gameOf(step, catalog))),
});

/** Why this step cannot have a minimum, if it cannot. A step that is itself bad gives no reason. */
export function whyNoMinimum(step: LessonStep, catalog: Catalog = CATALOG): Phrase | undefined {
  const obstacle = attempt(() => obstacleToMinimum(gameOf(step, catalog)));
  return obstacle instanceof Problem ? undefined : obstacle;
}

const hasScore = (plan: Plan) =>
  scoreOf(
    plan,
    plan.games.map(() => NOT_BEGUN),
  ).score !== null;

export const isScored = (file: LessonFile, catalog?: Catalog): boolean =>
  hasScore(planOf(file, catalog));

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

/** What the player knows of a game is kept beside the record, once for all the steps that use it. */
function roomForKnowledge(games: Plan['games'], place: number): number {
  const step = games[place];
  const learns = (other: StepGame | undefined) =>
    other?.game === step?.game && other?.game.learning?.isOn(other.settings);
  if (!step || games.findIndex(learns) !== place) return 0;
  return step.game.learning!.maxLength + `${step.game.tag}..`.length;
}

/** `checkLesson` in slices. It does not pause for a game that it has seen before. */
export function* checkingLesson(value: unknown, catalog?: Catalog): Work<LessonFile> {
  const file = lessonFrom(value);
  // A lesson that is made must open again once it has been saved as a file.
  checkLength(writeLesson(file));
  const plan = planOf(file, catalog);
  const needs: number[] = [];
  for (const [place, step] of plan.games.entries()) {
    needs.push(step ? (yield* measuring(step, place)) + roomForKnowledge(plan.games, place) : 0);
    if (step) inStep(place, () => checkMinimum(step, 'minimum'));
  }
  checkRoom(plan, needs, LESSON_RECORD_LENGTH);
  if (plan.passMark !== null && !hasScore(plan))
    throw new Problem([fileTexts.nothingScored], 'passMark');
  return file;
}

/** The lesson, if every step can be played and all of it can be saved. Throws a `Problem`. */
export const checkLesson = (value: unknown, catalog?: Catalog): LessonFile =>
  finish(checkingLesson(value, catalog));

/** Reads and checks a lesson file. Throws a `Problem`, or a `StepProblem` that names the step. */
export const readLesson = (text: string, catalog?: Catalog): LessonFile =>
  checkLesson(parseLesson(text), catalog);
