// Each level is one question. Trying and mending is the task itself, so the answer that counts is
// the program that a level has when the player finishes.
import { ensure, hash, type Localize, type Questions } from '../../../kit/rules.js';
import type { SnakeGameTypes } from '../game.js';
import { messages } from '../messages.js';
import { levelScore, levelsOf, withProgram, type Level } from './course.js';
import { LEVELS } from './levels.js';
import { MAX_PACKED_LENGTH, packProgram, unpackProgram, writeProgram } from './tiles.js';

/** A built-in level's own name, or else "Level 3". */
export const nameOf = ({ builtIn }: Level, index: number, localize: Localize): string =>
  builtIn === undefined
    ? localize.text(messages.level, { number: index + 1 })
    : localize.text(messages.levelNames).split('\n')[builtIn]!;

export const describeTask = ({ par }: Level, localize: Localize): string =>
  par ? localize.text(messages.taskWithPar, { count: par }) : localize.text(messages.task);

export const questions: Questions<SnakeGameTypes> = {
  answers: ({ position: { course } }) =>
    course?.isFinished ? course.levels.map(({ program }) => packProgram(program)) : [],

  describe(answer, index, { settings }, localize) {
    const untried = settings.program && levelsOf(settings)[index];
    ensure(untried);
    const level = withProgram(untried, unpackProgram(answer));
    const { builtIn, par, program, start } = level;
    const isRight = levelScore(level) === 1;
    const known = builtIn === undefined ? isRight && program : LEVELS[builtIn]!.solution;
    return {
      id: `snake-${hash(`${start.board.map} ${par}`).toString(36)}`,
      prompt: `${nameOf(level, index, localize)}. ${describeTask(level, localize)}`,
      answer: program && localize.leftToRight(writeProgram(program)),
      expected: known ? localize.leftToRight(writeProgram(known)) : describeTask(level, localize),
      isRight,
    };
  },

  maxLength: (settings) => (settings.program ? levelsOf(settings).length * MAX_PACKED_LENGTH : 0),
};
