// Measures the built package against its targets and prints Markdown tables.
// docs/reference/performance.md gives the method.
import { existsSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { results } from './bench/class-results.js';
import { firstMove } from './bench/first-move.js';
import { frames } from './bench/frames.js';
import { learning } from './bench/learning.js';
import { lessons } from './bench/lessons.js';
import { crowd, idle, leaks } from './bench/page-cost.js';
import { input, tasks } from './bench/responsiveness.js';
import { size } from './bench/size.js';
import { printTable } from './bench/table.js';
import { sudoku } from './bench/sudoku-rows.js';
import { giveUp, launchWholeChrome } from './lib/browser.js';

const SECTIONS = {
  size,
  firstMove,
  tasks,
  input,
  frames,
  idle,
  crowd,
  leaks,
  lessons,
  learning,
  results,
  sudoku,
};
const USAGE = `Usage: npm run bench -- [sudoku data folder] [--only ${Object.keys(SECTIONS).join()}]`;

function readArguments() {
  try {
    const options = { only: { type: 'string' } };
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    return { names: values.only?.split(',') ?? Object.keys(SECTIONS), folder: positionals[0] };
  } catch (error) {
    return giveUp(`${error.message}\n${USAGE}`);
  }
}

const { names, folder } = readArguments();
const unknown = names.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown !== undefined) giveUp(`There is no section "${unknown}".\n${USAGE}`);
if (folder && !existsSync(folder)) giveUp(`There is no folder ${folder}.\n${USAGE}`);

const browser = await launchWholeChrome();
console.log(
  `${cpus()[0].model.trim()}, ${cpus().length} cores, load ${loadavg()[0].toFixed(1)} at the start.`,
  `Node ${process.versions.node}, headless Chromium ${browser.version()}.`,
);
for (const name of names) {
  const { title, heads, measure } = SECTIONS[name];
  const rows = [];
  for await (const row of measure(browser, folder)) rows.push(row);
  printTable(title, heads, rows);
  if (rows.some(({ isMet }) => isMet === false)) process.exitCode = 1;
}
await browser.close();
