// Lets `npm start` and `npm test` work on a fresh clone.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const isInstalled = (name) => existsSync(`node_modules/${name}/package.json`);

if (!Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  execSync('npm ci --include=dev --ignore-scripts', { stdio: 'inherit' });
}
