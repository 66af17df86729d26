// What games cost the page that holds them: at rest, in a crowd, and once removed.
import { SCENES } from '../lib/scenes.js';
import { TAGS } from '../lib/tags.js';
import { Page } from './page.js';
import { kB, ms } from './table.js';

const REST_MS = 2000;
const CYCLES = 200;
/** Compiled code and caches move the heap a little either way, even when nothing leaks. */
const FLAT_BYTES = 50_000;

export const idle = {
  title: 'An untouched game',
  heads: ['Game', 'Timers set', 'Frames asked for', 'Animations running'],
  async *measure(browser) {
    for (const tag of TAGS) {
      const counts = await Page.use(browser, async (page) => {
        const events = await page.trace(async () => {
          await page.embed(tag);
          await page.page.waitForTimeout(REST_MS);
        });
        const count = (name) => events.filter((event) => event.name === name).length;
        const animations = await page.evaluate(() =>
          window.game.shadowRoot.getAnimations().map(({ playState }) => playState),
        );
        const running = animations.filter((state) => state === 'running').length;
        return [count('TimerInstall'), count('RequestAnimationFrame'), running];
      });
      yield { cells: [`\`${tag}\``, ...counts], target: 'none', isMet: !counts.some(Boolean) };
    }
  },
};

/** Runs in the page. */
async function addGames(tags) {
  const games = tags.map((tag, i) => Object.assign(document.createElement(tag), { seed: `${i}` }));
  document.body.append(...games);
  await Promise.all(games.map((game) => game.ready));
}

const costOf = (browser, ofEach) =>
  Page.median(browser, async (page) => {
    await page.addScript('game-widgets');
    const heap = await page.heap();
    const time = await page.busyTime();
    await page.evaluate(addGames, Array(ofEach).fill(TAGS).flat());
    await page.painted();
    return { time: (await page.busyTime()) - time, heap: (await page.heap()) - heap };
  });

export const crowd = {
  title: 'Fifty games on a page',
  heads: ['Cost', 'Five', 'Fifty', 'Ratio'],
  async *measure(browser) {
    const five = await costOf(browser, 1);
    const fifty = await costOf(browser, 10);
    for (const [name, key, unit] of [
      ['Main thread, to first paint', 'time', ms],
      ['Heap', 'heap', kB],
    ]) {
      const ratio = fifty[key] / five[key];
      const cells = [name, unit(five[key]), unit(fifty[key]), `${ratio.toFixed(1)}×`];
      yield { cells, target: 'at most 10×', isMet: ratio <= 10 };
    }
  },
};

/** Runs in the page: adds a game, plays a little and removes it, over and over. */
async function addAndRemove([tag, attributes, cycles]) {
  window.removed = [];
  for (let i = 0; i < cycles; i++) {
    const game = document.body.appendChild(Object.assign(document.createElement(tag), attributes));
    await game.ready;
    window.playScene(game);
    await game.ready;
    game.remove();
    window.removed.push(new WeakRef(game));
  }
}

export const leaks = {
  title: `Adding, playing and removing a game ${CYCLES} times`,
  heads: ['Game', 'Heap growth', 'Elements kept'],
  async *measure(browser) {
    for (const [tag, { attributes, play }] of Object.entries(SCENES)) {
      const { growth, kept } = await Page.use(browser, async (page) => {
        const heapAfterCycles = async () => {
          await page.evaluate(addAndRemove, [tag, attributes, CYCLES]);
          await page.page.waitForTimeout(REST_MS);
          await page.painted();
          return page.heap();
        };
        await page.addScript(tag);
        await page.evaluate(`void (window.playScene = ${play})`);
        // The first round fills the caches and compiles the code.
        const before = await heapAfterCycles();
        const growth = (await heapAfterCycles()) - before;
        const kept = await page.evaluate(() => window.removed.filter((it) => it.deref()).length);
        return { growth, kept };
      });
      yield {
        cells: [`\`${tag}\``, kB(growth), kept],
        target: `under ${FLAT_BYTES / 1000} kB, none`,
        isMet: growth < FLAT_BYTES && !kept,
      };
    }
  },
};
