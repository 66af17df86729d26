// What a player has earned in each step, which outlasts any one game of it.
import { range, sum } from '../kit/kernel/data.js';
import { settled, type GameTypes, type Result } from '../kit/kernel/game.js';
import { reaches } from '../kit/kernel/grading.js';
import type { Localize } from '../kit/kernel/localize.js';
import type { Match } from '../kit/kernel/match.js';
import type { Answer, Deal, Question } from '../kit/kernel/questions.js';
import { hash } from '../kit/kernel/random.js';
import { readSetting, write } from '../kit/kernel/settings.js';
import type { Plan, StepGame } from './plan.js';

export const MAX_FINISHED_DEALS = 5;
export const MAX_ANSWERED_DEALS = 3;
/** Four characters of a record. */
const DEAL_IDS = 31 ** 4;
const MAX_EXACT_DENOMINATOR = 1000;
export const MAX_DENOMINATOR = 1e9;

/** Which game was dealt in a step, less all that the lesson itself says. */
export interface StepDeal {
  key: number;
  deal: number;
  /** The settings that are not the author's, such as a difficulty that the player picked. */
  chosen: [name: string, text: string][];
}

export interface Progress {
  /** For a step with no game, whether it has been shown. */
  isDone: boolean;
  score: number;
  timePlayed: number;
  /** The latest deals to be finished. Finishing one again, with its answers known, earns nothing. */
  finished: number[];
  /** The first answer to each question. A later deal adds those that no earlier one had reached. */
  answered: (StepDeal & { answers: Answer[] })[];
}

export const NOT_BEGUN: Progress = {
  isDone: false,
  score: 0,
  timePlayed: 0,
  finished: [],
  answered: [],
};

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

export const dealId = ({ key, deal, chosen }: StepDeal): number =>
  hash([key, deal, chosen].join()) % DEAL_IDS;

export function stepDealOf({ game, settings }: StepGame, { saved }: Match<GameTypes>): StepDeal {
  const authors = settled(game, settings, saved.deal);
  const chosen = Object.entries(game.settings).flatMap(([name, setting]): StepDeal['chosen'] => {
    const value = saved.settings[name];
    // The key stands for the seed.
    const isSame = name === 'seed' || JSON.stringify(value) === JSON.stringify(authors[name]);
    return isSame || setting.aid ? [] : [[name, value === null ? '' : write(setting, value)]];
  });
  return { key: saved.key, deal: saved.deal, chosen };
}

/** Puts the lesson's settings back into a deal. Throws if a chosen one is bad. */
export function dealOf({ game, settings: asked }: StepGame, stepDeal: StepDeal): Deal<GameTypes> {
  const { key, deal, chosen } = stepDeal;
  const settings = { ...settled(game, asked, deal) };
  for (const [name, text] of chosen) {
    const setting = game.settings[name]!;
    settings[name] = readSetting(name, setting, text) ?? setting.fallback;
  }
  return { settings, key, deal };
}

function withNewAnswers(progress: Progress, match: Match<GameTypes>, deal: StepDeal) {
  const { answered, isDone } = progress;
  const known = sum(answered.map(({ answers }) => answers.length));
  const all = isDone ? [] : (match.game.questions?.answers(match) ?? []);
  const answers = all.slice(known);
  if (!answers.length) return answered;
  const last = answered.at(-1);
  if (last && dealId(last) === dealId(deal))
    return [...answered.slice(0, -1), { ...last, answers: [...last.answers, ...answers] }];
  return [...answered, { ...deal, answers }].slice(0, MAX_ANSWERED_DEALS);
}

/** The progress once a match, as it now stands, has been counted. Counting it twice adds nothing. */
export function withMatch(progress: Progress, match: Match<GameTypes>, deal: StepDeal): Progress {
  const { finished } = progress;
  const { game, position, settings, result } = match;
  // A puzzle that the player typed in could be as easy as they liked.
  const isPlayersOwn = deal.chosen.some(([name]) => name === game.ownDeals);
  if (!match.isPlayed || isPlayersOwn || finished.includes(dealId(deal))) return progress;
  const earned = result ? result.score : game.credit?.(position, settings);
  const [numerator, denominator] = fractionOf(earned ?? 0);
  return {
    ...progress,
    isDone: progress.isDone || typeof result?.score === 'number' || match.isCompleted,
    score: Math.max(progress.score, numerator / denominator),
    finished: result ? [...finished, dealId(deal)].slice(-MAX_FINISHED_DEALS) : finished,
    answered: withNewAnswers(progress, match, deal),
  };
}

/** Each first answer of a step, in order, with the deal that asked for it. */
export function firstAnswers(step: StepGame, { answered }: Progress) {
  return answered
    .flatMap((stepDeal) => {
      const deal = dealOf(step, stepDeal);
      return stepDeal.answers.map((answer) => ({ answer, deal }));
    })
    .map((given, index) => ({ ...given, index }));
}

/** A step's questions in words. There are none until the part that words them has arrived. */
export function questionsOf(step: StepGame, progress: Progress, localize: Localize): Question[] {
  const questions = step.game.questions;
  if (!questions) return [];
  return firstAnswers(step, progress).map(({ answer, index, deal }) =>
    questions.describe(answer, index, deal, localize),
  );
}

export interface LessonScore {
  steps: LessonStepState[];
  /** The score so far, or `null` if no game has one. */
  score: number | null;
  /** `null` until every game is done. */
  result: Result | null;
}

export function standingOf({ games, passMark }: Plan, progress: readonly Progress[]): LessonScore {
  const steps = games.map((step, place) => ({
    game: step?.game.tag ?? null,
    done: progress[place]!.isDone,
    score: step?.game.isScored(step.settings) ? progress[place]!.score : null,
  }));
  const weights = steps.map(({ score }, place) => (score === null ? 0 : games[place]!.weight));
  const earned = sum(range(steps.length).map((place) => weights[place]! * progress[place]!.score));
  const score = sum(weights) ? earned / sum(weights) : null;
  const needed = games.some(Boolean) ? steps.filter(({ game }) => game) : steps;
  const success = score === null || reaches(score, passMark);
  return { steps, score, result: needed.every(({ done }) => done) ? { success, score } : null };
}
