import { Page } from './page.js';
import { LONG_SNAKE, LONG_SNAKE_LENGTH } from './scenarios.js';
import { ms } from './table.js';

const DURATION_MS = 3000;
const FRAME_RATE = 60;

/** Runs in the page: steers the snake on round its coil, and counts the frames meanwhile. */
async function countFrames([length, duration]) {
  const { game } = window;
  const nextFrame = () => new Promise(requestAnimationFrame);
  let head = length - 1;
  let hasEnded = false;
  game.addEventListener('game-end', () => (hasEnded = true));
  game.addEventListener('game-move', ({ detail }) => {
    if (detail.by !== 'clock' || ++head % 64 !== 62) return;
    for (const direction of ['south', 'east']) game.play({ type: 'turn', direction });
  });
  game.start();

  const start = await nextFrame();
  let frames = 0;
  let elapsed = 0;
  for (; elapsed < duration; frames++) elapsed = (await nextFrame()) - start;
  if (hasEnded || !game.running || head < length) throw new Error('The snake did not keep going.');
  return { frames, rate: (1000 * frames) / elapsed };
}

export const frames = {
  title: 'Snake on 64 × 64 with 2,000 segments',
  heads: ['Step', 'Frames a second', 'Main thread, each frame'],
  async *measure(browser) {
    for (const speed of [100, 30]) {
      const { rate, work } = await Page.median(browser, async (page) => {
        await page.embed('snake-game', { ...LONG_SNAKE, speed });
        await page.painted();
        const before = await page.busyTime();
        const { frames, rate } = await page.evaluate(countFrames, [LONG_SNAKE_LENGTH, DURATION_MS]);
        return { rate, work: ((await page.busyTime()) - before) / frames };
      });
      yield {
        cells: [ms(speed), rate.toFixed(1), ms(work)],
        target: `${FRAME_RATE}`,
        isMet: Math.round(rate) >= FRAME_RATE,
      };
    }
  },
};
