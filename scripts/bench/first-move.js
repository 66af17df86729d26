import { LANGS } from '../lib/languages.js';
import { LOADER, serveDist } from '../lib/serve.js';
import { TAGS } from '../lib/tags.js';
import { ms } from './table.js';

const RUNS = 3;
const SLOWDOWN = 4;

/** How many times the floor a game may take. Sudoku has a puzzle to generate. */
const targetOf = (tag) => (tag === 'sudoku-board' ? 1.4 : 1.3);

/** Chrome's "Slow 4G": milliseconds for each request, and bytes a second. */
const SLOW_4G = {
  offline: false,
  latency: 562.5,
  downloadThroughput: 180_000,
  uploadThroughput: 84_375,
};

/** What no script of this size can beat: a round trip for the page, one for the script, and its bytes. */
const floorOf = (bytes) => 2 * SLOW_4G.latency + (1000 * bytes) / SLOW_4G.downloadThroughput;

/** Runs in the page from its start: makes a move as soon as the game is drawn, and notes when. */
function moveWhenDrawn([tag, moves]) {
  window.movedAt = customElements.whenDefined(tag).then(async () => {
    while (!document.querySelector(tag)) await new Promise(requestAnimationFrame);
    const game = document.querySelector(tag);
    await game.ready;
    if (!moves.some((move) => game.play(move))) throw new Error(`<${tag}> allows no move.`);
    await game.ready;
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    return performance.now();
  });
}

/** Runs in the page: whether it was parsed to its end while the script was still on its way. */
function wasParsedFirst() {
  const [{ domInteractive }] = performance.getEntriesByType('navigation');
  const script = performance.getEntriesByType('resource').find(({ name }) => name.endsWith('.js'));
  return domInteractive < script.responseEnd;
}

/** From asking for the page, with an empty cache, until the first move is on the screen. */
async function timeOf(browser, url, tag, moves) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
  try {
    const cdp = await page.context().newCDPSession(page);
    await cdp.send('Network.enable');
    await cdp.send('Network.emulateNetworkConditions', SLOW_4G);
    await cdp.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    await page.addInitScript(moveWhenDrawn, [tag, moves]);
    await page.goto(url, { waitUntil: 'commit' });
    const time = await page.evaluate(() => window.movedAt);
    if (!(await page.evaluate(wasParsedFirst))) throw new Error(`<${tag}> held up its page.`);
    return time;
  } finally {
    await page.close();
  }
}

export const firstMove = {
  title: `Time until the first move, on Slow 4G with the processor slowed ${SLOWDOWN}×`,
  heads: ['Game', 'Loader', 'Snippet', 'Floor', ...LANGS.map((lang) => `× floor, ${lang}`)],
  async *measure(browser) {
    const { CATALOG } = await import('../../dist/games/catalog.js');
    const { snippet } = await import('../../dist/tools/snippets.js');
    const server = await serveDist();

    async function medianOf(tag, html) {
      const times = [];
      while (times.length < RUNS)
        times.push(await timeOf(browser, server.urlOf(html), tag, CATALOG[tag].game.moves));
      return times.sort((a, b) => a - b)[RUNS >> 1];
    }

    try {
      for (const tag of TAGS) {
        const byLoader = await medianOf(tag, `${LOADER}<${tag} seed="bench"></${tag}>`);
        const markup = snippet({ tag, attributes: { seed: 'bench' } }, server.address);
        const times = new Map();
        for (const lang of LANGS)
          times.set(lang, await medianOf(tag, `<html lang="${lang}"><body>${markup}`));
        const floor = floorOf(server.sent.at(-1).bytes);
        const ratios = [...times.values()].map((time) => time / floor);
        yield {
          cells: [
            `\`${tag}\``,
            ...[byLoader, times.get('en'), floor].map(ms),
            ...ratios.map((ratio) => ratio.toFixed(2)),
          ],
          target: `${targetOf(tag)}`,
          isMet: Math.max(...ratios) <= targetOf(tag),
        };
      }
    } finally {
      server.close();
    }
  },
};
