import { LOADER, serveDist } from '../lib/serve.js';
import { TAGS } from '../lib/tags.js';
import { ms } from './table.js';

const RUNS = 3;
const SLOWDOWN = 4;

/** Chrome's "Slow 4G": milliseconds for each request, and bytes a second. */
const SLOW_4G = {
  offline: false,
  latency: 562.5,
  downloadThroughput: 180_000,
  uploadThroughput: 84_375,
};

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
    return await page.evaluate(() => window.movedAt);
  } finally {
    await page.close();
  }
}

export const firstMove = {
  title: `Time until the first move, on Slow 4G with the processor slowed ${SLOWDOWN}×`,
  heads: ['Game', 'Loader', 'Standalone'],
  async *measure(browser) {
    const { CATALOG } = await import('../../dist/games/catalog.js');
    const server = await serveDist();
    try {
      for (const tag of TAGS) {
        const cells = [`\`${tag}\``];
        for (const script of [LOADER, `<script src="/dist/standalone/${tag}.js"></script>`]) {
          const url = server.urlOf(`${script}<${tag} seed="bench"></${tag}>`);
          const times = [];
          while (times.length < RUNS)
            times.push(await timeOf(browser, url, tag, CATALOG[tag].game.moves));
          cells.push(ms(times.sort((a, b) => a - b)[RUNS >> 1]));
        }
        yield { cells };
      }
    } finally {
      server.close();
    }
  },
};
