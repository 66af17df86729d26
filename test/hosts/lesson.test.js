// A lesson in each place that a game can go. The element itself is tested in test/lesson.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { parseHandIns } from '../../dist/tools/hand-ins/read.js';
import { pack } from '../../dist/tools/pack.js';
import { link } from '../../dist/tools/snippets.js';
import { activityIn, visit, WORDS } from '../support/lms.js';
import { AWKWARD, call, loadScript, play, stateOf, usePages } from '../support/pages.js';
import { FIVE_SUMS, playSums } from '../support/sums.js';

const pages = usePages();
const SUMS = { game: FIVE_SUMS.tag, attributes: FIVE_SUMS.attributes };
const LESSON = {
  title: AWKWARD,
  seed: 'week 3',
  passMark: 70,
  steps: [{ text: AWKWARD, ...SUMS, weight: 3 }, SUMS],
};
const embed = (lesson = LESSON) => ({ tag: 'game-lesson', lesson, attributes: {} });

async function step(lesson, place) {
  await lesson.evaluate((element, place) => element.goTo(place), place);
  return lesson.locator('> section').nth(place).locator('> :last-child');
}

describe('a lesson', () => {
  const places = {
    link: () => link(embed(), pages.url('/strict/')),
    'HTML file': async () =>
      pages.serve('/lesson.html', await pack({ ...embed(), format: 'html' }, loadScript)),
  };
  for (const [place, address] of Object.entries(places)) {
    it(`plays from its ${place}, with its words as text, and is handed in unfinished`, async () => {
      const page = await pages.open();
      await page.goto(await address());
      const lesson = await activityIn(page);
      assert.equal(await page.title(), AWKWARD);
      assert.equal(await lesson.locator('> section > p').textContent(), AWKWARD);
      await playSums(await step(lesson, 0));
      assert.equal((await stateOf(lesson)).score, 0.75);

      await lesson.getByRole('button', { name: 'Summary' }).first().click();
      await page.getByLabel('Your name').fill('A');
      await page.keyboard.press('Enter');
      await page.getByText('Copied.').waitFor();
      const [{ record }] = parseHandIns(await page.evaluate(() => navigator.clipboard.readText()));
      await page.reload();
      await (await activityIn(page)).evaluate((element, record) => element.load(record), record);
      assert.equal((await stateOf(lesson)).score, 0.75);
    });
  }

  it('opens on a phone with each step whole, and leads from the last to handing in', async () => {
    const page = await pages.openApart();
    await page.setViewportSize({ width: 320, height: 568 });
    const steps = Array(2).fill({ text: 'Add.', ...SUMS });
    const file = await pack({ ...embed({ ...LESSON, steps }), format: 'html' }, loadScript);
    await page.goto(pages.serve('/phone.html', file));
    const lesson = await activityIn(page);
    const assertInView = async (locator) => {
      const { y, height } = await locator.boundingBox();
      assert.ok(y > -1 && y + height < 569, `from ${y} to ${y + height}`);
    };
    await assertInView(lesson.locator('> section').first());
    await lesson.getByRole('button', { name: 'Skip', exact: true }).click();
    await assertInView(lesson.locator('> section').last());

    for (const place of [0, 1]) await playSums(await step(lesson, place));
    const onward = lesson.getByRole('button', { name: 'See your result' });
    await assertInView(onward);
    await onward.click();
    await assertInView(lesson.getByText('You have reached the pass mark'));
    await assertInView(page.getByLabel('Your name'));
  });

  for (const [format, words] of Object.entries(WORDS)) {
    it(`keeps its score so far in Moodle’s gradebook, and retries, in ${format}`, async () => {
      const [order, moodle] = [{ ...embed(), format }, { system: 'moodle' }];
      const first = await visit(pages, order, {}, moodle);
      await playSums(await step(first.game, 1), { rounds: 2 });
      const begun = await first.leave();
      assert.deepEqual([begun.grade, begun[words.completion]], [10, 'incomplete']);

      const second = await visit(pages, order, begun, moodle);
      await playSums(await step(second.game, 1));
      await playSums(await step(second.game, 0), { misses: 3 });
      const missed = await second.leave();
      assert.deepEqual([missed.grade, missed[words.completion]], [55, 'incomplete']);
      const results = Object.keys(missed).filter((element) => element.endsWith('.result'));
      assert.equal(results.length, 10);

      const third = await visit(pages, order, missed, moodle);
      const again = await step(third.game, 0);
      await call(again, 'newGame');
      await playSums(again);
      const kept = await third.leave();
      assert.deepEqual([kept.grade, kept[words.success], kept.isTickedOff], [100, 'passed', true]);
    });
  }

  it('is ticked off as passed in Moodle even if its last step adds nothing to the score', async () => {
    const steps = [
      { ...SUMS, weight: 3 },
      { game: 'sum-levels', attributes: { max: '9' } },
    ];
    const order = { ...embed({ ...LESSON, steps }), format: 'scorm12' };
    const first = await visit(pages, order, {}, { system: 'moodle' });
    await playSums(await step(first.game, 0));
    await playSums(await step(first.game, 1), { misses: 1 });
    const { grade, isTickedOff } = await first.leave();
    assert.deepEqual([grade, isTickedOff], [75, true]);
  });

  it('of twelve steps fits SCORM 1.2, and resumes', async () => {
    const sudoku = { game: 'sudoku-board', attributes: { size: '6' } };
    const steps = Array(4)
      .fill([SUMS, sudoku, { game: 'color-race' }])
      .flat();
    const order = { ...embed({ steps }), format: 'scorm12' };
    const first = await visit(pages, order);
    for (let place = 0; place < steps.length; place += 3) {
      await playSums(await step(first.game, place), { misses: 2 });
      await play(await step(first.game, place + 1), { type: 'fill-notes' });
    }
    const state = await stateOf(first.game);
    const second = await visit(pages, order, await first.leave());
    assert.deepEqual(await stateOf(second.game), state);
  });
});
