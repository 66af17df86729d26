// The conversation with an LMS, which each version of SCORM has in its own words.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { launch, openLms, upload, visit, WORDS } from '../support/lms.js';
import { addOneAndOne, gameIn, ONE_AND_ONE, play, stateOf, usePages } from '../support/pages.js';
import { playSums } from '../support/sums.js';

const pages = usePages();
const NOT_RECORDED = /^This game is not being recorded\. \w/;
const START = { type: 'start' };
const pick = (level, index) => ({ type: 'pick', level, index });
const MISS = [START, pick(0, 1), pick(1, 1), { type: 'check' }, { type: 'oops' }];
const HIT = [pick(0, 0), pick(1, 0), { type: 'check' }];

const sums = (format, more) => ({ tag: 'sum-levels', attributes: ONE_AND_ONE, format, ...more });

for (const [format, words] of Object.entries(WORDS)) {
  const raw = `${words.core}.score.raw`;

  describe(`a ${format} package`, () => {
    it('is incomplete and suspended from launch, with no score', async () => {
      const { data, leave, note } = await visit(pages, sums(format, { passMark: 50 }));
      const atLaunch = await data();
      assert.equal(atLaunch[words.completion], 'incomplete');
      assert.equal(atLaunch[`${words.core}.exit`], 'suspend');
      assert.equal(await note(), '');
      assert.deepEqual(await leave(), { [words.completion]: 'incomplete' });
    });

    it('commits the score out of 100 as soon as the game ends, and stays complete', async () => {
      const first = await visit(pages, sums(format));
      await addOneAndOne(first.game);
      const data = await first.data();
      const score = (part) => data[`${words.core}.score.${part}`];
      assert.deepEqual(['min', 'raw', 'max'].map(score), ['0', '100', '100']);
      assert.equal(score('scaled'), format === 'scorm2004' ? '1' : undefined);
      assert.equal(data[words.completion], 'completed');
      assert.equal(data['cmi.success_status'], undefined);

      const kept = await first.leave();
      const second = await visit(pages, sums(format), kept);
      assert.equal((await stateOf(second.game)).phase, 'right');
      assert.equal((await second.leave())[words.completion], 'completed');
    });

    it('fails a score below the pass mark, in its own vocabulary', async () => {
      const { game, log, leave } = await visit(pages, sums(format, { passMark: 50 }));
      await play(game, ...MISS, ...HIT);
      const row = (await log()).filter(({ args }) => args[0].startsWith('cmi.interactions.0.'));
      assert.equal(row[0].args[0], 'cmi.interactions.0.id');
      const kept = await leave();
      assert.equal(kept[raw], '0');
      assert.equal(kept[words.success], 'failed');
      assert.equal(kept['cmi.interactions.0.result'], words.miss);
      assert.equal(kept['cmi.completion_status'], format === 'scorm2004' ? 'completed' : undefined);
    });

    it('commits during play, and resumes on another device after a crash', async () => {
      const order = { tag: 'sudoku-board', attributes: { 'storage-key': 'shared' }, format };
      const first = await visit(pages, order);
      await play(first.game, { type: 'hint' }, { type: 'fill-notes' });
      await first.page.waitForFunction(() => window.log.at(-1).kind === 'commit');
      const [state, kept] = [await stateOf(first.game), await first.data()];
      assert.equal(await first.page.evaluate(() => localStorage.length), 0);

      const second = await visit(pages, order, { 'cmi.suspend_data': kept['cmi.suspend_data'] });
      assert.deepEqual(await stateOf(second.game), state);
      await second.leave();
    });

    it('never lowers a score or takes back a pass that the LMS holds', async () => {
      const held = { [words.completion]: 'completed', [words.success]: 'passed', [raw]: '80' };
      const { game, leave } = await visit(pages, sums(format, { passMark: 50 }), held);
      await play(game, ...MISS, ...HIT);
      const kept = await leave();
      assert.deepEqual([kept[raw], kept[words.success]], ['80', 'passed']);
    });

    it('reports the time spent', async () => {
      const tab = await pages.openApart();
      await tab.clock.install({ time: 0 });
      await tab.clock.pauseAt(3_600_000);
      const { page, frame, data } = await visit(pages, sums(format), {}, { tab });
      await page.clock.runFor(65_123);
      await frame.goto('about:blank');
      const expected = format === 'scorm12' ? '00:01:05' : 'PT65.12S';
      assert.equal((await data())[`${words.core}.session_time`], expected);
    });

    const modes = [
      [words.mode, 'review'],
      [words.mode, 'browse'],
      [`${words.core}.credit`, 'no-credit'],
    ];
    for (const [element, value] of modes) {
      it(`writes no grade in ${value} mode, says so, and offers to copy the result`, async () => {
        const { frame, game, note, leave } = await visit(pages, sums(format), { [element]: value });
        await playSums(game);
        assert.match(await note(), NOT_RECORDED);
        await frame.getByRole('button', { name: 'Copy result' }).waitFor();
        const isBrowsed = value === 'browse' && format === 'scorm12';
        const status = isBrowsed && { [words.completion]: 'browsed' };
        assert.deepEqual(await leave(), { [element]: value, ...status });
      });
    }
  });
}

describe('a package and its LMS', () => {
  const order = sums('scorm12');
  const status = (page) => page.evaluate(() => window.stored['cmi.core.lesson_status']);

  it('takes an empty mode as normal', async () => {
    const blankMode = (page) =>
      page.evaluate(() => {
        const get = window.API.LMSGetValue.bind(window.API);
        window.API.LMSGetValue = (name) => (/mode|credit/.test(name) ? '' : get(name));
      });
    const { game, leave } = await visit(pages, order, {}, { prepare: blankMode });
    await play(game, START, ...HIT);
    assert.equal((await leave())['cmi.core.score.raw'], '100');
  });

  it('finds the LMS above a frame of another origin', async () => {
    const page = await openLms(pages, 'scorm12');
    pages.serve('/between.html', '<!doctype html><body>');
    const between = await launch(page, pages.url('/between.html', 'localhost'));
    await gameIn(await launch(between, pages.url(await upload(pages, order))));
    assert.equal(await status(page), 'incomplete');
  });

  it('finds the LMS that opened its window', async () => {
    const page = await openLms(pages, 'scorm12');
    const opened = page.waitForEvent('popup');
    await page.evaluate((url) => void window.open(url), await upload(pages, order));
    const popup = await opened;
    await popup.waitForLoadState();
    assert.equal(await status(page), 'incomplete');
    await popup.close();
  });

  it('plays with no LMS, says so in the pupil’s language, and offers to hand in', async () => {
    const page = await pages.open();
    const url = await upload(pages, { ...order, attributes: { ...ONE_AND_ONE, lang: 'fr' } });
    await page.goto(
      pages.serve('/boxed.html', `<iframe sandbox="allow-scripts" height="666" src="${url}">`),
    );
    const frame = page.frameLocator('iframe');
    await addOneAndOne(await gameIn(frame));
    await frame.getByText('Cette partie n’est pas enregistrée.').waitFor();
    await frame.getByLabel('Votre nom').waitFor();
  });

  it('plays on when the LMS refuses to start', async () => {
    const refuse = (page) => page.evaluate(() => window.broken.push('start'));
    const { game, note, log } = await visit(pages, order, {}, { prepare: refuse });
    await play(game, START, ...HIT);
    assert.match(await note(), NOT_RECORDED);
    assert.deepEqual(await log(), []);
  });

  it('warns while the LMS refuses data, and tries again by itself within ten seconds', async () => {
    const tab = await pages.openApart();
    await tab.clock.install();
    const { frame, game, note, data } = await visit(pages, order, {}, { tab });
    await tab.evaluate(() => window.broken.push('set', 'commit'));
    await play(game, START, ...HIT);
    assert.match(await note(), /not being recorded\. Keep this page open/);
    await frame.getByRole('button', { name: 'Copy result' }).waitFor();

    await tab.clock.runFor(30_000);
    await tab.evaluate(() => (window.broken = []));
    await tab.clock.runFor(10_000);
    assert.equal(await note(), '');
    assert.equal((await data())['cmi.core.score.raw'], '100');
    assert.equal(await frame.locator('.hand-in').count(), 0);
  });

  it('goes on in a session that is already open', async () => {
    const prepare = (page) => page.evaluate(() => window.API.LMSInitialize(''));
    const { game, note, data } = await visit(pages, order, {}, { prepare });
    await play(game, START, ...HIT);
    assert.equal(await note(), '');
    assert.equal((await data())['cmi.core.score.raw'], '100');
  });

  it('finishes once, and writes nothing if the page comes back to life', async () => {
    const { frame, game, note, leave } = await visit(pages, order);
    const isPrompted = await frame.evaluate(() => {
      window.dispatchEvent(new Event('pagehide'));
      return !window.dispatchEvent(new Event('beforeunload', { cancelable: true }));
    });
    assert.equal(isPrompted, false);
    await play(game, START, ...HIT);
    assert.match(await note(), NOT_RECORDED);
    assert.deepEqual(await leave(), { 'cmi.core.lesson_status': 'incomplete' });
  });
});
