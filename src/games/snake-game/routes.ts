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

/** A way to a cell, as its last step and the way to the cell before. */
interface Route {
  cell: Cell;
  length: number;
  before?: Route;
}

/** Its cells, last first, without the head that it starts from. */
function cellsOf(route: Route): Cell[] {
  const cells = [];
  for (let rest = route; rest.before; rest = rest.before) cells.push(rest.cell);
  return cells;
}

/** The shortest route to each cell that the head can reach, nearest first. */
function* routes(snake: Cell[], board: Board, firstWays: readonly Direction[] = DIRECTIONS) {
  // The tail's cell is deadly for one more step, the one before it for two, and so on.
  const deadlyFor = new Map(snake.map((cell, i) => [cellNumber(cell, board), snake.length - i]));
  const seen = new Set([cellNumber(snake[0]!, board)]);
  const queue: Route[] = [{ cell: snake[0]!, length: 0 }];
  for (const before of queue) {
    for (const way of before.length ? DIRECTIONS : firstWays) {
      const cell = nextHead(before.cell, way, board);
      const number = cellNumber(cell, board);
      if (!isOpen(cell, board) || seen.has(number)) continue;
      if ((deadlyFor.get(number) ?? 0) > before.length) continue;
      seen.add(number);
      queue.push({ cell, length: before.length + 1, before });
      yield queue.at(-1)!;
    }
  }
}

const roomFor = (snake: Cell[], board: Board): Set<number> =>
  new Set([...routes(snake, board)].map(({ cell }) => cellNumber(cell, board)));

/** Whether the snake could go on after eating the apple at the end of this route. */
function isSafe(route: Cell[], { snake, board, apples, eaten, goal }: Position): boolean {
  if (eaten + 1 === goal) return true;
  const room = roomFor([...route, ...snake].slice(0, snake.length + 1), board);
  if (!board.map) return room.size > snake.length;
  return apples.every((apple) => isSame(apple, route[0]) || room.has(cellNumber(apple, board)));
}

/**
 * The cells on the way to the nearest apple that is safe to eat. A driver who is out of patience
 * takes the nearest of all, so that the game ends.
 */
export function bestRoute(
  position: Position,
  firstWays: readonly Direction[],
  isImpatient: boolean,
): Cell[] | undefined {
  let weighed = 0;
  for (const route of routes(position.snake, position.board, firstWays)) {
    if (!hasApple(route.cell, position)) continue;
    if (isImpatient || isSafe(cellsOf(route), position)) return cellsOf(route).reverse();
    if (++weighed === MOST_APPLES_WEIGHED) break;
  }
  return undefined;
}

/** The best of these ways: towards an apple, or else into the most room. */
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
  const route = bestRoute(position, ways, isImpatient);
  if (route) return ways.find((way) => isSame(cellAhead(position, way), route[0]))!;
  const afterStep = (way: Direction) => [cellAhead(position, way), ...snake.slice(0, -1)];
  const rooms = ways.map((way) => roomFor(afterStep(way), board).size);
  return isImpatient ? moves[0]! : (ways[rooms.indexOf(Math.max(...rooms))] ?? moves[0]!);
}

/** How many moves a driver keeps patience for. A snake could otherwise circle safely for ever. */
export const patienceFor = ({ goal, board }: Position): number =>
  ((goal ?? 0) + 4) * (board.cols + board.rows) * 2;
