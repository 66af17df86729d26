// Finds programs, for answer keys, for checking an author's pars, and for proving ours.
import { DIRECTIONS } from '../board.js';
import { hasEnded, hasWon, type Position } from '../position.js';
import { bestWay, patienceFor } from '../routes.js';
import type { Level } from './course.js';
import { LEVELS } from './levels.js';
import { carryOut, endOf } from './running.js';
import { countTiles, END, MAX_DEPTH, MAX_TILES, MAX_TIMES, type Program } from './tiles.js';

/** A program, and where it leaves the snake. */
type Try = [Program, end: Position];

/** How many programs to try for an author's map, which the builder waits for. */
const MOST_TRIES = 8000;
/** A longer route is not worth looking for repeats in. */
const LONGEST_ROUTE = 300;
const MOST_REMEMBERED = 100;

/** Turns that fewer or as many other tiles would make: `L L` is `R R`, and `R R R` is `L`. */
const WASTED_TURNS = /(LR|RL|LL|RRR)$/;

/** Every tile or whole repeat of up to `room` tiles that the snake survives. */
function* nextParts(from: Position, room: number, depth: number): Generator<Try> {
  for (const tile of 'FLR') {
    const end = carryOut(tile, from);
    if (!end.crashed) yield [tile, end];
  }
  if (depth === MAX_DEPTH) return;
  for (const [body, once] of programsAfter(['', from], room - 1, depth + 1)) {
    // A repeat of turns alone is never shorter than plain turns.
    if (!body.includes('F')) continue;
    let end = once;
    for (let times = 2; times <= MAX_TIMES && !hasEnded(end); times++) {
      end = endOf(body, end);
      const isPlainer = times === 2 && body === 'F';
      if (!end.crashed && !isPlainer) yield [`${times}${body}${END}`, end];
    }
  }
}

/** Every way to add up to `room` tiles to a program without a crash. */
function* programsAfter([begun, from]: Try, room: number, depth: number): Generator<Try> {
  if (!room || hasWon(from)) return;
  for (const [part, end] of nextParts(from, room, depth)) {
    const longer: Try = [begun + part, end];
    if (WASTED_TURNS.test(longer[0])) continue;
    yield longer;
    yield* programsAfter(longer, room - countTiles(part), depth);
  }
}

/** A winning program of the fewest tiles, if there is one of up to `most`, within so many tries. */
export function shortestProgram(
  start: Position,
  most: number,
  tries = Infinity,
): Program | undefined {
  for (let room = 1; room <= most; room++) {
    for (const [program, end] of programsAfter(['', start], room, 0)) {
      if (hasWon(end)) return program;
      if (--tries < 0) return undefined;
    }
  }
  return undefined;
}

/** By the number of quarter turns clockwise. */
const TURNS = ['', 'R', 'RR', 'L'];

/** The tiles of a careful driver's way to every apple, with no repeats. */
function plainRoute(start: Position): Program | undefined {
  let route = '';
  let position = start;
  while (!hasEnded(position) && route.length < LONGEST_ROUTE) {
    const way = bestWay(position, DIRECTIONS, route.length > patienceFor(start));
    const tiles = `${TURNS.at(DIRECTIONS.indexOf(way) - DIRECTIONS.indexOf(position.moves[0]!))}F`;
    route += tiles;
    position = endOf(tiles, position);
  }
  return hasWon(position) ? route : undefined;
}

/** The same tiles in the same order, with repeats wherever they make the program shortest. */
function withRepeats(route: Program, depth = 0, known = new Map<string, Program>()): Program {
  if (!route || depth === MAX_DEPTH) return route;
  const name = `${depth}${route}`;
  if (known.has(name)) return known.get(name)!;
  const rest = (from: number) => withRepeats(route.slice(from), depth, known);
  let best = route[0]! + rest(1);
  for (let length = 1; length <= route.length / 2; length++) {
    const body = route.slice(0, length);
    for (let times = 2; times <= MAX_TIMES && route.startsWith(body.repeat(times)); times++) {
      const program = `${times}${withRepeats(body, depth + 1, known)}${END}${rest(times * length)}`;
      if (countTiles(program) < countTiles(best)) best = program;
    }
  }
  known.set(name, best);
  return best;
}

function solve(start: Position): Program | undefined {
  const route = plainRoute(start);
  const folded = route && withRepeats(route);
  const fitting = folded && countTiles(folded) <= MAX_TILES ? folded : undefined;
  const most = fitting ? countTiles(fitting) - 1 : MAX_TILES;
  return shortestProgram(start, most, MOST_TRIES) ?? fitting;
}

/** The builder asks again at each keystroke. */
const solutionsByMap = new Map<string, Program | undefined>();

/** The best program known for a level. For an author's map a shorter one may exist. */
export function solutionOf({ builtIn, start }: Level): Program | undefined {
  if (builtIn !== undefined) return LEVELS[builtIn]!.solution;
  const map = start.board.map!;
  if (solutionsByMap.size > MOST_REMEMBERED) solutionsByMap.clear();
  if (!solutionsByMap.has(map)) solutionsByMap.set(map, solve(start));
  return solutionsByMap.get(map);
}
