// Times the built logic of variants and large grids beside their peers:
// node scripts/bench/sudoku-variants.js [data folder] [checkout of Interactive Sudoku Solver]
// Our times are the better of two runs, so that other work on the machine does not count.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { Random } from '../../dist/kit/kernel/random.js';
import { generatingPuzzle } from '../../dist/games/sudoku-board/generator.js';
import { solving } from '../../dist/games/sudoku-board/solver.js';
import { best, isSound, range, report, rules } from '../lib/sudoku.js';

const [folder, checkout = process.env.SUDOKU_PEER] = process.argv.slice(2);

/** Each kind, with Solo's name for it. */
const KINDS = [
  ['diagonal', 9, '3x3xdb'],
  ['jigsaw', 9, '9jdb'],
  ['killer', 9, '3x3k'],
  ['classic', 12, '3x4db'],
  ['classic', 16, '4x4db'],
  ['diagonal', 6, '2x3xdb'],
  ['jigsaw', 6, '6jdb'],
  ['killer', 6, '2x3k'],
];

const ms = (time) => `${time.toFixed(time < 10 ? 2 : 0)} ms`;
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

/** Solo's median by its own clock, which leaves out its start. `undefined` if it is missing. */
function soloMedian(name) {
  const { stdout, status } = spawnSync(
    'sgt-solo',
    ['--generate', '101', '--time-generation', `${name}#1`],
    { encoding: 'utf8', env: { ...process.env, PATH: `${process.env.PATH}:/usr/games` } },
  );
  if (status !== 0) return undefined;
  return median([...stdout.matchAll(/: ([\d.]+)$/gm)].map(([, seconds]) => 1000 * seconds));
}

function sliceTimes(work) {
  const times = [];
  for (let done = false; !done;) {
    const start = performance.now();
    ({ done } = work.next());
    times.push(performance.now() - start);
  }
  return times;
}

/** The whole time, and the longest stretch between two chances to pause. */
function timeWork(start) {
  const runs = [sliceTimes(start()), sliceTimes(start())];
  return {
    total: Math.min(...runs.map((times) => times.reduce((a, b) => a + b))),
    longest: runs[0].reduce((most, time, i) => Math.max(most, Math.min(time, runs[1][i])), 0),
  };
}

function timeGenerator([variant, size, soloName]) {
  const name = `Generate ${size} × ${size} ${variant}`;
  const solo = soloMedian(soloName);
  for (const difficulty of ['hard', 'expert']) {
    const order = { variant, size, difficulty };
    const runs = range(15).map((seed) => timeWork(() => generatingPuzzle(order, new Random(seed))));
    const middle = median(runs.map(({ total }) => total));
    const longest = Math.max(...runs.map((run) => run.longest));
    const figure = `${ms(middle)}, longest slice ${ms(longest)}`;
    report(`${name} ${difficulty}`, figure, 'under 300 ms, 50 ms', middle < 300 && longest < 50);
  }
  for (const difficulty of ['easy', 'medium']) {
    const time = (seed) => best(() => rules.generatePuzzle({ variant, size, difficulty, seed }), 2);
    const ours = median(range(101).map(time));
    if (solo === undefined) report(`${name} ${difficulty}`, ms(ours));
    else
      report(`${name} ${difficulty}`, `${ms(ours)} (Solo ${ms(solo)})`, 'no slower', ours <= solo);
  }
}

function isMastered({ text, puzzle, solution }) {
  try {
    const steps = rules.explain(text);
    const placed = steps.flatMap(({ placements }) => placements);
    return (
      isDeepStrictEqual(rules.readPuzzles(text), [puzzle]) &&
      isDeepStrictEqual(rules.solve(text), solution) &&
      rules.countSolutions(text) === 1 &&
      isSound(steps, solution) &&
      placed.length === puzzle.givens.filter((digit) => !digit).length
    );
  } catch (error) {
    if (!error.phrase) throw error;
    return false;
  }
}

/** Both solvers start from the text, and look for a second solution. */
async function compareKillers(killers) {
  const timesOf = (solver) =>
    killers.map(({ text }) => best(() => solver.countSolutions(text, 2), 2));
  const ours = timesOf(rules);
  const longest = Math.max(
    ...killers.map(({ puzzle }) => timeWork(() => solving({ ...puzzle }, 2)).longest),
  );
  const worst = `${ms(Math.max(...ours))}, ${ms(longest)}`;
  report('Prove a hard killer: worst, longest slice', worst, 'slice under 50 ms', longest < 50);
  const name = 'Prove a hard killer: median';
  if (!checkout) return report(name, ms(median(ours)));
  // Its modules expect these globals of its page.
  Object.assign(globalThis, { self: globalThis, VERSION_PARAM: '' });
  const { SimpleSolver } = await import(
    pathToFileURL(join(checkout, 'js/sandbox/simple_solver.js'))
  );
  const theirs = median(timesOf(new SimpleSolver()));
  const figure = `${ms(median(ours))} (ISS ${ms(theirs)})`;
  return report(name, figure, 'within 3×', median(ours) <= 3 * theirs);
}

if (soloMedian('2x2') === undefined) console.log('No sgt-solo: easy and medium have no target.');
KINDS.forEach(timeGenerator);

if (folder) {
  const lines = readFileSync(join(folder, 'variants.jsonl'), 'utf8').trim().split('\n');
  const corpus = lines.map((line) => JSON.parse(line));
  const mastered = corpus.filter(isMastered).length;
  const figure = `${mastered} of ${corpus.length}`;
  report('Variants read, solved, proved and explained', figure, 'all', mastered === corpus.length);
  if (!checkout) console.log('No checkout of Interactive Sudoku Solver: killers have no target.');
  await compareKillers(corpus.filter(({ kind }) => kind === 'hard killer'));
}
