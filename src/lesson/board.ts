// A step's match as a lesson's record holds it: with no settings, and with less in it if need be.
import type { GameTypes } from '../kit/kernel/game.js';
import { openMatch, type Match } from '../kit/kernel/match.js';
import { writeRecord } from '../kit/kernel/record.js';
import type { StepGame } from './plan.js';
import { dealOf, type Progress } from './progress.js';
import type { Try } from './tries.js';

export interface SavedBoard extends Try {
  /** Hints and wrong answers, for a board that has to be dealt again. */
  penalties: readonly number[];
  timePlayed: number;
  skipped: number;
  /** The checkpoint as its game packs it. Empty if the board has to be dealt again. */
  position: number[];
  moves: number[];
}

/** What a full record gives up, in order. A lesson that is accepted seldom needs the last two. */
export const CUTS = ['moves', 'finished boards', 'notes', 'boards', 'deals'] as const;
export type Cut = (typeof CUTS)[number];

/** A match as a board, after this cut and all those before it. */
export function boardOf(match: Match<GameTypes>, deal: Try, cut?: Cut): SavedBoard | undefined {
  const { game, settings, saved, stage } = match;
  const isCut = (kind: Cut) => !!cut && CUTS.indexOf(cut) >= CUTS.indexOf(kind);
  if (isCut('deals')) return undefined;
  const board = { ...deal, penalties: [], timePlayed: 0, skipped: 0, position: [], moves: [] };
  if (stage === 'dealt' || isCut(stage === 'over' ? 'finished boards' : 'boards')) {
    // What the player knew decided these rounds, so their key would never deal them again.
    const isLost = stage !== 'dealt' && game.learning?.isOn(settings);
    if (isLost) return { ...board, deal: deal.deal + 1 };
    return { ...board, penalties: match.position.penalties ?? [] };
  }

  const { timePlayed, skipped, moves, checkpoint } = saved;
  // A lesson's record has no room for payloads, and the position has all that came of them.
  if (!cut && moves.every((move) => typeof move === 'number'))
    return { ...board, timePlayed, skipped, moves, position: game.pack(checkpoint, settings) };
  let position = game.lighten?.(match.position, 'history') ?? match.position;
  if (isCut('notes')) position = game.lighten?.(position, 'notes') ?? position;
  return {
    ...board,
    timePlayed,
    skipped: match.moveCount,
    position: game.pack(position, settings),
  };
}

/** A board that has its position, as a record of its own game. */
export const gameRecordOf = (step: StepGame, board: SavedBoard): string =>
  writeRecord(
    // The position is packed already.
    { ...step.game, pack: () => board.position },
    { ...board, ...dealOf(step, board), checkpoint: {} },
  );

/** What the player made for their best score, as a match with no moves. Throws if it is damaged. */
export function exhibitOf(step: StepGame, { exhibit }: Progress): Match<GameTypes> | undefined {
  if (!exhibit) return undefined;
  const board = { ...exhibit, penalties: [], timePlayed: 0, skipped: 0, moves: [] };
  return openMatch(step.game, gameRecordOf(step, board));
}
