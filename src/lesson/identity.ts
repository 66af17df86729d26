// Which lesson some saved work is from, and where it belongs once that lesson has been corrected.
import { seedKey } from '../kit/kernel/deal.js';
import { hash } from '../kit/kernel/random.js';
import { lessonHash, type Plan } from './plan.js';

/** Four characters of a record. */
const STEP_PRINTS = 31 ** 4;

/** How a record names its lesson. */
export interface Identity {
  hash: number;
  /** Only a lesson with an `id` says more. */
  named?: { id: number; grading: number; steps: number[] } | undefined;
}

/** For each step, a number that stays the same wherever the step is moved to. */
export const stepPrints = ({ seed, games }: Plan): number[] =>
  games.map((step) => hash([seedKey(seed, 0), step?.signature].join()) % STEP_PRINTS);

export function identityOf(plan: Plan): Identity {
  const { id, passMark, games } = plan;
  if (id === null) return { hash: lessonHash(plan) };
  const grading = hash([passMark, ...games.map((step) => [step?.weight, step?.minimum])].join());
  return { hash: lessonHash(plan), named: { id: hash(id), grading, steps: stepPrints(plan) } };
}

/** From the worst to the best. */
const FITS = ['another lesson', 'corrected since', 'same games', 'this very lesson'] as const;

export function fitOf(saved: Identity, plan: Plan): (typeof FITS)[number] {
  const { hash, named } = identityOf(plan);
  const hasSameGames = saved.hash === hash;
  if (!saved.named || !named) {
    if (!hasSameGames) return 'another lesson';
    return (saved.named ?? named) ? 'same games' : 'this very lesson';
  }
  if (saved.named.id !== named.id) return 'another lesson';
  if (!hasSameGames) return 'corrected since';
  return saved.named.grading === named.grading ? 'this very lesson' : 'same games';
}

/** The lessons that a record fits best. With more than one, it cannot say which was played. */
export function lessonsOf<Lesson extends { plan: Plan }>(
  saved: Identity,
  lessons: readonly Lesson[],
): Lesson[] {
  const fits = lessons.map(({ plan }) => FITS.indexOf(fitOf(saved, plan)));
  const best = Math.max(1, ...fits);
  return lessons.filter((_, i) => fits[i] === best);
}

const placesOf = (prints: readonly number[], print: number) =>
  prints.flatMap((other, place) => (other === print ? [place] : []));

/** For each step, the place that it had before a correction; `undefined` for a new or changed one. */
export function formerPlaces(
  before: readonly number[],
  now: readonly number[],
): (number | undefined)[] {
  return now.map((print, place) => {
    const [was, is] = [placesOf(before, print), placesOf(now, print)];
    if (was.length === is.length) return was[is.indexOf(place)];
    // One of several steps that are alike has come or gone. Those that have not moved are the same.
    if (was.includes(place)) return place;
    const moved = is.filter((other) => !was.includes(other));
    return was.filter((other) => !is.includes(other))[moved.indexOf(place)];
  });
}
