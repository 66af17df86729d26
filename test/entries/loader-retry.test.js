// Browsers differ in what they remember of a failed import, so `npm run test:firefox` runs this too.
import assert from 'node:assert/strict';
import { after, afterEach, before, beforeEach, describe, it } from 'node:test';
import { puppeteerCore } from '@web/test-runner-chrome';
import { LOADER, useLoaderSite } from '../support/loader-site.js';
import { launchOptionsFor } from '../support/runner/browsers.js';

const site = useLoaderSite();
const RELOAD = 'reload the page';

const SUMS = '<sum-levels id="it"></sum-levels>';
const FRENCH = '<sum-levels id="it" lang="fr"></sum-levels>';
const PLACEHOLDER = '<div id="it" data-game="sum-levels"></div>';
const JIGSAW = '<sudoku-board id="it" size="6" variant="jigsaw"></sudoku-board>';
const LAB = '<color-race id="it" lab></color-race>';

/** Runs in the page: all the words in a game, or in its place. */
function wordsShown() {
  const box = document.getElementById('it');
  return (box.firstElementChild?.shadowRoot ?? box.shadowRoot ?? box).textContent;
}

/** Runs in the page, so that no test sits through the pauses between tries. */
function shortenPauses() {
  const { setTimeout: wait } = window;
  window.setTimeout = (task, ms, ...rest) => wait(task, Math.min(ms, 100), ...rest);
}

const name = process.env.TEST_BROWSER ?? 'chromium';
describe(`the loader in ${name}`, () => {
  let browser;
  let page;
  before(async () => (browser = await puppeteerCore.launch(launchOptionsFor(name))));
  after(() => browser?.close());
  beforeEach(async () => {
    page = await browser.newPage();
    await page.evaluateOnNewDocument(shortenPauses);
  });
  afterEach(() => page.close());

  const shows = async (words) => (await page.evaluate(wordsShown)).includes(words);

  async function until(isTrue) {
    const end = Date.now() + 60_000;
    while (!(await isTrue())) {
      assert.ok(Date.now() < end, `The page still shows: ${await page.evaluate(wordsShown)}`);
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  async function open(html, fault, file) {
    // The driver's own script could not run under the strict policy.
    Object.assign(site, { [fault]: [file], policy: '' });
    await page.goto(site.serve(LOADER + html));
    await until(() => site.asked.includes(file));
  }

  /** The loader asks for these itself, and can do so at a new address. */
  const ITS_OWN = [
    ['sum-levels', FRENCH, 'Nouvel essai', 'Commencer'],
    ['sum-levels-fr', FRENCH, 'Start', 'Commencer'],
    ['placeholders', PLACEHOLDER, RELOAD, 'Start'],
  ];
  for (const fault of ['failing', 'empty']) {
    for (const [file, html, meanwhile, atLast] of ITS_OWN) {
      it(`shows “${meanwhile}” while ${file} is ${fault}, and recovers by itself`, async () => {
        await open(html, fault, file);
        await until(() => shows(meanwhile));
        site[fault] = [];
        await until(() => shows(atLast));
        assert.equal(await shows(RELOAD), false);
        const others = site.asked.filter((asked) => asked !== file);
        assert.deepEqual(others, [...new Set(others)]);
      });
    }
  }

  /** Other modules import these, by an address that nothing can change. */
  const IMPORTED = [
    ['shared', SUMS],
    ['variants', JIGSAW],
    ['lab', LAB],
  ];
  const isWhole = () =>
    page
      .evaluate(() => !!document.getElementById('it').state)
      .then(async (isDealt) => isDealt && !(await shows(RELOAD)));

  /** Only a browser that forgets a failed import can recover from one in place. */
  async function forgetsFailures() {
    const url = site.serve('export default 1', '/probe.js');
    site.failing.push('probe');
    const arrives = () =>
      page.evaluate(
        (url) =>
          import(url).then(
            () => true,
            () => false,
          ),
        url,
      );
    await arrives();
    site.failing.pop();
    return arrives();
  }

  for (const fault of ['failing', 'empty']) {
    for (const [file, html] of IMPORTED) {
      it(`advises a reload while ${file} is ${fault}, and needs no more than that`, async () => {
        await open(html, fault, file);
        await until(() => shows(RELOAD));
        const canRecover = fault === 'failing' && (await forgetsFailures());
        site[fault] = [];
        if (!canRecover) await page.reload();
        await until(isWhole);
      });
    }
  }

  const sudoku = (read) => page.$eval('sudoku-board', read);
  const press = async (part) => (await page.waitForSelector(`>>> [part~=${part}]`)).click();

  it('charges no hint that it cannot show, and advises a reload after a deploy', async () => {
    Object.assign(site, { gone: ['hint'], policy: '' });
    await page.goto(site.serve(`${LOADER}<sudoku-board id="it" size="4" seed="a"></sudoku-board>`));
    await until(isWhole);
    const dealt = await sudoku((game) => game.state);
    await press('hint');
    await until(() => shows(RELOAD));
    assert.deepEqual(await sudoku((game) => game.state), dealt);

    // The player has moved on, so the hint is no longer wanted.
    await sudoku((game) => game.play({ type: 'fill-notes' }));
    await until(isWhole);
  });

  it('lets no notice of a missing file hide what the game has to say', async () => {
    await open(LAB, 'failing', 'lab');
    await until(() => shows(RELOAD));
    await press('roll');
    const statusOf = (game) =>
      game.ready.then(() => game.shadowRoot.querySelector('[part~=status]').textContent);
    const status = await page.$eval('color-race', statusOf);
    assert.match(status, /Green/);
    assert.ok(status.includes(RELOAD), status);
  });
});
