// What a player has earned in each step, which outlasts any one game of it.
import { sum } from '../kit/kernel/data.js';
import { settled, type GameTypes, type Result } from '../kit/kernel/game.js';
import { reaches } from '../kit/kernel/grading.js';
import type { Localize } from '../kit/kernel/localize.js';
import type { Match } from '../kit/kernel/match.js';
import type { Answer, Deal } from '../kit/kernel/questions.js';
import { readSetting, write } from '../kit/kernel/settings.js';
import type { Plan, StepGame } from './plan.js';
import { counts, idOf, withFinish, type SetGame, type Try } from './tries.js';

export const MAX_ANSWERED_DEALS = 3;
const MAX_EXACT_DENOMINATOR = 1000;
export const MAX_DENOMINATOR = 1e9;

export interface Progress {
  /** For a step with no game, whether it has been shown. */
  isDone: boolean;
  score: number;
  timePlayed: number;
  /** The latest deals to be finished. Finishing one again, with its answers known, earns nothing. */
  finished: number[];
  /** The first answer to each question. A later deal adds those that no earlier one had reached. */
  answered: (Try & { answers: Answer[] })[];
  /** What the player made for their best score, such as programs, as its game packs a position. */
  exhibit?: (Try & { position: number[] }) | undefined;
}

export const NOT_BEGUN: Progress = {
  isDone: false,
  score: 0,
  timePlayed: 0,
  finished: [],
  answered: [],
};

/** Of a step with a game: whether any of it has been played. */
export const isBegun = ({ isDone, score, timePlayed, answered }: Progress): boolean =>
  isDone || score > 0 || timePlayed > 0 || answered.length > 0;

export interface LessonStepState {
  /** The game's tag, or `null` for a step that is only to be read. */
  game: string | null;
  done: boolean;
  /** From 0 to 1, or `null` where there is nothing to grade. */
  score: number | null;
}

/** A score as a record holds it: exactly if it is a simple fraction, and else to nine decimals. */
export function fractionOf(score: number): [numerator: number, denominator: number] {
  const over = (denominator: number) => Math.round(score * denominator);
  for (let denominator = 1; denominator <= MAX_EXACT_DENOMINATOR; denominator++)
    if (over(denominator) / denominator === score) return [over(denominator), denominator];
  return [over(MAX_DENOMINATOR), MAX_DENOMINATOR];
}

export function tryOf({ game, settings }: SetGame, { saved }: Match<GameTypes>): Try {
  const authors = settled(game, settings, saved.deal);
  const chosen = Object.entries(game.settings).flatMap(([name, setting]): Try['chosen'] => {
    const value = saved.settings[name];
    // The key stands for the seed.
    const isSame = name === 'seed' || JSON.stringify(value) === JSON.stringify(authors[name]);
    return isSame || setting.aid ? [] : [[name, value === null ? '' : write(setting, value)]];
  });
  return { key: saved.key, deal: saved.deal, chosen };
}

/** Puts the lesson's settings back into a deal. Throws if a chosen one is bad. */
export function dealOf({ game, settings: asked }: StepGame, tried: Try): Deal<GameTypes> {
  const { key, deal, chosen } = tried;
  const settings = { ...settled(game, asked, deal) };
  for (const [name, text] of chosen) {
    const setting = game.settings[name]!;
    settings[name] = readSetting(name, setting, text) ?? setting.fallback;
  }
  return { settings, key, deal };
}

function withNewAnswers(progress: Progress, match: Match<GameTypes>, deal: Try) {
  const { answered, isDone } = progress;
  const known = sum(answered.map(({ answers }) => answers.length));
  const all = isDone ? [] : (match.game.questions?.answers(match) ?? []);
  const answers = all.slice(known);
  if (!answers.length) return answered;
  const last = answered.at(-1);
  if (last && idOf(last) === idOf(deal))
    return [...answered.slice(0, -1), { ...last, answers: [...last.answers, ...answers] }];
  return [...answered, { ...deal, answers }].slice(0, MAX_ANSWERED_DEALS);
}

/** The progress once a match, as it now stands, has been counted. Counting it twice adds nothing. */
export function withMatch(progress: Progress, match: Match<GameTypes>, tried: Try): Progress {
  const { finished } = progress;
  const { game, position, settings, result } = match;
  if (!counts(match, tried, finished)) return progress;
  const earned = result ? result.score : game.credit?.(position, settings);
  const [numerator, denominator] = fractionOf(earned ?? 0);
  const score = numerator / denominator;
  const isExhibit =
    match.stage !== 'dealt' && score >= progress.score && !!game.workLength?.(settings);
  return {
    ...progress,
    isDone: progress.isDone || typeof result?.score === 'number' || match.isCompleted,
    score: Math.max(progress.score, score),
    finished: result ? withFinish(finished, tried) : finished,
    answered: withNewAnswers(progress, match, tried),
    ...(isExhibit && { exhibit: { ...tried, position: game.pack(position, settings) } }),
  };
}

/** Each first answer of a step, in order, with the deal that asked for it. */
export function firstAnswers(step: StepGame, { answered }: Progress) {
  return answered
    .flatMap((tried) => {
      const deal = dealOf(step, tried);
      return tried.answers.map((answer) => ({ answer, deal, tried }));
    })
    .map((given, index) => ({ ...given, index }));
}

/** A step's first answers in words. */
export function questionsOf(step: StepGame, progress: Progress, localize: Localize) {
  const questions = step.game.questions;
  if (!questions) return [];
  return firstAnswers(step, progress).map(({ answer, index, deal, tried }) => ({
    ...questions.describe(answer, index, deal, localize),
    index,
    tried,
  }));
}

export interface LessonScore {
  steps: LessonStepState[];
  /** The score so far, or `null` if no game has one. */
  score: number | null;
  /** `null` until every game is done. */
  result: Result | null;
}

/** The places of the steps that are below their minimum. */
export const belowMinimum = ({ games }: Plan, progress: readonly Progress[]): number[] =>
  games.flatMap((step, place) =>
    reaches(progress[place]!.score, step?.minimum ?? null) ? [] : [place],
  );

export function scoreOf(plan: Plan, progress: readonly Progress[]): LessonScore {
  const { games, awaited, passMark } = plan;
  const steps = games.map((step, place): LessonStepState => {
    const { isDone, score } = progress[place]!;
    const tag = awaited?.[place]?.tag;
    if (tag) return { game: tag, done: false, score: 0 };
    const isScored = step?.game.isScored(step.settings);
    return { game: step?.game.tag ?? null, done: isDone, score: isScored ? score : null };
  });
  const weights = steps.map(({ score }, place) =>
    score === null ? 0 : (games[place] ?? awaited![place])!.weight,
  );
  const earned = sum(steps.map(({ score }, place) => weights[place]! * (score ?? 0)));
  const score = sum(weights) ? earned / sum(weights) : null;
  const played = steps.filter(({ game }) => game);
  const isDone = (played.length ? played : steps).every(({ done }) => done);
  const success = reaches(score ?? 1, passMark) && !belowMinimum(plan, progress).length;
  return { steps, score, result: isDone ? { success, score } : null };
}
