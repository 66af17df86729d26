// Times the built sudoku logic: node scripts/bench/sudoku.js [data folder]
// A time is the best of several runs, so that other work on the machine does not count.
import { SudokuSolver } from '@algorithm.ts/sudoku';
import {
  best,
  DIFFICULTIES,
  nextPlacement,
  playByHints,
  range,
  readTable,
  report,
  rules,
  time,
  toGrid,
} from '../lib/sudoku.js';

const folder = process.argv[2];
const ms = (time) => `${time.toFixed(1)} ms`;
const gridsIn = (file) => readTable(folder, file).map(([puzzle]) => toGrid(puzzle));

/** Ours proves that the solution is unique; the other stops at the first. */
function compareSolvers(name, grids, least) {
  const other = new SudokuSolver({ childMatrixWidth: 3 });
  const theirGrids = grids.map((grid) => grid.map((value) => value - 1));
  const solution = Array(81).fill(0);
  // Ours repeats the set, so that both runs last about as long and meet the same disturbances.
  const REPEATS = 8;
  const rounds = range(9).map(() => [
    time(() => range(REPEATS).forEach(() => grids.forEach((grid) => rules.countSolutions(grid)))) /
      REPEATS,
    time(() => theirGrids.forEach((grid) => other.solve(grid, solution))),
  ]);
  const [ours, theirs] = [0, 1].map(
    (side) => (1000 * Math.min(...rounds.map((round) => round[side]))) / grids.length,
  );
  const figure = `${(theirs / ours).toFixed(1)}× (${ours.toFixed(1)} µs, ${theirs.toFixed(0)} µs)`;
  const target = least ? `at least ${least}×` : '';
  report(`Solver against @algorithm.ts/sudoku, ${name}`, figure, target, theirs / ours >= least);
}

/** Sparse grids are the slow ones: a puzzle with a given dropped, and with one changed. */
function spoiled(grid, turn) {
  const givens = range(grid.length).filter((cell) => grid[cell]);
  const cell = givens[turn % givens.length];
  return [grid.with(cell, 0), grid.with(cell, (grid[cell] % Math.sqrt(grid.length)) + 1)];
}

/** Found by changing sparse grids a cell at a time, keeping whatever made a search longer. */
const AGAINST_BACKTRACKING = [
  '000000738000102000000000000000000004000000000007000000000000100000080000000000320',
  '000000438000102000000000000000003004009000000007000900000000100000000000000090320',
  '000800000602007000008000000000000000000001070074000000006000040897010600000200000',
  '008000000600100000009000080000070000000000070074000000906050040807320000000000000',
  '008009000000000000009100006000000000000000000000700000006900500901000004800060000',
  '100905000000001000090003000000500030003100000000009600400000000000000000000000000',
  '008000900610800000009000000001700400000000000040000006906000000800001000000070000',
  '000905000000001950040003000001540000503000040000009010000000000000000000000000000',
  '005040000000400000000050000000050000',
];

function timeWorstGrid(grids) {
  const worst = Math.max(...grids.map((grid) => best(() => rules.countSolutions(grid))));
  report(`None, one or many: worst of ${grids.length} grids`, ms(worst), 'under 20 ms', worst < 20);
}

function timeGenerator(difficulty, size) {
  const times = range(300)
    .map((seed) => best(() => rules.generate({ difficulty, size, seed }), 2))
    .sort((a, b) => a - b);
  const [median, p99] = [0.5, 0.99].map((share) => times[Math.floor(share * times.length)]);
  const name = `Generate ${size} × ${size} ${difficulty}: median, p99`;
  report(name, `${ms(median)}, ${ms(p99)}`, 'under 15 ms, 100 ms', median < 15 && p99 < 100);
}

function timeHints(puzzles) {
  const positions = puzzles.flatMap(playByHints).map(({ grid }) => grid);
  const worst = positions.reduce((most, grid) => {
    const task = () => nextPlacement(grid);
    return time(task) > most ? Math.max(most, best(task)) : most;
  }, 0);
  report(`Hint: worst of ${positions.length} positions`, ms(worst), 'under 50 ms', worst < 50);
}

/** Ten times the text should take about ten times as long; a quadratic reader would take 100. */
function timeReader(name, piece) {
  const [small, large] = [1e6, 1e7].map((length) => {
    const text = piece.repeat(length / piece.length);
    return best(() => {
      try {
        rules.parsePuzzles(text);
      } catch (error) {
        if (!error.phrase) throw error;
      }
    }, 2);
  });
  report(
    `Read 1 MB, 10 MB of ${name}`,
    `${ms(small)}, ${ms(large)}`,
    'linear: under 30×',
    large < 30 * small,
  );
}

const generated = [4, 6, 9].map((size) =>
  range(200).map((seed) => rules.generate({ difficulty: 'expert', size, seed })),
);
const experts = generated.at(-1);
const sparse = [16, 36, 81].map((cells) => Array(cells).fill(0));
sparse.push(...AGAINST_BACKTRACKING.map(toGrid), ...generated.flat().flatMap(spoiled));

if (folder) {
  for (const [name, least] of Object.entries({ top95: 10, '17clue': 10, forum375: 6 })) {
    compareSolvers(name, gridsIn(`speed/${name}.txt`), least);
  }
  timeWorstGrid([
    ...sparse,
    ...gridsIn('counts.txt'),
    ...gridsIn('speed/forum375.txt'),
    ...gridsIn('speed/17clue.txt').flatMap(spoiled),
  ]);
  timeHints([
    ...gridsIn('rated.txt').slice(-300),
    ...gridsIn('speed/top95.txt'),
    ...gridsIn('speed/forum375.txt').slice(0, 50),
  ]);
} else {
  console.log('No sudoku data folder given: using generated puzzles, which have no solver target.');
  compareSolvers('generated', experts, 0);
  timeWorstGrid(sparse);
  timeHints(experts);
}

for (const difficulty of DIFFICULTIES) timeGenerator(difficulty, 9);
for (const size of [4, 6]) timeGenerator('expert', size);

const line = experts[0].join('');
timeReader('one-line puzzles', `${line}\n`);
timeReader('grids', `${line.replace(/.{9}/g, '$&\n')}\n`);
timeReader('digits', '1');
timeReader('brackets', '[');
