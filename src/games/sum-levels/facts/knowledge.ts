// What one player knows of the facts, from one day to the next. docs/reference/formats.md has its text.
import { attempt, encode, Problem, Reader, type Learning } from '../../../kit/rules.js';
import type { SumLevelsTypes } from '../game.js';
import { factOf, FACTS, readDrill } from './fact.js';

export const TOP_LEVEL = 4;
const LEVELS = TOP_LEVEL + 1;
const FORMAT = 1;
/** A fact's level and age take two characters, if older facts count as this many days old. */
const MAX_AGE = 190;
const MAX_DAY = 31 ** 4 - 1;

export interface Memory {
  /** From 0 to 4. */
  level: number;
  /** When it was last asked. */
  day: number;
}

export interface FactMemory {
  lastDay: number;
  /** Each fact that has been asked, by name. */
  facts: Map<string, Memory>;
}

/** What cannot be read counts as nothing known. */
export function readKnowledge(text: string): FactMemory {
  const reader = new Reader(text);
  const facts = new Map<string, Memory>();
  const known = attempt(() => {
    if (reader.next() !== FORMAT) return undefined;
    const lastDay = reader.next(MAX_DAY);
    for (const name of FACTS) {
      const entry = reader.done ? -1 : reader.next(LEVELS * (MAX_AGE + 1)) - 1;
      if (entry >= 0)
        facts.set(name, { level: entry % LEVELS, day: lastDay - Math.floor(entry / LEVELS) });
    }
    return { lastDay, facts };
  });
  return !known || known instanceof Problem ? { lastDay: 0, facts: new Map() } : known;
}

function writeKnowledge({ lastDay, facts }: FactMemory): string {
  if (!facts.size) return '';
  const entries = FACTS.map((name) => {
    const memory = facts.get(name);
    return memory ? 1 + memory.level + LEVELS * Math.min(lastDay - memory.day, MAX_AGE) : 0;
  });
  while (!entries.at(-1)) entries.pop();
  return encode([FORMAT, lastDay, ...entries]);
}

/** Only a fact's first answer of the day moves it, so cramming cannot stand in for remembering. */
export function withAnswer(text: string, day: number, fact: string, isRight: boolean): string {
  const { facts } = readKnowledge(text);
  // The clock has been put back, and what it noted meanwhile must not lie in the future.
  for (const memory of facts.values()) if (memory.day > day) memory.day = day - 1;
  const { level, day: asked } = facts.get(fact) ?? { level: 0 };
  if (asked !== day) facts.set(fact, { level: isRight ? Math.min(level + 1, TOP_LEVEL) : 0, day });
  return writeKnowledge({ lastDay: day, facts });
}

/** The later answer to each fact stands. Of two on one day, a miss does. */
function merge(first: string, second: string): string {
  const [earlier, later] = [first, second]
    .map(readKnowledge)
    .sort((a, b) => a.lastDay - b.lastDay) as [FactMemory, FactMemory];
  for (const [name, memory] of earlier.facts) {
    const other = later.facts.get(name);
    if (!other || (memory.day - other.day || other.level - memory.level) > 0)
      later.facts.set(name, memory);
  }
  return writeKnowledge(later);
}

/** The level of each fact that has been asked. */
export const levelsIn = (text: string): Record<string, number> =>
  Object.fromEntries([...readKnowledge(text).facts].map(([name, { level }]) => [name, level]));

export const learning: Learning<SumLevelsTypes> = {
  isOn: ({ adaptive }) => adaptive,

  // Copying the answer after a miss shows no knowledge, even on the next day.
  learn({ knowledge, day }, { before, after }) {
    if (after.checks.length === before.checks.length) return knowledge;
    const fact = factOf(readDrill(after.plan[after.round - 1]!));
    return withAnswer(knowledge, day, fact, after.phase === 'right');
  },

  merge,
  maxLength: encode([FORMAT, MAX_DAY]).length + 2 * FACTS.length,
};
