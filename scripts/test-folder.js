// Runs a folder's Node tests, one file at a time, less those in the subfolders that `--except` lists.
// `node --test` itself takes a folder only up to Node 20, and a pattern only after it.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { sep } from 'node:path';
import { parseArgs } from 'node:util';

const options = { except: { type: 'string', default: '' } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const excepted = values.except.split(',');

const files = positionals.flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.test.js') && !excepted.includes(name.split(sep)[0]))
    .map((name) => `${folder}/${name}`),
);
const flags = ['--test', '--test-concurrency=1', '--test-reporter=spec'];
process.exit(spawnSync(process.execPath, [...flags, ...files], { stdio: 'inherit' }).status ?? 1);
