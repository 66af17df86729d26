// The screen reader Orca, listening to a real Chromium window on a desktop of its own.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { aptInstall, CHROME_FLAGS, findChrome, giveUp, onPath } from '../../scripts/lib/browser.js';

const PROGRAMS = ['orca', 'Xvfb', 'openbox', 'xdotool', 'dbus-daemon', 'xkbcomp'];
// prettier-ignore
const PACKAGES = [
  'orca', 'xvfb', 'openbox', 'xdotool', 'dbus-x11', 'x11-xkb-utils', 'at-spi2-core', 'speech-dispatcher',
  'gsettings-desktop-schemas',
];

/** Orca has finished with a key once its log has been still for this long. */
const QUIET_MS = 500;
const PATIENCE_MS = 60_000;

/** The names that xdotool has for keys, where they differ from the browser's. */
// prettier-ignore
const KEY_NAMES = {
  Enter: 'Return', ' ': 'space', '+': 'plus', '-': 'minus', '*': 'asterisk', '/': 'slash', PageDown: 'Next',
  PageUp: 'Prior', Backspace: 'BackSpace',
};

function install() {
  const isInstalled = () => PROGRAMS.every((name) => onPath(name));
  if (isInstalled() || (aptInstall('--no-install-recommends', ...PACKAGES) && isInstalled()))
    return;
  giveUp(`These tests need Linux, with: ${PACKAGES.join(' ')}`);
}

function writeSettings(home) {
  const folder = join(home, '.local/share/orca');
  mkdirSync(folder, { recursive: true });
  const general = { sayAllOnLoad: false, pageSummaryOnLoad: false, enableKeyEcho: false };
  const profiles = { default: { profile: ['Default', 'default'] } };
  const settings = { general, profiles, pronunciations: {}, keybindings: {} };
  writeFileSync(join(folder, 'user-settings.conf'), JSON.stringify(settings));
  writeFileSync(
    join(folder, 'orca-customizations.py'),
    'import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n',
  );
}

async function until(isSo, describe) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await isSo())) {
    if (Date.now() > deadline) throw new Error(describe());
    await sleep(50);
  }
}

export async function startOrca() {
  install();
  const home = mkdtempSync(join(tmpdir(), 'orca-'));
  const logFile = join(home, 'orca.log');
  const env = {
    // Orca is written for the system's own Python.
    PATH: `/usr/bin:/bin:${process.env.PATH}`,
    LANG: 'C.UTF-8',
    HOME: home,
    XDG_RUNTIME_DIR: home,
    GSETTINGS_BACKEND: 'memory',
    ACCESSIBILITY_ENABLED: '1',
    // With no speech server, Orca only logs what it would say.
    SPEECHD_CMD: '/bin/false',
  };
  const started = [];
  let browser;
  let heardUpTo = 0;

  const start = (program, ...args) => {
    started.push(spawn(program, args, { env, stdio: ['ignore', 'pipe', 'ignore'] }));
    return started.at(-1);
  };
  const firstLine = async ({ stdout }) => String((await once(stdout, 'data'))[0]).trim();
  const log = () => (existsSync(logFile) ? readFileSync(logFile, 'utf8') : '');
  const news = () =>
    [
      ...log()
        .slice(heardUpTo)
        .matchAll(/SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?(?:\{.*)?$/gm),
    ]
      .map(([, words]) => words.replace(/\s+/g, ' ').trim())
      .join(' ');

  /** All that Orca has said since the last call, once that includes `expected` and Orca is done. */
  async function listen(expected = /^/) {
    await until(
      () => expected.test(news()),
      () => `Orca never said ${expected}, only: ${news()}`,
    );
    await until(
      async () => log().length === (await sleep(QUIET_MS).then(log)).length,
      () => 'Orca never fell quiet.',
    );
    const words = news();
    heardUpTo = log().length;
    return words;
  }

  function press(...keys) {
    const names = keys.map((key) => KEY_NAMES[key] ?? key.replace('Arrow', ''));
    execFileSync('xdotool', ['key', '--delay', '150', ...names], { env });
  }

  async function stop() {
    await browser?.close();
    for (const child of started.reverse()) child.kill();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  try {
    writeSettings(home);
    env.DISPLAY = `:${await firstLine(start('Xvfb', '-displayfd', '1', '-screen', '0', '1024x900x24'))}`;
    env.DBUS_SESSION_BUS_ADDRESS = await firstLine(
      start('dbus-daemon', '--session', '--print-address'),
    );
    start('/usr/libexec/at-spi-bus-launcher', '--launch-immediately');
    start('openbox');
    start('orca', '--disable', 'braille', `--debug-file=${logFile}`);
    await listen(/Screen reader on/);
    const args = [...CHROME_FLAGS, '--force-renderer-accessibility'];
    browser = await chromium.launch({ executablePath: findChrome(), headless: false, args, env });
    const page = await browser.newPage({ viewport: null });
    // A new window has the keys in its address bar.
    await page.bringToFront();
    await listen();
    return { page, press, listen, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
