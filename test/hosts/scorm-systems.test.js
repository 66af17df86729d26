// A pupil's grade against the habits of particular systems, which test/support/lms-page.js has.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { visit, WORDS } from '../support/lms.js';
import { call, play, usePages } from '../support/pages.js';
import { FIVE_SUMS, playSums } from '../support/sums.js';

const pages = usePages();
const homework = (format, more) => ({ ...FIVE_SUMS, format, passMark: 70, retry: true, ...more });

for (const [format, words] of Object.entries(WORDS)) {
  const order = homework(format);
  const statusOf = (kept) => [kept[words.completion], kept['cmi.success_status']].join(' ').trim();
  const [open, passed] =
    format === 'scorm12' ? ['incomplete', 'passed'] : ['incomplete failed', 'completed passed'];

  describe(`a ${format} homework`, () => {
    it('survives Preview, a miss and coming back in Moodle, and ends with the best score', async () => {
      const moodle = { system: 'moodle' };
      const preview = await visit(pages, order, {}, { ...moodle, isPreview: true });
      assert.match(await preview.note(), /only a preview/);

      const first = await visit(pages, order, await preview.leave(), moodle);
      assert.deepEqual([await first.note(), await first.goal()], ['', 'Pass mark: 70%.']);
      await playSums(first.game, { misses: 2 });
      await first.frame.getByText('You need 70% to pass. Try a new game.').waitFor();
      assert.doesNotMatch(await first.game.locator('[part=card]').innerText(), /You won/);
      const missed = await first.leave();
      assert.deepEqual([missed.grade, statusOf(missed)], [60, open]);

      const second = await visit(pages, order, missed, moodle);
      assert.equal(await second.goal(), 'Pass mark: 70%. Your best: 60%.');
      await call(second.game, 'newGame');
      await playSums(second.game, { misses: 1 });
      await second.game.getByText('You have passed.').waitFor();
      await call(second.game, 'newGame');
      await playSums(second.game, { misses: 5 });
      const kept = await second.leave();
      assert.deepEqual([kept.grade, statusOf(kept), kept.isTickedOff], [80, passed, true]);

      const review = await visit(pages, order, kept, moodle);
      assert.match(await review.note(), /Start a new attempt/);
      assert.equal(await review.frame.locator('.verdict').textContent(), 'You have passed.');
      assert.deepEqual(await review.leave(), kept);
    });

    it('never writes a worse standing where none can be read back, as in Open edX', async () => {
      const edx = { system: 'edx' };
      const noRetry = homework(format, { retry: false });
      const first = await visit(pages, noRetry, {}, edx);
      await playSums(first.game);
      const second = await visit(pages, noRetry, await first.leave(), edx);
      assert.equal(statusOf(await second.data()), passed);
      await call(second.game, 'newGame');
      await playSums(second.game, { misses: 5 });
      const kept = await second.leave();
      assert.deepEqual([kept.grade, statusOf(kept)], [100, passed]);
      const results = Object.keys(kept).filter((element) => element.endsWith('.result'));
      assert.equal(results.length, 10, 'The second game’s answers come after the first’s.');
    });

    it('reports each question once, in order, with its first answer', async () => {
      const attributes = { questions: '1 2; 10 20 = 22 | 3 4; 30 40 = 33' };
      const own = { tag: 'sum-levels', attributes, format };
      const first = await visit(pages, own);
      await playSums(first.game, { misses: 1, rounds: 1 });
      const second = await visit(pages, own, await first.leave());
      await playSums(second.game);
      const kept = await second.leave();
      const column = (field) => [0, 1, 2].map((row) => kept[`cmi.interactions.${row}.${field}`]);
      assert.deepEqual(column('result'), [words.miss, 'correct', undefined]);
      assert.match(column(format === 'scorm12' ? 'id' : 'description').join(), /22.*33/);
      assert.match(column(words.response)[0], /^1 \+ 10\b/);
      assert.match(column('correct_responses.0.pattern')[0], /^2 \+ 20\b/);
    });
  });
}

describe('a grade', () => {
  const order = homework('scorm12');

  it('that Moodle dropped is sent again at the next launch', async () => {
    const first = await visit(pages, order, {}, { system: 'moodle' });
    await first.page.evaluate(() => (window.isLosing = true));
    await playSums(first.game);
    await first.page.evaluate(() => (window.isLosing = false));
    const kept = await first.leave();
    assert.equal(kept.grade, undefined);

    const second = await visit(pages, order, kept, { system: 'moodle' });
    const { grade, isTickedOff } = await second.data();
    assert.deepEqual([grade, isTickedOff], [100, true]);
  });

  it('is held back while the device is offline, and sent when it is online again', async () => {
    const { page, frame, game, note, data } = await visit(pages, order, {}, { system: 'moodle' });
    const go = async (type) => {
      await page.evaluate((isLosing) => (window.isLosing = isLosing), type === 'offline');
      await frame.evaluate((type) => window.dispatchEvent(new Event(type)), type);
    };
    await go('offline');
    await playSums(game);
    assert.match(await note(), /Keep this page open/);
    await go('online');
    assert.deepEqual([await note(), (await data()).grade], ['', 100]);
  });

  it('is recorded where the optional elements are refused, as in Chamilo', async () => {
    const chamilo = homework('scorm2004');
    const { game, note, leave } = await visit(pages, chamilo, {}, { system: 'chamilo' });
    await play(game, { type: 'start' });
    await playSums(game, { misses: 1 });
    assert.equal(await note(), '');
    const kept = await leave();
    assert.deepEqual([kept['cmi.score.scaled'], kept['cmi.success_status']], ['0.8', 'passed']);
  });
});
