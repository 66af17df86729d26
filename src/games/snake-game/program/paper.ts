// Levels in black and white: a worksheet to fill in, and a pupil's programs for the teacher.
import {
  markup,
  range,
  textsOf,
  type Localize,
  type Markup,
  type Match,
  type Worksheet,
} from '../../../kit/rules.js';
import { DIRECTIONS } from '../board.js';
import type { SnakeGameTypes } from '../game.js';
import { cellsWith } from '../maps.js';
import { author } from '../messages.js';
import type { Position } from '../position.js';
import { levelScore, type Level } from './course.js';
import { nameOf } from './questions.js';
import { actionsOf } from './running.js';
import { solutionOf } from './search.js';
import { countTiles, writeProgram, type Program } from './tiles.js';

const texts = textsOf('snake-game', author);

/** The room for a map, and the largest that a cell is drawn. */
const WIDTH = 100;
const HEIGHT = 72;
const LARGEST_CELL = 16;

/** A map, centred in its room, with the way that a program takes through it. */
function drawMap(start: Position, program: Program = ''): Markup {
  const { board, snake, apples, moves } = start;
  const { cols, rows } = board;
  const cell = Math.min(LARGEST_CELL, (WIDTH - 2) / cols, (HEIGHT - 2) / rows);
  const corner = [(WIDTH - cell * (cols - 1)) / 2, (HEIGHT - cell * (rows - 1)) / 2];
  const lines = [
    ...range(cols + 1).map((x) => `M${x - 0.5}-.5v${rows}`),
    ...range(rows + 1).map((y) => `M-.5 ${y - 0.5}h${cols}`),
  ];
  const walls = cellsWith('#', board).map(({ x, y }) => `M${x - 0.5} ${y - 0.5}h1v1h-1z`);
  const heads = [start, ...actionsOf(program, start).map(({ after }) => after)];
  const way = heads.map(({ snake: [head] }) => `${head!.x},${head!.y}`);
  const fruit = apples.map(
    ({ x, y }) =>
      markup`<path transform="translate(${x} ${y})" fill="#fff" d="M0-.2c.45-.25.5.6.06.55h-.12c-.44.05-.39-.8.06-.55q0-.15.15-.2"/>`,
  );
  return markup`<g transform="translate(${corner.join(' ')}) scale(${cell})" fill="none" stroke="#000" stroke-width=".06" stroke-linejoin="round">
<path d="M-.5-.5h${cols}v${rows}h-${cols}z" fill="#fff"/><path d="${walls.join('')}" fill="#999" stroke="none"/><path d="${lines.join('')}" stroke-width=".025"/>
${!!program && markup`<polyline points="${way.join(' ')}" stroke-width=".14"/>`}${fruit}
<path transform="translate(${snake[0]!.x} ${snake[0]!.y}) rotate(${90 * DIRECTIONS.indexOf(moves[0]!)})" fill="#000" d="M0-.36l.3.68l-.3-.16l-.3.16z"/></g>`;
}

function drawTask(level: Level, localize: Localize): Markup {
  const par = level.par && localize.text(texts['worksheet.par'], { count: level.par });
  return markup`<svg viewBox="0 0 ${WIDTH} ${HEIGHT + 28}" preserveAspectRatio="xMidYMin">${drawMap(level.start)}
<path d="M1 ${HEIGHT + 17}H${WIDTH - 1}" stroke="#000" stroke-width=".4"/>
${!!par && markup`<text x="${WIDTH / 2}" y="${HEIGHT + 24}" font-size="6" text-anchor="middle">${par}</text>`}</svg>`;
}

const inWriting = (program: Program, localize: Localize) =>
  localize.leftToRight(writeProgram(program));

export const worksheet: Worksheet<SnakeGameTypes> = {
  isOffered: ({ program }) => program,
  instructions: () => [texts['worksheet.instructions']],
  dealsPerPage: () => ({ max: 1, usual: 1 }),
  exercises: ({ position: { course } }, localize) =>
    course!.levels.map((level) => {
      const solution = solutionOf(level);
      return {
        task: drawTask(level, localize),
        answer: markup`${solution ? inWriting(solution, localize) : localize.text(texts['worksheet.unsolved'])}`,
      };
    }),
};

export function showWork(match: Match<SnakeGameTypes>, localize: Localize): Markup | undefined {
  const figures = match.position.course?.levels.flatMap((level, index) => {
    const { program, start, isWon } = level;
    if (!program) return [];
    const verdict = localize.text(texts[isWon ? 'work.won' : 'work.notWon'], {
      count: countTiles(program),
      percent: localize.score(levelScore(level)),
    });
    return markup`<figure><svg viewBox="0 0 ${WIDTH} ${HEIGHT}" width="150" height="108" aria-hidden="true">${drawMap(start, program)}</svg>
<figcaption><b>${nameOf(level, index, localize)}</b><br><code dir="ltr">${writeProgram(program)}</code><br>${verdict}</figcaption></figure>`;
  });
  return figures?.length ? markup`${figures}` : undefined;
}
