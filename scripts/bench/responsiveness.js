import { Page } from './page.js';
import { SCENARIOS } from './scenarios.js';
import { ms } from './table.js';

export const LONG_TASK_MS = 50;
const DEALS = 10;
const SLOWDOWN = 4;
const INPUT_TO_PAINT_MS = 100;
/** The Event Timing API reports nothing quicker than this. */
const SHORTEST_REPORTED_MS = 16;

export const taskTime = (clock, cpu) => `${ms(clock)} (${cpu.toFixed(0)})`;

async function dealAgain(page) {
  for (let i = 0; i < DEALS; i++) {
    await page.evaluate(() => (window.game.newGame(), window.game.ready));
    await page.painted();
  }
}

/** Inputs that missed their buttons would be quick too, so they must have made a move. */
async function play(page, inputs) {
  await page.evaluate(() => addEventListener('game-move', () => (window.hasMoved = true)));
  await page.give(...inputs);
  if (!(await page.evaluate(() => window.hasMoved))) throw new Error('No move was made.');
}

export const tasks = {
  title: 'Longest task, with processor time in brackets',
  heads: ['Game', 'Load', 'Move', 'Deal'],
  async *measure(browser) {
    for (const [name, tag, attributes, inputs] of SCENARIOS) {
      const times = await Page.median(browser, async (page) => {
        const stages = [
          await page.longestTask(() => page.embed(tag, attributes)),
          await page.longestTask(() => play(page, inputs)),
          await page.longestTask(() => dealAgain(page)),
        ];
        return stages.flatMap(({ clock, cpu }) => [clock, cpu]);
      });
      const stages = [0, 2, 4].map((i) => [times[i], times[i + 1]]);
      yield {
        cells: [name, ...stages.map((stage) => taskTime(...stage))],
        target: `${LONG_TASK_MS} ms`,
        isMet: stages.every(([clock]) => clock <= LONG_TASK_MS),
      };
    }
  },
};

/** Runs in the page. */
function watchInputs(durationThreshold) {
  window.durations = {};
  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries())
      if (id) window.durations[id] = Math.max(window.durations[id] ?? 0, duration);
  }).observe({ type: 'event', durationThreshold });
}

export const input = {
  title: `Input to paint, with the processor slowed ${SLOWDOWN}×`,
  heads: ['Game', 'Median input', 'Slowest input'],
  async *measure(browser) {
    for (const [name, tag, attributes, inputs] of SCENARIOS) {
      const { median, slowest } = await Page.median(browser, async (page) => {
        await page.embed(tag, attributes);
        await page.painted();
        await page.evaluate(watchInputs, SHORTEST_REPORTED_MS);
        await page.cdp.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
        await play(page, inputs);
        // An input is reported some time after its paint.
        await page.page.waitForTimeout(250);
        const reported = await page.evaluate(() => Object.values(window.durations));
        reported.sort((a, b) => b - a);
        const times = inputs.map((_, i) => reported[i] ?? SHORTEST_REPORTED_MS);
        return { median: times[(times.length - 1) >> 1], slowest: times[0] };
      });
      const target = `under ${INPUT_TO_PAINT_MS} ms`;
      yield { cells: [name, ms(median), ms(slowest)], target, isMet: slowest < INPUT_TO_PAINT_MS };
    }
  },
};
