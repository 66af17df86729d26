// A lesson through the loader, while a file of one of its games cannot be had.
import assert from 'node:assert/strict';
import { afterEach, describe, it } from 'node:test';
import { LOADER, useLoaderSite } from '../support/loader-site.js';
import { addOneAndOne, play, stateOf, usePages } from '../support/pages.js';

const site = useLoaderSite();
const pages = usePages();

async function open(steps, gone) {
  site.gone = gone;
  const page = await pages.openApart();
  await page.clock.install();
  await page.goto(site.serve(`${LOADER}<game-lesson seed="a">${steps}</game-lesson>`));
  await page.clock.pauseAt(Date.now() + 600_000);
  const lesson = page.locator('game-lesson');
  await lesson.locator('[part~=progress]').waitFor();
  await lesson.evaluate(({ ready }) => ready);
  return lesson;
}

const recordOf = (lesson) => lesson.evaluate((lesson) => lesson.save());

describe('a lesson with a file missing', () => {
  afterEach(() => (pages.errors = pages.errors.filter((error) => !error.includes('404'))));

  it('holds up only the step that needs it, and the player can go back to Easy', async () => {
    const sum = '<sum-levels numbers="1 2; 1 2" target="2"></sum-levels>';
    const lesson = await open(`${sum}<sudoku-board></sudoku-board>`, ['patterns']);
    await addOneAndOne(lesson.locator('sum-levels'));
    await lesson.evaluate((lesson) => lesson.goTo(1));
    const sudoku = lesson.locator('sudoku-board');
    await play(sudoku, { type: 'solve' });
    const finished = await stateOf(lesson);
    assert.ok(finished.steps.every(({ done }) => done));

    const picker = sudoku.locator('[part~=picker]').first();
    await picker.selectOption('Expert');
    await sudoku.getByText('reload the page').first().waitFor();
    assert.deepEqual(await stateOf(lesson), finished);
    assert.equal(await lesson.evaluate(({ error }) => error), null);
    assert.equal(typeof (await recordOf(lesson)), 'string');

    await picker.selectOption('Easy');
    await sudoku.evaluate(({ ready }) => ready);
    assert.equal((await stateOf(sudoku)).settings.difficulty, 'easy');
    assert.equal(await sudoku.getByText('reload the page').count(), 0);
  });

  it('keeps the first answers that are given meanwhile', async () => {
    const records = [];
    for (const gone of [[], ['typing']]) {
      const lesson = await open('<sum-levels ask="result" questions="7 x 8"></sum-levels>', gone);
      const game = lesson.locator('sum-levels');
      await game.evaluate((game) => game.play({ type: 'start' }));
      await play(game, { type: 'answer', value: '54' }, { type: 'answer', value: '56' });
      records.push(await recordOf(lesson));
    }
    assert.ok(site.asked.includes('typing'));
    assert.equal(records[1], records[0]);
  });
});
