// A lesson under the loader, while one of the loader's files does not arrive.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { loadLesson } from '../../dist/engine.js';
import { readLessonRecord } from '../../dist/lesson/record.js';
import { LOADER, useLoaderSite } from '../support/loader-site.js';
import { play, usePages } from '../support/pages.js';
import { playSums } from '../support/sums.js';

const site = useLoaderSite();
const pages = usePages();
const SUMS = '<sum-levels rounds="2" max="9"></sum-levels>';

async function open(children, failing) {
  const page = await pages.openApart();
  Object.assign(site, { failing, policy: '' });
  await page.goto(site.serve(`${LOADER}<game-lesson seed="a">${children}</game-lesson>`));
  await page.locator('[part=progress]').waitFor();
  const lesson = page.locator('game-lesson');
  const read = () =>
    lesson.evaluate((it) => ({ error: it.error, result: it.result, record: it.save() }));
  return { page, lesson, read };
}

/** The browser logs each file that it did not get. */
const allowFailedRequests = () =>
  pages.errors.splice(0, Infinity, ...pages.errors.filter((error) => !error.includes('503')));

describe('a lesson with a file missing', () => {
  it('stays whole when a player picks a level that needs it, and can go back', async () => {
    const { page, read } = await open('<sudoku-board></sudoku-board>', ['patterns']);
    const sudoku = page.locator('sudoku-board');
    await sudoku.evaluate((game) => game.ready);
    await play(sudoku, { type: 'solve' });
    const picker = sudoku.locator('select[part~=difficulty]');
    await picker.selectOption('Expert');
    await sudoku.getByText('reload the page').first().waitFor();
    const { error, result, record } = await read();
    assert.deepEqual([error, result], [null, { success: true, score: 0 }]);
    const file = { seed: 'a', steps: [{ game: 'sudoku-board' }] };
    assert.deepEqual(loadLesson(file, record).result, result);

    await picker.selectOption('Easy');
    await page.waitForFunction(() => document.querySelector('sudoku-board').state);
    allowFailedRequests();
  });

  const LATE = {
    'snake-game': '<snake-game goal="1"></snake-game>',
    variants: '<sudoku-board size="6" variant="jigsaw"></sudoku-board>',
  };
  for (const [file, step] of Object.entries(LATE)) {
    it(`plays its other steps without ${file}, and gives no result`, async () => {
      const { page, lesson, read } = await open(SUMS + step, [file]);
      await playSums(page.locator('sum-levels'), { misses: 1 });
      await lesson.getByRole('button', { name: 'Go to step 2' }).click();
      await lesson
        .getByText(/has not arrived yet|reload the page/)
        .first()
        .waitFor();
      const { error, result } = await read();
      assert.deepEqual([error, result], [null, null]);
      assert.equal(await lesson.evaluate(({ state }) => state.score), 0.25);
      if (file === 'variants') return allowFailedRequests();

      // The loader asks again for a game's own file.
      site.failing = [];
      await page.waitForFunction(() => document.querySelector('game-lesson').save());
      const [{ progress }] = readLessonRecord((await read()).record).steps;
      assert.deepEqual([progress.score, progress.answered[0].answers.length], [0.5, 2]);
      allowFailedRequests();
    });
  }
});
