// What the builder and the command tell an author about settings that play, but not as they meant.
import { beginMatch, keyed, textsOf, type Phrase } from '../../kit/rules.js';
import { bestMove } from './best-move.js';
import { snakeGame } from './game.js';
import { author } from './messages.js';
import { hasEnded, hasWon, step } from './position.js';
import { levelsOf } from './program/course.js';
import { solutionOf } from './program/search.js';
import { countTiles, MAX_TILES } from './program/tiles.js';
import type { Settings } from './settings.js';
import { firstPosition } from './steering.js';

const texts = textsOf('snake-game', author);

/** Each move searches the board, and a longer drive would keep the builder waiting. */
const MOST_MOVES_TIMES_CELLS = 60_000;

const BOARD = ['cols', 'rows', 'snake', 'apple', 'walls', 'goal', 'seed'] as const;
const CLOCK = ['speed', 'autostart'] as const;

export function unused({
  program,
  map,
  stepwise,
}: Settings): Partial<Record<keyof Settings, Phrase>> {
  const because = (reason: keyof typeof author, names: readonly (keyof Settings)[]) =>
    keyed(names, (): Phrase => [texts[reason]]);
  if (program) {
    return {
      ...because('unused.program', [...BOARD, ...CLOCK, 'rules', 'stepwise']),
      ...(map ? because('unused.map', ['levels']) : because('unused.builtIn', ['tiles'])),
    };
  }
  return {
    ...because('unused.steered', ['levels', 'tiles']),
    ...(map && because('unused.map', BOARD)),
    ...(stepwise && because('unused.stepwise', CLOCK)),
  };
}

function cautionsForPrograms(settings: Settings): Phrase[] {
  if (!settings.map) return [];
  const levels = levelsOf(settings);
  const doubts = levels.flatMap((level, index): Phrase[] => {
    const solution = solutionOf(level);
    const map = index + 1;
    if (!solution) return [[texts['caution.unsolved'], { map, max: MAX_TILES }]];
    const count = countTiles(solution);
    const isOff = level.par && count !== level.par;
    return isOff ? [[texts['caution.par'], { map, count, par: level.par! }]] : [];
  });
  return levels.some(({ par }) => par) ? doubts : [[texts['caution.noPar']], ...doubts];
}

function winsUnsteered(settings: Settings): boolean {
  let position = firstPosition(settings, 0);
  // Without a map, where the second apple falls is chance.
  if (!settings.map && settings.goal !== 1) return false;
  for (let left = position.board.cols + position.board.rows; left && !hasEnded(position); left--)
    position = step(position);
  return hasWon(position);
}

function defeatsOurDriver(settings: Settings): boolean {
  if (!settings.map) return false;
  const match = beginMatch(snakeGame, settings, firstPosition(settings, 0));
  const mostMoves = MOST_MOVES_TIMES_CELLS / settings.map.length;
  while (match.moveCount < mostMoves && match.play(bestMove(match)));
  return match.position.crashed;
}

export function cautions(settings: Settings): Phrase[] {
  if (settings.program) return cautionsForPrograms(settings);
  if (winsUnsteered(settings)) return [[texts['caution.straight']]];
  return defeatsOurDriver(settings) ? [[texts['caution.noWay']]] : [];
}
