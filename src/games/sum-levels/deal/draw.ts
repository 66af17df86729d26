// Which round comes when. Records hold few rounds and draw the rest again, so a generator that has
// been released must never draw differently: a change to any file in this folder needs a new one.
import { hash, Random, wrap } from '../../../kit/rules.js';
import { readDrill, termsOf } from '../facts/fact.js';
import { anAnswer, calculationOf, termsOn, type Path, type Round } from '../round.js';
import type { Settings } from '../settings.js';
import type { Level } from './answer.js';
import { dealFromAnswer, roundFrom } from './from-answer.js';
import { drawOwnRound, ownRounds } from './own-rounds.js';
import { findFlaw } from './survey.js';
import { dealBond, dealClassic, drillsNegatives, withNegative } from './whole-sums.js';

const FIRST_GENERATOR = 0;
/** It takes the first one's place for the settings that the first deals badly. */
export const MENDED_GENERATOR = 1;

/** With the settings, all that a game's rounds are drawn from. */
export interface Source {
  random: number;
  generator: number;
  /** In an adaptive game, the drill of each round, as `packDrill` has it. */
  plan: Readonly<Record<number, number>>;
}

/** Whether the rounds add whole numbers drawn evenly, as with no attributes. */
export const isClassic = (settings: Settings): boolean =>
  settings.operation === 'add' &&
  settings.kind === 'whole' &&
  settings.ask === 'path' &&
  !(settings.questions || settings.adaptive || settings.bonds);

/** Whether these settings have two generators. Any others have only ever been dealt in one way. */
export const hasGenerators = (settings: Settings): boolean =>
  isClassic(settings)
    ? drillsNegatives(settings)
    : settings.ask === 'path' && !(settings.questions || settings.adaptive || settings.bonds);

function dealDrill(random: Random, packed: number, settings: Settings): Round {
  const drill = readDrill(packed);
  const { operation } = drill;
  const levels = termsOf(drill).map((right): Level => ({
    unit: [1, 1],
    right,
    allowed: [Math.min(right, 1), Infinity],
  }));
  return roundFrom({ settings, random, operation, parts: 1, isMended: true }, levels, 1);
}

/** Round number `number`, from 1. */
export function drawRound(source: Source, number: number, settings: Settings): Round {
  const random = new Random(hash(`${source.random}:${number}`));
  const isMended = source.generator === MENDED_GENERATOR || settings.ask === 'result';
  if (isClassic(settings)) {
    const round = dealClassic(random, number, settings);
    const isOwn = settings.numbers && number === 1;
    return isMended && !isOwn ? withNegative(round, random, settings) : round;
  }
  if (settings.adaptive) return dealDrill(random, source.plan[number - 1]!, settings);
  if (settings.bonds) return dealBond(random, source.random, number, settings);
  const own = ownRounds(settings)[number - 1];
  if (!own) return dealFromAnswer(random, source.random, number, settings, isMended);
  const round = drawOwnRound(random, own);
  if (settings.ask === 'path') return round;
  return {
    ...calculationOf(round.operation, termsOn(round, anAnswer(round))),
    target: round.target,
  };
}

/** What is wrong with a generator's rounds, if anything. The first round may be the author's. */
export const flawOf = (generator: number, settings: Settings) =>
  findFlaw((random) => drawRound({ random, generator, plan: [] }, 2, settings));

/** A survey takes some milliseconds, and its settings are usually dealt again and again. */
const surveyed = new Map<string, number>();

/** The generator for a new game. A seed goes on dealing what it always has, unless that was flawed. */
export function generatorFor(settings: Settings): number {
  if (!hasGenerators(settings)) return FIRST_GENERATOR;
  if (isClassic(settings)) return MENDED_GENERATOR;
  const { operation, kind, tables, levels, choices, min, max } = settings;
  const key = [operation, kind, levels, choices, min, max, tables].join();
  if (!surveyed.has(key))
    surveyed.set(key, flawOf(FIRST_GENERATOR, settings) ? MENDED_GENERATOR : FIRST_GENERATOR);
  return surveyed.get(key)!;
}

/** Every order of two to eight choices comes round again within this many turns. */
export const TURNS = 840;

/** How many places one turn moves a level's numbers: at least one, and never all the way round. */
const stepOf = ({ levels }: Round, number: number, level: number) =>
  1 + ((number + level) % Math.max(1, levels[0]!.length - 1));

/** Where a path's numbers stand after so many turns of the round. A negative count turns it back. */
export const turnPath = (round: Round, number: number, path: Path, turns: number): number[] =>
  path.map((index, level) =>
    wrap(index + turns * stepOf(round, number, level), round.levels[level]!.length),
  );

/** An author's round for another try: each turn puts every number in another place on its level. */
export function turnRound(round: Round, number: number, turns: number): Round {
  if (!turns) return round;
  const levels = round.levels.map((terms, level) =>
    terms.map(
      (_, index) => terms[wrap(index - turns * stepOf(round, number, level), terms.length)]!,
    ),
  );
  return { ...round, levels, answer: turnPath(round, number, anAnswer(round), turns) };
}
