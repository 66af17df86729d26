// What the sudoku corpus check and the sudoku benchmark share.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { nextPlacement } from '../../dist/games/sudoku-board/hints.js';
import * as rules from '../../dist/games/sudoku-board/rules.js';

export { nextPlacement, rules };

export const DIFFICULTIES = ['easy', 'medium', 'hard', 'expert'];

export const toGrid = (text) => [...text].map((symbol) => Number(symbol) || 0);

/** A data file's lines, each split into its columns. */
export const readTable = (folder, file, separator = ' ') =>
  readFileSync(join(folder, file), 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(separator));

/** Prints a figure beside its target. A miss makes the script exit with an error. */
export function report(name, figure, target = '', isMet = true) {
  console.log(
    `${isMet ? '    ' : 'MISS'} ${name.padEnd(46)} ${figure.padEnd(34)} ${target}`.trimEnd(),
  );
  if (!isMet) process.exitCode = 1;
}

/** Plays a puzzle to its end by hints alone. Returns each position with its hint. */
export function playByHints(puzzle) {
  const turns = [];
  for (let grid = puzzle; grid.includes(0);) {
    const steps = nextPlacement(grid);
    const [{ cell, value }] = steps.at(-1).placements;
    turns.push({ grid, steps });
    grid = grid.with(cell, value);
  }
  return turns;
}

export const range = (count) => [...Array(count).keys()];

export function time(task) {
  const start = performance.now();
  task();
  return performance.now() - start;
}

export const best = (task, runs = 3) => Math.min(...range(runs).map(() => time(task)));

/** Whether no step places a wrong digit or removes a right one. */
export const isSound = (steps, solution) =>
  steps.every(
    ({ placements, eliminations }) =>
      placements.every(({ cell, value }) => solution[cell] === value) &&
      eliminations.every(({ cell, value }) => solution[cell] !== value),
  );
