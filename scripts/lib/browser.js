import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const isRoot = process.getuid?.() === 0;

export const CHROME_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
  // Chromium refuses to start as root with its sandbox on.
  ...(isRoot ? ['--no-sandbox'] : []),
];

/** The first of these programs that is on the PATH. */
export function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name + suffix)))
    .find(existsSync);
}

/** Installs Debian packages if this user may, and says whether it did. */
export function aptInstall(...packages) {
  if (!isRoot || !onPath('apt-get')) return false;
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  try {
    execFileSync('apt-get', ['update', '-qq'], options);
    execFileSync('apt-get', ['install', '-y', '-qq', ...packages], options);
    return true;
  } catch {
    return false;
  }
}

/** Ends the run with one line, for a missing tool is no reason for a stack trace. */
export function giveUp(advice) {
  console.error(advice);
  process.exit(1);
}

function installedChrome() {
  const { PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': PROGRAMFILES_X86 } = process.env;
  const windows = [PROGRAMFILES, PROGRAMFILES_X86, LOCALAPPDATA]
    .filter(Boolean)
    .flatMap((folder) => [
      join(folder, 'Google/Chrome/Application/chrome.exe'),
      join(folder, 'Chromium/Application/chrome.exe'),
      join(folder, 'Microsoft/Edge/Application/msedge.exe'),
    ]);
  const mac = ['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
    (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
  );
  const linux = [
    '/usr/bin/chromium',
    '/snap/bin/chromium',
    '/opt/google/chrome/chrome',
    '/opt/microsoft/msedge/msedge',
  ];
  return (
    onPath('google-chrome', 'chrome', 'chromium', 'chromium-browser', 'microsoft-edge', 'msedge') ??
    [...linux, ...mac, ...windows].find(existsSync)
  );
}

export function findChrome() {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH) {
    return existsSync(CHROME_PATH)
      ? CHROME_PATH
      : giveUp(`CHROME_PATH names no file: ${CHROME_PATH}`);
  }
  return (
    installedChrome() ??
    (aptInstall('chromium') ? installedChrome() : undefined) ??
    giveUp('No browser found: install Chrome, Chromium or Edge, or set CHROME_PATH.')
  );
}

async function launch(executablePath, args) {
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath, args: [...CHROME_FLAGS, ...args] });
}

/** Chrome as readers have it, under Playwright, for what is timed or photographed. */
export const launchWholeChrome = () => launch(findChrome(), []);

/** For tests of whole pages. The headless shell opens a window in a third of the time. */
export function launchChrome(args = []) {
  const shell = process.env.CHROME_PATH ? undefined : onPath('chromium-headless-shell');
  return launch(shell ?? findChrome(), ['--disable-gpu', ...args]);
}
