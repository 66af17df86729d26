// The ordinary game, in which the player steers.
import { opposite, type Direction } from './board.js';
import type { Move } from './game.js';
import { startOn } from './maps.js';
import { isReversal, MAX_QUEUE, step, type Position } from './position.js';
import type { Settings } from './settings.js';

/** Under arcade rules each apple takes 2% off the time a step takes, down to half of it. */
const ARCADE_GAIN = 0.02;
const ARCADE_FASTEST = 0.5;

/** Milliseconds a step. */
export function pace({ eaten }: Position, settings: Settings): number {
  const gain = settings.rules === 'arcade' ? ARCADE_GAIN * eaten : 0;
  return Math.round(settings.speed * Math.max(1 - gain, ARCADE_FASTEST));
}

export function firstPosition(settings: Settings, random: number): Position {
  const { map, cols, rows, walls, goal, snake, apple } = settings;
  if (map) return startOn(map);
  return {
    board: { cols, rows, walls },
    goal,
    moves: ['east'],
    snake,
    apples: [apple],
    eaten: 0,
    crashed: false,
    steered: false,
    random,
  };
}

/** Puts a direction in place of the whole queue, so that the very next step takes it. */
const facing = (position: Position, direction: Direction): Position | undefined =>
  isReversal(direction, position) ? undefined : { ...position, moves: [direction], steered: true };

function turn(position: Position, direction: Direction, settings: Settings): Position | undefined {
  if (settings.stepwise) {
    const faced = facing(position, direction);
    return faced && step(faced);
  }
  const { moves } = position;
  const last = moves.at(-1)!;
  const dropped =
    settings.rules === 'arcade'
      ? direction === last || direction === opposite(last)
      : direction === opposite(moves[0]!);
  if (dropped || moves.length === MAX_QUEUE) return undefined;
  return { ...position, moves: [...moves, direction], steered: true };
}

export const allowsFacing = ({ rules, stepwise }: Settings): boolean =>
  rules === 'arcade' && !stepwise;

export function steer(position: Position, move: Move, settings: Settings): Position | undefined {
  switch (move.type) {
    case 'step':
      return step(position);
    case 'turn':
      return turn(position, move.direction, settings);
    case 'face': {
      const isChange = position.moves.some((way) => way !== move.direction);
      return allowsFacing(settings) && isChange ? facing(position, move.direction) : undefined;
    }
    default:
      return undefined;
  }
}
