// Checks the built sudoku logic against public data: node scripts/corpus.js <data folder>
// docs/reference/sudoku-logic.md says what the folder holds.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  DIFFICULTIES,
  isSound,
  playByHints,
  readTable,
  report,
  rules,
  toGrid,
} from './lib/sudoku.js';

const folder = process.argv[2];
if (!folder) {
  console.error('Usage: node scripts/corpus.js <data folder>');
  process.exit(2);
}

/** Reports how many of the items pass, against the least percentage that must. */
function share(name, items, passes, least) {
  const count = items.filter(passes).length;
  const percent = (100 * count) / items.length;
  const target = least === 100 ? 'all' : `at least ${least}%`;
  report(name, `${count} of ${items.length} (${percent.toFixed(1)}%)`, target, percent >= least);
}

function isCounted([puzzle, count]) {
  if (count === '2+') return rules.countSolutions(toGrid(puzzle)) === 2;
  return rules.countSolutions(toGrid(puzzle), Number(count) + 1) === Number(count);
}

function isRead([file, count, expected]) {
  const text = readFileSync(join(folder, 'files', file), 'utf8');
  try {
    const grids = rules.parsePuzzles(text);
    // The list was made when size 16 was refused. Such a file must now give its one puzzle.
    if (count === 'error' && expected === '16')
      return grids.length === 1 && grids[0].length === 256 && rules.countSolutions(grids[0]) === 1;
    return grids.length === Number(count) && grids[0].join('') === expected;
  } catch (error) {
    return count === 'error' && error.message.includes(expected);
  }
}

const hasNoTrial = (steps) => steps.every(({ technique }) => technique !== 'trial');

function study([puzzle, published]) {
  const grid = toGrid(puzzle);
  const rating = Number(published);
  return {
    rating,
    band: DIFFICULTIES[[1.5, 2.5, 5].filter((start) => rating >= start).length],
    ours: rules.rate(grid),
    solution: rules.solve(grid),
    explained: rules.explain(grid),
    hinted: playByHints(grid).flatMap(({ steps }) => steps),
  };
}

share('Solution counts right', readTable(folder, 'counts.txt'), isCounted, 100);
share(
  'Files read or refused as listed',
  readTable(folder, 'files.tsv', '\t').slice(1),
  isRead,
  100,
);

const rated = readTable(folder, 'rated.txt').map(study);
for (const band of DIFFICULTIES) {
  const puzzles = rated.filter((puzzle) => puzzle.band === band);
  const exact = puzzles.filter(({ rating }) => rating <= 4.4);
  const least = band === 'expert' ? 80 : 100;
  share(`${band}: difficulty agrees`, puzzles, ({ ours }) => ours.difficulty === band, 99);
  if (exact.length) {
    share(
      `${band}: rating exact, up to 4.4`,
      exact,
      ({ ours, rating }) => ours.rating === rating,
      98,
    );
  }
  share(
    `${band}: explained with no trial`,
    puzzles,
    ({ explained }) => hasNoTrial(explained),
    least,
  );
  share(
    `${band}: played by hints with no trial`,
    puzzles,
    ({ hinted }) => hasNoTrial(hinted),
    least,
  );
}
share(
  'Every step sound',
  rated,
  ({ explained, hinted, solution }) => isSound([...explained, ...hinted], solution),
  100,
);
