// Browsers differ in what they remember of a failed import, so `npm run test:firefox` runs this too.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { puppeteerCore } from '@web/test-runner-chrome';
import { LOADER, useLoaderSite } from '../support/loader-site.js';
import { launchOptionsFor } from '../support/runner/browsers.js';

const site = useLoaderSite();

/** Runs in the page: all that a reader sees of a game, or in its place. */
const shows = (id, words) => {
  const box = document.getElementById(id);
  const root = (box.firstElementChild?.shadowRoot ?? box.shadowRoot) || box;
  return root.textContent.includes(words);
};

/** What fails, the page, and what that shows before and after the failure ends. */
const CASES = [
  ['shared', '<div id="it" data-game="sum-levels"><a>Fallback</a></div>', 'Fallback', 'Start'],
  [
    'placeholders',
    '<div id="it" data-game="sum-levels"><a>Fallback</a></div>',
    'Fallback',
    'Start',
  ],
  ['sum-levels', '<sum-levels id="it" lang="fr"></sum-levels>', 'Nouvel essai', 'Commencer'],
  ['sum-levels-fr', '<sum-levels id="it" lang="fr"></sum-levels>', 'Start', 'Commencer'],
  [
    'sudoku-variants',
    '<sudoku-board id="it" size="6" variant="jigsaw"></sudoku-board>',
    'did not arrive',
    'Notes',
  ],
];

const name = process.env.TEST_BROWSER ?? 'chromium';
describe(`the loader in ${name}`, () => {
  let browser;
  before(async () => (browser = await puppeteerCore.launch(launchOptionsFor(name))));
  after(() => browser?.close());

  for (const [failing, html, meanwhile, atLast] of CASES) {
    it(`shows “${meanwhile}” while ${failing} fails, and tries it again`, async () => {
      // The driver's own script could not run under the strict policy.
      Object.assign(site, { failing: [failing], policy: '' });
      const page = await browser.newPage();
      const until = (words) =>
        page.waitForFunction(shows, { timeout: 90_000, polling: 50 }, 'it', words);
      await page.goto(site.serve(LOADER + html));
      const tries = () => site.asked.filter((asked) => asked === failing).length;
      while (!tries()) await page.evaluate(() => new Promise(requestAnimationFrame));
      await until(meanwhile);
      site.failing = [];
      await until(atLast);
      assert.ok(tries() > 1);
      const others = site.asked.filter((asked) => asked !== failing);
      assert.deepEqual(others, [...new Set(others)]);
      await page.close();
    });
  }
});
