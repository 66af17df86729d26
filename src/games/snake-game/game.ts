import { range, sum, type Game, type Result } from '../../kit/rules.js';
import { DIRECTIONS, type Cell, type Direction } from './board.js';
import { MAX_MAPS } from './maps.js';
import { packPosition, unpackPosition } from './packing.js';
import { hasEnded, hasWon, type Position } from './position.js';
import {
  beginCourse,
  countWon,
  courseScore,
  levelScore,
  levelsOf,
  packCourse,
  playCourse,
  unpackCourse,
  type Course,
} from './program/course.js';
import { questions } from './program/questions.js';
import { endOf, resultOf, type RunResult } from './program/running.js';
import { MAX_PACKED_LENGTH, writeProgram } from './program/tiles.js';
import { settings, settle, type Settings } from './settings.js';
import { firstPosition, pace, steer } from './steering.js';

export type Move =
  | { type: 'turn'; direction: Direction }
  | { type: 'face'; direction: Direction }
  | { type: 'step' }
  | { type: 'level'; level: number }
  | { type: 'run'; program: string }
  | { type: 'finish' };

interface CourseState {
  level: number;
  levels: { map: string; par: number | null; program: string; won: boolean; score: number }[];
  /** The latest run on the level in hand. */
  run: RunResult | null;
}

export interface SnakeGameTypes {
  tag: 'snake-game';
  settings: Settings;
  position: Position;
  move: Move;
  state: Pick<Position, 'moves' | 'snake' | 'apples' | 'eaten' | 'crashed' | 'steered'> &
    Partial<CourseState> & { cols: number; rows: number; speed: number; apple: Cell | null };
  result: Result & { eaten: number; levels?: { won: number; count: number } };
  events: { 'apple-eat': { eaten: number } };
}

const courseState = ({ levels, current, latest }: Course): CourseState => ({
  level: current,
  levels: levels.map((level) => ({
    map: level.start.board.map!,
    par: level.par,
    program: writeProgram(level.program),
    won: level.isWon,
    score: levelScore(level),
  })),
  run: latest ? resultOf(latest, levels[current]!.start) : null,
});

const courseResult = (course: Course): SnakeGameTypes['result'] => ({
  success: course.levels.every(({ isWon }) => isWon),
  score: courseScore(course),
  eaten: sum(course.levels.map(({ program, start }) => endOf(program, start).eaten)),
  levels: { won: countWon(course), count: course.levels.length },
});

export const snakeGame: Game<SnakeGameTypes> = {
  tag: 'snake-game',
  settings,
  settle,
  moves: [
    { type: 'step' },
    ...DIRECTIONS.map((direction) => ({ type: 'turn', direction }) as const),
    ...DIRECTIONS.map((direction) => ({ type: 'face', direction }) as const),
    { type: 'run', program: '' },
    { type: 'finish' },
    ...range(MAX_MAPS).map((level) => ({ type: 'level', level }) as const),
  ],
  payloads: { run: { field: 'program', maxLength: 200 } },
  // Without their spaces, half as many runs again fit a record.
  listedAs: (move) =>
    move.type === 'run' && typeof move.program === 'string'
      ? { ...move, program: move.program.replace(/\s/g, '') }
      : move,

  deal: (settings, random) =>
    settings.program ? beginCourse(settings) : firstPosition(settings, random.state),

  play: (position, move, settings) =>
    position.course ? playCourse(position.course, move) : steer(position, move, settings),

  isOver: (position) => position.course?.isFinished ?? hasEnded(position),

  result(position) {
    const { course, eaten, goal } = position;
    if (course) return courseResult(course);
    return { success: hasWon(position), score: goal && eaten / goal, eaten };
  },

  state: (position, settings) => ({
    cols: position.board.cols,
    rows: position.board.rows,
    speed: pace(position, settings),
    moves: position.moves,
    snake: position.snake,
    apple: position.apples[0] ?? null,
    apples: position.apples,
    eaten: position.eaten,
    crashed: position.crashed,
    steered: position.steered,
    ...(position.course && courseState(position.course)),
  }),

  events: ['apple-eat'],

  ignoresSeed: ({ map, program }) => program || !!map,
  // With the apple straight ahead, starting the snake is all that a win takes.
  isPlayed: (position, { program, autostart }) =>
    program || position.steered || (hasWon(position) && !autostart),
  tally: ({ eaten, levels, score }) => (levels ? Math.round(100 * score!) : eaten),
  hasWorkToLose: ({ course }) => !!course?.levels.some(({ program }) => program),
  isScored: ({ goal, map, program }) => program || !!map || goal !== null,
  // Every level won, or a full board where there is no goal, is too much to ask of homework.
  isComplete: ({ success, score, eaten, levels }) =>
    success || (levels ? levels.won > 0 : score === null && eaten > 0),
  credit: ({ course }) => (course ? courseScore(course) : 0),
  questions,
  workLength: (settings) =>
    settings.program ? 2 + (levelsOf(settings).length + 1) * MAX_PACKED_LENGTH : undefined,

  pack: (position) => (position.course ? packCourse(position.course) : packPosition(position)),

  unpack: (reader, settings) =>
    settings.program
      ? unpackCourse(reader, settings)
      : unpackPosition(reader, firstPosition(settings, 0)),
};
