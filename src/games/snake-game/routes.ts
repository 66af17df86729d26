// A careful driver: the shortest way to an apple, unless that would shut the snake in.
import {
  cellNumber,
  DIRECTIONS,
  isOpen,
  isSame,
  nextHead,
  type Board,
  type Cell,
  type Direction,
} from './board.js';
import { cellAhead, hasApple, isDeadly, type Position } from './position.js';

/** A map may have thousands of apples, and weighing one takes a search of the whole board. */
const MOST_APPLES_WEIGHED = 6;

/** Each cell that the head can reach, nearest first, as the cells on the way there, last first. */
function* routes(snake: Cell[], board: Board, firstWays: readonly Direction[] = DIRECTIONS) {
  // The tail's cell is deadly for one more step, the one before it for two, and so on.
  const deadlyFor = new Map(snake.map((cell, i) => [cellNumber(cell, board), snake.length - i]));
  const seen = new Set([cellNumber(snake[0]!, board)]);
  const queue: Cell[][] = [[]];
  for (const route of queue) {
    for (const way of route.length ? DIRECTIONS : firstWays) {
      const cell = nextHead(route[0] ?? snake[0]!, way, board);
      const number = cellNumber(cell, board);
      if (!isOpen(cell, board) || seen.has(number)) continue;
      if ((deadlyFor.get(number) ?? 0) > route.length) continue;
      seen.add(number);
      queue.push([cell, ...route]);
      yield queue.at(-1)!;
    }
  }
}

const roomFor = (snake: Cell[], board: Board): Set<number> =>
  new Set([...routes(snake, board)].map(([cell]) => cellNumber(cell!, board)));

/** Whether the snake could go on after eating the apple at the end of this route. */
function isSafe(route: Cell[], { snake, board, apples, eaten, goal }: Position): boolean {
  if (eaten + 1 === goal) return true;
  const room = roomFor([...route, ...snake].slice(0, snake.length + 1), board);
  if (!board.map) return room.size > snake.length;
  return apples.every((apple) => isSame(apple, route[0]) || room.has(cellNumber(apple, board)));
}

/** The best of these ways. A driver who is out of patience takes risks, so that the game ends. */
export function bestWay(
  position: Position,
  allowed: readonly Direction[],
  isImpatient: boolean,
): Direction {
  const { snake, board, moves } = position;
  // Going straight on comes first, so that it wins a tie.
  const ways = [...new Set([moves[0]!, ...allowed])].filter(
    (way) => !isDeadly(cellAhead(position, way), position),
  );
  let weighed = 0;
  for (const route of routes(snake, board, ways)) {
    if (!hasApple(route[0]!, position)) continue;
    if (isImpatient || isSafe(route, position))
      return ways.find((way) => isSame(cellAhead(position, way), route.at(-1)))!;
    if (++weighed === MOST_APPLES_WEIGHED) break;
  }
  const afterStep = (way: Direction) => [cellAhead(position, way), ...snake.slice(0, -1)];
  const rooms = ways.map((way) => roomFor(afterStep(way), board).size);
  return isImpatient ? moves[0]! : (ways[rooms.indexOf(Math.max(...rooms))] ?? moves[0]!);
}

/** How many moves a driver keeps patience for. A snake could otherwise circle safely for ever. */
export const patienceFor = ({ goal, board }: Position): number =>
  ((goal ?? 0) + 4) * (board.cols + board.rows) * 2;
