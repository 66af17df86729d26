// Each launcher carries a `driver`: real input, and whatever else its browser lets a test control.
import { chromeLauncher, puppeteerCore } from '@web/test-runner-chrome';
import {
  aptInstall,
  CHROME_FLAGS,
  findChrome,
  giveUp,
  onPath,
} from '../../../scripts/lib/browser.js';
import { chromiumDriver, firefoxDriver } from './puppeteer-drivers.js';
import { WebKitLauncher } from './webkit.js';

/** Finds a program, after installing its Debian packages if need be. */
const need = (find, packages, advice) =>
  find() ?? (aptInstall(...packages) ? find() : undefined) ?? giveUp(advice);

/** What Puppeteer needs to start Chromium or Firefox. */
export function launchOptionsFor(browser) {
  if (browser === 'chromium')
    return { executablePath: findChrome(), args: [...CHROME_FLAGS, '--disable-gpu'] };
  const executablePath = need(
    () => process.env.FIREFOX_PATH ?? onPath('firefox-esr', 'firefox'),
    ['firefox-esr'],
    'Firefox was not found: install it, or set FIREFOX_PATH.',
  );
  return { browser: 'firefox', executablePath, timeout: 120_000 };
}

const LAUNCHERS = {
  chromium() {
    const launcher = chromeLauncher({ launchOptions: launchOptionsFor('chromium') });
    return Object.assign(launcher, { driver: (id) => chromiumDriver(launcher.getPage(id)) });
  },

  firefox() {
    const launchOptions = launchOptionsFor('firefox');
    const launcher = chromeLauncher({ puppeteer: puppeteerCore, launchOptions });
    return Object.assign(launcher, { driver: (id) => firefoxDriver(launcher.getPage(id)) });
  },

  webkit() {
    const packages = ['webkit2gtk-driver', 'xvfb', 'xauth'];
    need(
      () => onPath('WebKitWebDriver') && onPath('xvfb-run') && onPath('xauth'),
      packages,
      `The WebKit tests need Linux with these packages: ${packages.join(', ')}.`,
    );
    return new WebKitLauncher();
  },
};

export const launcherFor = (browser) =>
  LAUNCHERS[browser]?.() ?? giveUp(`TEST_BROWSER is one of ${Object.keys(LAUNCHERS).join(', ')}.`);

/** Lets a test call its browser's driver, and ask which methods that has. */
export const driverPlugin = {
  name: 'driver',
  async executeCommand({ command, payload, session }) {
    if (command !== 'drive') return undefined;
    const driver = session.browser.driver(session.id);
    const [method, ...values] = payload;
    if (method === 'abilities') return Object.keys(driver);
    return (await driver[method](...values)) ?? true;
  },
};
