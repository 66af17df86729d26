// Builds, unless dist/ is newer than everything that it is made from.
// An install from a git URL runs `prepare` twice, and CI would otherwise build for each check.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const within = (folder) =>
  readdirSync(folder, { recursive: true }).map((path) => join(folder, path));

const sources = [
  ...['src', 'scripts/build', 'scripts/lib'].flatMap(within),
  ...['scripts/build.js', 'package.json', 'tsconfig.json', 'tsconfig.build.json'],
];
const builtAt = existsSync('custom-elements.json') ? changedAt('dist/.built') : 0;

if (!builtAt || sources.some((path) => changedAt(path) > builtAt))
  execSync('npm run build', { stdio: 'inherit' });
