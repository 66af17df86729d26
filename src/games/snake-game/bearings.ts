import { wrap } from '../../kit/rules.js';
import { DIRECTIONS, nextHead, type Direction } from './board.js';
import { isDeadly, isReversal } from './game.js';
import { type Position } from './position.js';
import type { Settings } from './settings.js';

// What a player who cannot see the board needs to know before each step.

/** The shortest way to the apple, across and then up or down. */
export function wayToApple(
  { snake, apple }: Position,
  settings: Settings,
): [steps: number, Direction][] {
  const gap = (from: number, to: number, size: number) =>
    settings.walls === 'solid' ? to - from : wrap(to - from + (size >> 1), size) - (size >> 1);
  const across = gap(snake[0]!.x, apple!.x, settings.cols);
  const down = gap(snake[0]!.y, apple!.y, settings.rows);
  const legs: [number, Direction][] = [
    [Math.abs(across), across < 0 ? 'west' : 'east'],
    [Math.abs(down), down < 0 ? 'north' : 'south'],
  ];
  return legs.filter(([steps]) => steps);
}

/** The steps that would crash. The one back onto the neck is refused, so it is no danger. */
export function dangers(position: Position, settings: Settings): Direction[] {
  const [head] = position.snake;
  return DIRECTIONS.filter(
    (way) =>
      !isReversal(way, position, settings) &&
      isDeadly(nextHead(head!, way, settings), position, settings),
  );
}
