import { dealing } from '../../core/deal.js';
import type { GameTypes } from '../../core/game.js';
import type { Match } from '../../core/match.js';
import { MissingPart } from '../../core/part.js';
import { attempt, Problem } from '../../core/problem.js';
import { inSlices } from '../slices.js';
import type { DealOrder } from './orders.js';
import type { SessionProgress } from './progress.js';

/** Deals at once if that takes one step, and otherwise in slices until something else is wanted. */
export function deal<T extends GameTypes>(
  order: DealOrder<T>,
  progress: SessionProgress<T>,
  onDealt: (match: Match<T>) => void,
): void {
  const fail = (problem: Problem) => progress.set({ is: 'failed', order, problem });
  const steps = dealing(order.profile.author.game, order.settings, order.key, order.deal);
  const first = attempt(() => steps.next());
  if (first instanceof Problem) return fail(first);
  if (first.done) return onDealt(first.value);

  // The slices run on during a fetch, after which this may still be the deal in hand.
  const isWanted = () => progress.work === work || progress.status.is === 'fetching';
  const ifWanted = (task: () => void) => progress.run(() => progress.work === work && task());
  const work: Promise<void> = inSlices(steps, isWanted).then(
    (match) =>
      ifWanted(() => {
        // An aid may have changed meanwhile.
        match!.setAids(order.settings);
        onDealt(match!);
      }),
    (error) =>
      ifWanted(() => {
        if (error instanceof Problem) return fail(error);
        if (!(error instanceof MissingPart) || !error.part.module) throw error;
        deal(order, progress, onDealt);
      }),
  );
  progress.set({ is: 'dealing', order, work });
}
