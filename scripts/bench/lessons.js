// The three long calculations of the small games, as a player meets them.
import { Page } from './page.js';
import { LONG_TASK_MS, taskTime } from './responsiveness.js';
import { EIGHT_OF_EIGHT } from './scenarios.js';
import { ms } from './table.js';

const RACES_MS = 1000;

// These run in the page, and resolve once the outcome is drawn.

function runRaces() {
  const root = window.game.shadowRoot;
  const status = root.querySelector('[part=status]');
  const button = [...root.querySelectorAll('button')].find((it) => /10,000/.test(it.textContent));
  return new Promise((done) => {
    const observer = new MutationObserver(() => /races,/.test(status.textContent) && done());
    observer.observe(status, { subtree: true, characterData: true, childList: true });
    button.click();
  });
}

function solveAvoidPrimes() {
  window.game.opponent = 'perfect';
  return window.game.ready;
}

function dealLevels(settings) {
  if (!Object.assign(window.game, settings).play({ type: 'start' })) throw new Error('No deal.');
  return window.game.ready;
}

const guess = ['Green'];
const LESSONS = [
  {
    name: '10,000 races, 7 × 5',
    tag: 'color-race',
    attributes: { lab: '' },
    inputs: guess,
    act: runRaces,
    limit: RACES_MS,
  },
  {
    name: '10,000 races, 20 × 20',
    tag: 'color-race',
    attributes: { lab: '', cols: 20, rows: 20 },
    inputs: guess,
    act: runRaces,
  },
  { name: 'Solving Avoid Primes', tag: 'avoid-primes', act: solveAvoidPrimes },
  {
    name: 'Dealing eight levels of eight',
    tag: 'sum-levels',
    act: dealLevels,
    argument: EIGHT_OF_EIGHT,
  },
];

export const lessons = {
  title: 'Long calculations',
  heads: ['Work', 'In all', 'Longest task'],
  async *measure(browser) {
    for (const { name, tag, attributes, inputs = [], act, argument, limit } of LESSONS) {
      const { total, clock, cpu } = await Page.median(browser, async (page) => {
        await page.embed(tag, attributes);
        await page.painted();
        await page.give(...inputs);
        let total;
        const longest = await page.longestTask(async () => {
          const start = performance.now();
          await page.evaluate(act, argument);
          await page.painted();
          total = performance.now() - start;
        });
        return { total, ...longest };
      });
      yield {
        cells: [name, ms(total), taskTime(clock, cpu)],
        target: `${limit ? `${limit} ms in all, ` : ''}${LONG_TASK_MS} ms a task`,
        isMet: total < (limit ?? Infinity) && clock <= LONG_TASK_MS,
      };
    }
  },
};
