// The game that `program` makes: levels, taken in any order, each with the player's program.
import { attempt, counted, Problem, sum, type Reader } from '../../../kit/rules.js';
import type { Move } from '../game.js';
import { startOn } from '../maps.js';
import { hasWon, type Position } from '../position.js';
import type { Settings } from '../settings.js';
import { LEVELS } from './levels.js';
import { endOf } from './running.js';
import {
  countTiles,
  END,
  MAX_PACKED_LENGTH,
  packProgram,
  readProgram,
  unpackProgram,
  type Program,
} from './tiles.js';

/** Width over height of the room that levels of every shape are shown in. */
export const LEVEL_RATIO = 1.1;

export interface Level {
  start: Position;
  par: number | null;
  /** Its place in `LEVELS`, unless the map is the author's. */
  builtIn?: number;
  /** The player's shortest program that wins, or else their latest. Empty until one has run. */
  program: Program;
  isWon: boolean;
}

export interface Course {
  levels: readonly Level[];
  /** The level in hand, counted from 0. */
  current: number;
  /** The program that has just run on it, or nothing. */
  latest: Program;
  isFinished: boolean;
}

export function levelsOf({ map, tiles, levels }: Settings): Level[] {
  const untried = { program: '', isWon: false };
  if (map)
    return map
      .split('|')
      .map((own, i) => ({ ...untried, start: startOn(own), par: tiles?.[i] || null }));
  const places = levels?.map((number) => number - 1) ?? [...LEVELS.keys()];
  return places.map((builtIn) => {
    const { rows, solution } = LEVELS[builtIn]!;
    return { ...untried, start: startOn(rows.join('/')), par: countTiles(solution), builtIn };
  });
}

export const mayNeedRepeats = ({ builtIn }: Level): boolean =>
  builtIn === undefined || LEVELS[builtIn]!.solution.includes(END);

export const withProgram = (level: Level, program: Program): Level => ({
  ...level,
  program,
  isWon: hasWon(endOf(program, level.start)),
});

export const levelScore = ({ isWon, par, program }: Level): number =>
  isWon ? Math.min(1, (par ?? Infinity) / countTiles(program)) : 0;

export const courseScore = ({ levels }: Course): number =>
  sum(levels.map(levelScore)) / levels.length;

export const countWon = ({ levels }: Course): number => levels.filter(({ isWon }) => isWon).length;

const positionOf = (course: Course): Position => ({
  ...endOf(course.latest, course.levels[course.current]!.start),
  course,
});

export const beginCourse = (settings: Settings): Position =>
  positionOf({ levels: levelsOf(settings), current: 0, latest: '', isFinished: false });

function run(course: Course, text: string): Position | undefined {
  const program = attempt(() => readProgram(text));
  if (program instanceof Problem || !program) return undefined;
  const before = course.levels[course.current]!;
  const tried = withProgram(before, program);
  const isKept =
    !before.isWon || (tried.isWon && countTiles(program) <= countTiles(before.program));
  const levels = course.levels.map((level) => (level === before && isKept ? tried : level));
  return positionOf({ ...course, levels, latest: program });
}

export function playCourse(course: Course, move: Move): Position | undefined {
  switch (move.type) {
    case 'run':
      return run(course, move.program);
    case 'level':
      return (
        course.levels[move.level] && positionOf({ ...course, current: move.level, latest: '' })
      );
    case 'finish':
      return positionOf({ ...course, isFinished: true });
    default:
      return undefined;
  }
}

export function packCourse({ levels, current, latest, isFinished }: Course): number[] {
  const programs = [latest, ...levels.map(({ program }) => program)];
  return [current, +isFinished, ...programs.flatMap((program) => counted(packProgram(program)))];
}

/** Whether a level is won is never stored: its program is run again. */
export function unpackCourse(reader: Reader, settings: Settings): Position {
  const untried = levelsOf(settings);
  const nextProgram = () => unpackProgram(reader.list(MAX_PACKED_LENGTH));
  return positionOf({
    current: reader.next(untried.length - 1),
    isFinished: !!reader.next(1),
    latest: nextProgram(),
    levels: untried.map((level) => withProgram(level, nextProgram())),
  });
}
