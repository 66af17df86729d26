// Finds programs, for answer keys, for checking an author's pars, and for proving ours.
import { DIRECTIONS, directionTo, turned } from '../board.js';
import { hasEnded, hasWon, type Position } from '../position.js';
import { bestRoute } from '../routes.js';
import type { Level } from './course.js';
import { LEVELS } from './levels.js';
import { actionsOf, endOf } from './running.js';
import { countTiles, END, MAX_DEPTH, MAX_TILES, MAX_TIMES, type Program } from './tiles.js';

/** A program, and where it leaves the snake. */
type Try = [Program, end: Position];

// The builder waits for an author's maps to be solved, so the work on each is bounded.
const MOST_ACTIONS = 20_000;
const MOST_APPLES_TIMES_CELLS = 20_000;
const LONGEST_ROUTE = 200;
const MOST_REMEMBERED = 100;

/** Turns that fewer or as many other tiles would make: `L L` is `R R`, and `R R R` is `L`. */
const WASTED_TURNS = /(LR|RL|LL|RRR)$/;

/** Tries every program in turn, shortest first, until it has carried out so many tiles. */
class Search {
  #actionsLeft: number;

  constructor(actions: number) {
    this.#actionsLeft = actions;
  }

  /** Every way to add up to `room` tiles to a program without a crash. */
  *programsAfter([begun, from]: Try, room: number, depth: number): Generator<Try> {
    if (!room || hasWon(from) || this.#actionsLeft < 0) return;
    for (const [part, end] of this.#nextParts(from, room, depth)) {
      const longer: Try = [begun + part, end];
      if (end.crashed || WASTED_TURNS.test(longer[0])) continue;
      yield longer;
      yield* this.programsAfter(longer, room - countTiles(part), depth);
    }
  }

  /** Every tile, and every whole repeat of up to `room` tiles. */
  *#nextParts(from: Position, room: number, depth: number): Generator<Try> {
    for (const tile of 'FLR') yield [tile, this.#run(tile, from)];
    if (depth === MAX_DEPTH) return;
    for (const [body, once] of this.programsAfter(['', from], room - 1, depth + 1)) {
      // A repeat of turns alone is never shorter than plain turns.
      if (!body.includes('F')) continue;
      let end = once;
      for (let times = 2; times <= MAX_TIMES && !hasEnded(end); times++) {
        end = this.#run(body, end);
        const isPlainer = times === 2 && body === 'F';
        if (!isPlainer) yield [`${times}${body}${END}`, end];
      }
    }
  }

  #run(program: Program, from: Position): Position {
    const actions = actionsOf(program, from);
    this.#actionsLeft -= actions.length;
    return actions.at(-1)!.after;
  }
}

/** A winning program of the fewest tiles, if there is one of up to `most`, within so many actions. */
export function shortestProgram(
  start: Position,
  most: number,
  actions = Infinity,
): Program | undefined {
  const search = new Search(actions);
  for (let room = 1; room <= most; room++) {
    for (const [program, end] of search.programsAfter(['', start], room, 0))
      if (hasWon(end)) return program;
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
    const ways = [0, 1, 3, 2].map((quarters) => turned(position.moves[0]!, quarters));
    const cells = bestRoute(position, ways, false) ?? bestRoute(position, ways, true);
    if (!cells) return undefined;
    for (const cell of cells) {
      if (hasEnded(position)) break;
      const way = directionTo(position.snake[0]!, cell, position.board)!;
      const turn = TURNS.at(DIRECTIONS.indexOf(way) - DIRECTIONS.indexOf(position.moves[0]!));
      route += `${turn}F`;
      position = endOf(`${turn}F`, position);
    }
  }
  return hasWon(position) && route.length <= LONGEST_ROUTE ? route : undefined;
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
  const { apples, board } = start;
  if (apples.length * board.cols * board.rows > MOST_APPLES_TIMES_CELLS) return undefined;
  const route = plainRoute(start);
  const folded = route && withRepeats(route);
  const fitting = folded && countTiles(folded) <= MAX_TILES ? folded : undefined;
  const most = fitting ? countTiles(fitting) - 1 : MAX_TILES;
  return shortestProgram(start, most, MOST_ACTIONS) ?? fitting;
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
