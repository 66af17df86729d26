import { DIRECTIONS, directionTo, type Board, type Cell } from './board.js';

// A snake of 4,096 cells must fit in a record twice: as the setting and as the position. So it is
// stored as its head and its bends. A body can only go left, straight on or right, and three such
// bends make a number below 27, which is one character.

export const MAX_SIDE = 64;
export const BENDS_PER_NUMBER = 3;

/** The smallest wrapping board that holds these cells. A body that wraps touches the far edge. */
const boardAround = (snake: readonly Cell[]): Board => ({
  cols: Math.max(...snake.map(({ x }) => x)) + 1,
  rows: Math.max(...snake.map(({ y }) => y)) + 1,
  walls: 'wrap',
});

export function packSnake(snake: readonly Cell[]): number[] {
  const board = boardAround(snake);
  const ways = snake
    .slice(1)
    .map((cell, i) => DIRECTIONS.indexOf(directionTo(snake[i]!, cell, board)!));
  const bends: number[] = [];
  ways.slice(1).forEach((way, i) => {
    const bend = (way - ways[i]! + 5) % 4;
    const at = Math.floor(i / BENDS_PER_NUMBER);
    bends[at] = (bends[at] ?? 0) + bend * 3 ** (i % BENDS_PER_NUMBER);
  });
  return [board.cols, board.rows, snake[0]!.x, snake[0]!.y, snake.length, ways[0] ?? 0, ...bends];
}
