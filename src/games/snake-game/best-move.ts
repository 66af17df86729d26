import type { Match } from '../../kit/rules.js';
import { DIRECTIONS, opposite } from './board.js';
import type { Move, SnakeGameTypes } from './game.js';
import { hasEnded, step } from './position.js';
import { levelScore, withProgram, type Course, type Level } from './program/course.js';
import { solutionOf } from './program/search.js';
import { writeProgram } from './program/tiles.js';
import { bestWay, patienceFor } from './routes.js';
import { allowsFacing } from './steering.js';

const canImprove = (level: Level): boolean =>
  levelScore(level) < 1 &&
  levelScore(withProgram(level, solutionOf(level) ?? '')) > levelScore(level);

function bestInCourse({ levels, current }: Course): Move {
  const level = levels.findIndex(canImprove);
  if (level < 0) return { type: 'finish' };
  if (level !== current) return { type: 'level', level };
  return { type: 'run', program: writeProgram(solutionOf(levels[level]!)!) };
}

export function bestMove({ position, settings, moveCount }: Match<SnakeGameTypes>): Move {
  if (position.course) return bestInCourse(position.course);
  const isImpatient = moveCount > patienceFor(position);
  const heading = position.moves[0]!;
  const wayFromHere = () => bestWay(position, DIRECTIONS, isImpatient);
  if (settings.stepwise) {
    const direction = wayFromHere();
    // Straight on may be onto the neck, which a turn cannot do, though a step can.
    const isDoomed = direction === heading && step(position).crashed;
    return isDoomed ? { type: 'step' } : { type: 'turn', direction };
  }

  // In real time the coming step is already decided, so a turn is for the one after it.
  const ahead = step(position);
  if (ahead.crashed && allowsFacing(settings) && wayFromHere() !== heading)
    return { type: 'face', direction: wayFromHere() };
  if (position.moves.length > 1 || hasEnded(ahead)) return { type: 'step' };
  const allowed = DIRECTIONS.filter((way) => way !== opposite(heading));
  const direction = bestWay(ahead, allowed, isImpatient);
  return direction === heading ? { type: 'step' } : { type: 'turn', direction };
}
