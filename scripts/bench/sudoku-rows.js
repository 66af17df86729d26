import { spawnSync } from 'node:child_process';

/** A line from `report` in scripts/lib/sudoku.js: the verdict, then three padded columns. */
const REPORT = /^(MISS| {4}) (.{46}\S*) (.{1,34}\S*)(.*)$/;

function* rowsOf(script, folder) {
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    [`scripts/bench/${script}`, ...(folder ? [folder] : [])],
    { encoding: 'utf8' },
  );
  if (status !== 0 && (stderr || !stdout.includes('MISS')))
    throw new Error(`The sudoku benchmark failed.\n${stderr}`);
  for (const line of stdout.trimEnd().split('\n')) {
    const [, verdict, name, figure, target] = line.match(REPORT)?.map((it) => it.trim()) ?? [];
    if (name) yield { cells: [name, figure], target, isMet: verdict !== 'MISS' };
    else console.error(line);
  }
}

export const sudoku = {
  title: 'Sudoku logic, in Node',
  heads: ['Measure', 'Figure'],
  *measure(_browser, folder) {
    yield* rowsOf('sudoku.js', folder);
    yield* rowsOf('sudoku-variants.js', folder);
  },
};
