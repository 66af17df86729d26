import { today, writeDay } from './days.js';
import { plainText } from './digits.js';
import { settled, type Game, type GameTypes } from './game.js';
import { Match } from './match.js';
import { anyRandomState, hash, Random } from './random.js';
import type { Work } from './work.js';

/** Seeds that look alike must deal alike, however they were typed or pasted. */
const tidy = (seed: string): string => plainText(seed).normalize().replace(/\s+/g, ' ').trim();

export const isDaily = (seed: string | null): boolean => /^daily$/i.test(tidy(seed ?? ''));

/** A seed as a number, or `undefined` for no seed. That of `daily` depends on the day. */
export function seedKey(seed: string | null, day = today()): number | undefined {
  if (seed === null) return undefined;
  return hash(isDaily(seed) ? `daily ${writeDay(day).replaceAll('-0', '-')}` : tidy(seed));
}

/** The random numbers that deal number `deal` for a key is drawn from. */
export const randomFor = (key: number, deal: number): Random => new Random(hash(`${key}:${deal}`));

/** Those of a seed's first deal, or with no seed, of any. */
export const randomFromSeed = (seed: string | null): Random =>
  randomFor(seedKey(seed) ?? anyRandomState(), 0);

/** A match that has yet to see its first move. */
export const beginMatch = <T extends GameTypes>(
  game: Game<T>,
  settings: T['settings'],
  checkpoint: T['position'],
  { key = 0, deal = 0 } = {},
): Match<T> =>
  new Match(game, { settings, key, deal, checkpoint, timePlayed: 0, skipped: 0, moves: [] });

/** Deal number `deal` for a key. Throws if the settings cannot work together. */
export function* dealing<T extends GameTypes>(
  game: Game<T>,
  asked: T['settings'],
  key: number,
  deal: number,
  knowledge = '',
): Work<Match<T>> {
  const settings = settled(game, asked, deal);
  const dealt = game.deal(settings, randomFor(key, deal), { knowledge, day: today() }, deal);
  const position = Symbol.iterator in dealt ? yield* dealt : dealt;
  return beginMatch(game, settings, position, { key, deal });
}
