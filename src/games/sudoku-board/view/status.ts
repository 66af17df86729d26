import type { GameView } from '../../../kit/index.js';
import { messages } from '../messages.js';
import { verdictOf } from './actions.js';
import type { BoardContext } from './context.js';
import type { WalkThrough } from './hint/index.js';
import { describeMove } from './narration.js';
import type { VariantView } from './variant/index.js';

/** A list of combinations longer than this leaves no room to show the last move as well. */
const ROOM_FOR_CAGE = 70;

/** What the status line shows, and what it tells only to a screen reader. */
export function statusOf(
  context: BoardContext,
  walk: WalkThrough | undefined,
  variant: VariantView | undefined,
): Pick<GameView, 'status' | 'unseenStatus'> {
  const { localize, match, pen, mode } = context;
  const { lastTurn } = context.current;
  if (context.isWaiting) return { status: [localize.text(messages.preparing)] };
  if (match.isOver) return { status: verdictOf(context) };
  if (mode.is === 'paused') return { status: [localize.text(messages.paused)] };

  const lastMove = lastTurn && describeMove(localize, lastTurn, match.settings);
  const news = pen.hasMovedOn || lastTurn?.move.type === 'hint' ? undefined : lastMove;
  if (walk) return { status: [walk.sentence], unseenStatus: news ?? walk.unseen };
  if (pen.cells.length > 1 && !news)
    return { status: [localize.text(messages.chosen, { count: pen.cells.length })] };

  // Each cage that the player comes to is announced, and an old move must not come again with it.
  const cage = (lastTurn || pen.hasMovedOn) && variant?.cage;
  if (!cage) return { status: [lastMove ?? variant?.rules[0] ?? localize.text(messages.intro)] };
  return cage.length > ROOM_FOR_CAGE
    ? { status: [cage], unseenStatus: news }
    : { status: [news, cage] };
}

/** The controls that each line of the message `rules` speaks of, after the first, which is the goal. */
const CONTROLS_IN_RULES = [['keypad', 'erase', 'notes', 'undo'], ['hint'], ['rewind', 'hint']];

/** "How to play", without the lines about controls that are left out. */
export function rulesOf(
  { localize, offers }: BoardContext,
  ofVariant: string[] = [],
): Pick<GameView, 'mainRules' | 'rules'> {
  if (CONTROLS_IN_RULES.flat().every(offers)) return { rules: ofVariant };
  const lines = localize.text(messages.rules).split('\n').slice(1);
  const kept = lines.filter((_, i) => CONTROLS_IN_RULES[i]?.every(offers) ?? true);
  return { mainRules: messages.goal, rules: [...kept, ...ofVariant] };
}
