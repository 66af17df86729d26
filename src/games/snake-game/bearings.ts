// What a player who cannot see the board needs to know before each step.
import { sum, wrap } from '../../kit/rules.js';
import { DIRECTIONS, type Cell, type Direction } from './board.js';
import { cellAhead, isDeadly, isReversal, type Position } from './position.js';

type Leg = [steps: number, Direction];

function wayTo({ x, y }: Cell, { snake, board }: Position): Leg[] {
  const gap = (from: number, to: number, size: number) =>
    board.walls === 'solid' ? to - from : wrap(to - from + (size >> 1), size) - (size >> 1);
  const across = gap(snake[0]!.x, x, board.cols);
  const down = gap(snake[0]!.y, y, board.rows);
  const legs: Leg[] = [
    [Math.abs(across), across < 0 ? 'west' : 'east'],
    [Math.abs(down), down < 0 ? 'north' : 'south'],
  ];
  return legs.filter(([steps]) => steps);
}

const lengthOf = (way: Leg[]) => sum(way.map(([steps]) => steps));

/** Where the nearest apple lies, across and then up or down, whatever is in between. */
export const wayToApple = (position: Position): Leg[] =>
  position.apples
    .map((apple) => wayTo(apple, position))
    .reduce((nearest, way) => (lengthOf(way) < lengthOf(nearest) ? way : nearest));

/** The steps that would crash. The one back onto the neck is refused, so it is no danger. */
export const dangers = (position: Position): Direction[] =>
  DIRECTIONS.filter(
    (way) => !isReversal(way, position) && isDeadly(cellAhead(position, way), position),
  );
