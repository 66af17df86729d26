// A careful player: the shortest way to the apple, unless that would shut the snake in.
import type { Match } from '../../kit/rules.js';
import {
  cellNumber,
  DIRECTIONS,
  isOn,
  isSame,
  nextHead,
  opposite,
  type Cell,
  type Direction,
} from './board.js';
import { isDeadly, snakeGame, type Move, type SnakeGameTypes } from './game.js';
import { eaten, type Position } from './position.js';
import type { Settings } from './settings.js';

/** Each cell that the head can reach, nearest first, as the cells on the way there, last first. */
function* routes(snake: Cell[], firstWays: readonly Direction[], settings: Settings) {
  // The tail's cell is deadly for one more step, the one before it for two, and so on.
  const deadlyFor = new Map(snake.map((cell, i) => [cellNumber(cell, settings), snake.length - i]));
  const seen = new Set([cellNumber(snake[0]!, settings)]);
  const queue: Cell[][] = [[]];
  for (const route of queue) {
    for (const way of route.length ? DIRECTIONS : firstWays) {
      const cell = nextHead(route[0] ?? snake[0]!, way, settings);
      const number = cellNumber(cell, settings);
      if (!isOn(cell, settings) || seen.has(number)) continue;
      if ((deadlyFor.get(number) ?? 0) > route.length) continue;
      seen.add(number);
      queue.push([cell, ...route]);
      yield queue.at(-1)!;
    }
  }
}

const roomFor = (snake: Cell[], settings: Settings): number =>
  [...routes(snake, DIRECTIONS, settings)].length;

function bestWay(position: Position, settings: Settings, isImpatient: boolean): Direction {
  const { snake, apple, moves } = position;
  const stepTo = (way: Direction) => nextHead(snake[0]!, way, settings);
  const ways = DIRECTIONS.filter(
    (way) =>
      (settings.stepwise || way !== opposite(moves[0]!)) &&
      !isDeadly(stepTo(way), position, settings),
  );
  for (const route of routes(snake, ways, settings)) {
    if (!isSame(route[0]!, apple)) continue;
    const grown = [...route, ...snake].slice(0, snake.length + 1);
    const isLast = eaten(position, settings) + 1 === settings.goal;
    if (isLast || isImpatient || roomFor(grown, settings) >= grown.length)
      return ways.find((way) => isSame(stepTo(way), route.at(-1)))!;
    break;
  }
  const rooms = ways.map((way) => roomFor([stepTo(way), ...snake.slice(0, -1)], settings));
  return isImpatient ? moves[0]! : (ways[rooms.indexOf(Math.max(...rooms))] ?? moves[0]!);
}

export function bestMove({ position, settings, moveCount }: Match<SnakeGameTypes>): Move {
  const step = { type: 'step' } as const;
  // A snake that could circle safely for ever, or has no goal to reach, must still end its game.
  const patience = ((settings.goal ?? 0) + 4) * (settings.cols + settings.rows) * 2;
  // In real time the coming step is already decided, so a turn is for the one after it.
  const ahead = settings.stepwise ? position : snakeGame.play(position, step, settings)!;
  if (position.moves.length > 1 || snakeGame.isOver(ahead, settings)) return step;
  const turn = { type: 'turn', direction: bestWay(ahead, settings, moveCount > patience) } as const;
  return turn.direction === position.moves[0] ? step : turn;
}
