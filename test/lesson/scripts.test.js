// Each standalone script has its own copy of the shared code, which the other tests never meet.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { usePages } from '../support/pages.js';
import { playSums } from '../support/sums.js';

const LESSON = `<game-lesson seed="a" storage-key="k" pass-mark="50">
  <section><p>Warm up.</p><sum-levels rounds="4" max="9"></sum-levels></section>
  <sum-levels rounds="2" max="9"></sum-levels>
</game-lesson>`;

const script = (name) => `<script src="${name}.js"></script>`;

describe('<game-lesson> with a game from another script', () => {
  const pages = usePages();
  const stateOf = (page) =>
    page.locator('game-lesson').evaluate((lesson) => lesson.ready.then(() => lesson.state));

  for (const [order, markup] of Object.entries({
    'both before it': script('game-lesson') + script('sum-levels') + LESSON,
    'the game’s after it': script('game-lesson') + LESSON + script('sum-levels'),
    'its own last': script('sum-levels') + LESSON + script('game-lesson'),
  })) {
    it(`plays, resumes, saves and loads with ${order}`, async () => {
      const page = await pages.openApart();
      await page.goto(pages.serve('/lesson.html', `<!doctype html>${markup}`));
      await playSums(page.locator('sum-levels').first(), { misses: 1 });
      await page.getByRole('button', { name: 'Next', exact: true }).click();
      const state = await stateOf(page);
      assert.deepEqual([state.step, state.score], [1, 0.375]);

      await page.reload();
      assert.deepEqual(await stateOf(page), state);
      const record = await page.locator('game-lesson').evaluate((lesson) => lesson.save());
      await page.evaluate(() => localStorage.clear());
      await page.reload();
      await page.locator('game-lesson').evaluate((lesson, record) => lesson.load(record), record);
      assert.deepEqual(await stateOf(page), state);
      await page.getByRole('button', { name: 'Summary' }).first().click();
      await page.getByText('Worth another look').waitFor();
    });
  }
});
