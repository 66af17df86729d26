import { CATALOG, isTag } from '../games/catalog.js';
import { hosted, isGame, type AnyGame } from '../kit/element/hosted.js';
import type { GameTypes, Result } from '../kit/kernel/game.js';
import { registry } from '../kit/kernel/languages.js';
import type { Match } from '../kit/kernel/match.js';
import type { GameLesson } from '../lesson/element.js';

/** Far more than any of our games needs, and still only seconds of a game that never ends. */
const MAX_MOVES = 100_000;

function bestMoveOf(match: Match<GameTypes>): GameTypes['move'] | undefined {
  const { game, position, settings } = match;
  return (
    (isTag(game.tag) ? CATALOG[game.tag].bestMove?.(match) : game.bestMove?.(position, settings)) ??
    game.moves.find((move) => game.play(position, move, settings))
  );
}

async function matchOf(game: AnyGame): Promise<Match<GameTypes>> {
  if (!hosted(game).match) await game.ready;
  const { match } = hosted(game);
  if (match) return match;
  throw new Error(`<${game.localName}> cannot be played. ${game.error ?? 'It has no game yet.'}`);
}

/** Makes the player's best move, or has the computer make its own with no pause. */
export async function playOneMove(game: AnyGame): Promise<void> {
  const match = await matchOf(game);
  if (match.isComputersTurn) {
    if (hosted(game).hurry()) return;
    // The computer may be waiting to be started, or still be working out how to play.
    (game as { start?(): void }).start?.();
    await game.ready;
    hosted(game).hurry();
    return;
  }
  const move = bestMoveOf(match);
  if (!move || !game.play(move))
    throw new Error(
      `<${game.localName}> is not over, but refuses ${JSON.stringify(move ?? 'every move')}.`,
    );
}

async function finishGame(game: AnyGame): Promise<Result> {
  await game.ready;
  // A game may deal again as soon as it ends, so it is the match that is followed.
  const match = await matchOf(game);
  for (let moves = 0; !match.isOver; moves++) {
    if (moves === MAX_MOVES) throw new Error(`<${game.localName}> did not end in ${moves} moves.`);
    if (hosted(game).match !== match) throw new Error(`<${game.localName}> was dealt again.`);
    await playOneMove(game);
  }
  await game.ready;
  return match.result!;
}

async function finishLesson(lesson: GameLesson): Promise<Result> {
  await lesson.ready;
  const steps = [...lesson.querySelectorAll('*')].filter(isGame);
  for (let step = 0; lesson.goTo(step); step++) {
    await lesson.ready;
    const shown = steps.find((game) => !hosted(game).isHeld);
    if (shown) await finishGame(shown);
  }
  await lesson.ready;
  if (lesson.result) return lesson.result;
  throw new Error(`The lesson has no result. ${lesson.error ?? 'One of its games is missing.'}`);
}

/**
 * Finishes a game or a lesson as well as it can be played, and returns its result. It waits for no
 * clock, so it works under fake timers too. It rejects if the element cannot be played.
 */
export async function playToEnd(element: Element): Promise<Result> {
  const tag = element?.localName;
  if (!tag?.includes('-')) throw new TypeError(`playToEnd needs a game or a lesson, not <${tag}>.`);
  // Under the loader, an element that is far from the screen has not been fetched.
  await registry().fetchGame?.(tag);
  if (!customElements.get(tag)) throw new Error(`<${tag}> is not defined. Import it first.`);
  if (isGame(element)) return finishGame(element);
  if ('goTo' in element) return finishLesson(element as GameLesson);
  throw new TypeError(`playToEnd needs a game or a lesson, not <${tag}>.`);
}
