import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

export const scratch = mkdtempSync(join(tmpdir(), 'game-widgets-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** Runs a command line and returns its output. If it fails, the error holds all that it printed. */
export function run(command, cwd) {
  const { status, stdout, stderr } = spawnSync(command, { cwd, shell: true, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${command}\n${stdout}${stderr}`);
  return stdout;
}

/** The path of a tarball of the package as it was last built. */
export function pack() {
  run(`npm pack --ignore-scripts --pack-destination "${scratch}"`);
  const name = readdirSync(scratch).find((name) => name.endsWith('.tgz'));
  return join(scratch, name);
}

/** The URL of a new repository that holds the working tree, committed or not, and nothing built. */
export function gitUrl() {
  const repository = join(scratch, 'repository.git');
  const git = `git --git-dir "${repository}" --work-tree .`;
  run(`git init --bare "${repository}"`);
  run(`${git} add --all`);
  run(`${git} -c user.name=test -c user.email=test@example.com commit --no-gpg-sign -m test`);
  return `git+${pathToFileURL(repository)}`;
}

/** Installs the package in an empty project, and returns that project's folder. */
export function install(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  // npm 12 refuses a git URL without the last option.
  run(`npm install --prefer-offline --no-audit --no-fund --allow-git=all "${source}"`, folder);
  return folder;
}
