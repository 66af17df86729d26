// Which facts an adaptive game asks, and in what order.
import { range, sum, type Learner, type Random } from '../../../kit/rules.js';
import { shuffled } from '../deal/choices.js';
import type { Settings } from '../settings.js';
import { drillsFor, factOf, packDrill, type Drill } from './fact.js';
import { readKnowledge } from './knowledge.js';

/** How many days a fact of each level rests before it is due. */
const REST = [0, 1, 2, 4, 8];
/** A missed fact comes back this many rounds later. */
const GAP = 3;
/** A pupil who knows this share of what they have been asked can take new facts quickly. */
const CONFIDENT = 0.7;

/** Each fact that these settings may ask, with the ways to ask it. */
function drillsByFact(settings: Settings): Map<string, Drill[]> {
  const byFact = new Map<string, Drill[]>();
  for (const drill of drillsFor(settings))
    byFact.set(factOf(drill), [...(byFact.get(factOf(drill)) ?? []), drill]);
  return byFact;
}

function sortedBy(facts: string[], keyOf: (fact: string) => number): string[] {
  const keys = new Map(facts.map((fact) => [fact, keyOf(fact)]));
  return [...facts].sort((a, b) => keys.get(a)! - keys.get(b)!);
}

/**
 * Every third round is for a fact that may be missed, as far as there are any. A miss comes back
 * three rounds later, so it takes the place of another such fact, and the easy rounds stay.
 */
function arrange(unsure: string[], sure: string[], random: Random): string[] {
  const places = range(unsure.length + sure.length);
  const byRisk = [...places].sort((a, b) => +(a % GAP !== 1) - +(b % GAP !== 1));
  const third = places.filter((place) => place % GAP === 1).length;
  const facts = [...unsure, ...sure];
  const ordered = [facts.slice(0, third), facts.slice(third)].flatMap((part) =>
    shuffled(part, random),
  );
  return places.map((place) => ordered[byRisk.indexOf(place)]!);
}

/** The drill of each round, as `packDrill` has it. */
export function planRounds(settings: Settings, random: Random, learner: Learner): number[] {
  const { rounds } = settings;
  const { facts } = readKnowledge(learner.knowledge);
  const drills = drillsByFact(settings);
  const all = shuffled([...drills.keys()], random);
  const asked = sortedBy(
    all.filter((fact) => facts.has(fact)),
    (fact) => facts.get(fact)!.day + REST[facts.get(fact)!.level]!,
  );
  const weak = asked.filter((fact) => !facts.get(fact)!.level);
  // Those that are the longest overdue come first, and those that could rest longer last.
  const known = asked.filter((fact) => facts.get(fact)!.level);
  // Small numbers tend to come first, but no fact waits for all the others.
  const fresh = sortedBy(
    all.filter((fact) => !facts.has(fact)),
    (fact) => drills.get(fact)![0]!.first + drills.get(fact)![0]!.second + random.below(20),
  );

  const isConfident = known.length >= CONFIDENT * asked.length;
  const unsure = [
    ...weak.splice(0, Math.ceil(rounds / 4)),
    ...fresh.splice(0, Math.floor(isConfident ? rounds / 2 : (rounds + 5) / 10)),
  ];
  const sure = known.splice(0, rounds - unsure.length);
  // A pupil who misses much is asked what they know twice, before any more that they may not.
  if (!isConfident) sure.push(...sure.slice(0, rounds - unsure.length - sure.length));
  unsure.push(...[...fresh, ...weak].slice(0, rounds - unsure.length - sure.length));

  // A game with more rounds than facts goes through them again.
  const order = arrange(unsure, sure, random);
  return range(rounds).map((i) => packDrill(random.pick(drills.get(order[i % order.length]!)!)));
}

/**
 * The plan after a miss in round `round`. A fact comes back once, and a second time for a pupil who
 * is mostly right. After that, or at the very end, it waits for the next game.
 */
export function withComeback(plan: number[], round: number, penalties: number[]): number[] {
  const missed = plan[round - 1]!;
  const timesAsked = plan.slice(0, round).filter((drill) => drill === missed).length;
  const isMostlyRight = sum(penalties.slice(0, round)) <= round / 2;
  if (timesAsked > (isMostlyRight ? 2 : 1)) return plan;
  return plan.map((drill, index) => (index === round - 1 + GAP ? missed : drill));
}
