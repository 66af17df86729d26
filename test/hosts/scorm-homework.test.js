// What a teacher can defend: previews, second tries, each step's score, and practice over days.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { activityIn, launch, openLms, upload, visit, WORDS } from '../support/lms.js';
import { call, play, stateOf, usePages } from '../support/pages.js';
import { FACTS, playFacts, playSums } from '../support/sums.js';

const pages = usePages();
const MOODLE = { system: 'moodle' };
const OWN_ROUNDS = { questions: '1 2; 10 20 = 22 | 3 4; 30 40 = 33' };
const lessonOf = (lesson, more) => ({ tag: 'game-lesson', attributes: {}, lesson, ...more });

/** One field of every interaction or objective. */
const column = (kept, list, field) =>
  Object.keys(kept)
    .filter((element) => RegExp(`^cmi\\.${list}\\.\\d+\\.${field}$`).test(element))
    .map((element) => kept[element]);

describe('a preview', () => {
  const puzzle = '0234301221434320';
  const order = { tag: 'sudoku-board', attributes: { puzzle }, format: 'scorm12' };
  const givensOf = async ({ game }) => (await stateOf(game)).givens.join('');

  it('shows neither the teacher’s puzzle nor the work begun on it, and changes nothing', async () => {
    const first = await visit(pages, order, {}, MOODLE);
    await play(first.game, { type: 'fill-notes' });
    const begun = await first.leave();
    const preview = await visit(pages, order, begun, { ...MOODLE, isPreview: true });
    assert.notEqual(await givensOf(preview), puzzle);
    await play(preview.game, { type: 'solve' });
    assert.deepEqual(await preview.leave(), begun);
  });

  it('shows nothing before the script that deals something else has run', async () => {
    const address = await upload(pages, order);
    pages.serve(address.replace('index.html', 'scorm.js'), '');
    const page = await openLms(pages, order.format, {}, { isPreview: true });
    assert.equal(await (await activityIn(await launch(page, address))).isVisible(), false);
  });
});

describe('a second try at the teacher’s own rounds', () => {
  it('is graded afresh with retry, and is reported after the first answers', async () => {
    const order = { tag: 'sum-levels', attributes: OWN_ROUNDS, format: 'scorm12' };
    const homework = { ...order, passMark: 70, retry: true };
    const first = await visit(pages, homework, {}, MOODLE);
    await playSums(first.game, { misses: 1 });
    await first.game.getByText('Try a new game.').waitFor();
    await call(first.game, 'restart');
    const second = await visit(pages, homework, await first.leave(), MOODLE);
    await call(second.game, 'newGame');
    await playSums(second.game);
    const kept = await second.leave();
    assert.deepEqual([kept.grade, kept['cmi.core.lesson_status']], [100, 'passed']);
    const places = column(kept, 'interactions', 'id').map((id) => id.split(':')[0]);
    assert.deepEqual(places, ['1', '2', '1-try2', '2-try2']);
    assert.equal(column(kept, 'interactions', 'result').join(), 'wrong,correct,correct,correct');

    const once = await visit(pages, { ...homework, retry: false }, {}, MOODLE);
    await playSums(once.game, { misses: 1 });
    await once.game.getByText('Ask your teacher what to do next.').waitFor();
  });
});

for (const [format, words] of Object.entries(WORDS)) {
  describe(`a lesson in ${format}`, () => {
    it('sends each step’s best score as an objective, and a later try’s answers', async () => {
      const steps = [
        { text: 'Read.' },
        { game: 'sum-levels', attributes: OWN_ROUNDS, minimum: 60 },
        { game: 'sudoku-board', attributes: { size: '4' }, weight: 0 },
      ];
      const order = lessonOf({ passMark: 50, steps }, { format });
      const verdicts = format === 'scorm12' ? 'status' : 'success_status';
      const first = await visit(pages, order, {}, MOODLE);
      await playSums(first.frame.locator('sum-levels'), { misses: 1 });
      await first.frame.locator('sudoku-board').evaluate((game) => game.play({ type: 'solve' }));
      const missed = await first.leave();
      assert.deepEqual([missed.grade, missed[words.completion]], [50, 'incomplete']);
      assert.deepEqual(column(missed, 'objectives', 'score.raw'), ['50', '0']);
      assert.equal(column(missed, 'objectives', verdicts)[0], 'failed');

      const second = await visit(pages, order, missed, MOODLE);
      for (const misses of [0, 2]) {
        await call(second.frame.locator('sum-levels'), 'newGame');
        await playSums(second.frame.locator('sum-levels'), { misses });
      }
      const kept = await second.leave();
      assert.deepEqual([kept.grade, kept[words.success]], [100, 'passed']);
      assert.equal(
        column(kept, 'objectives', 'id').join(),
        'step-2-sum-levels,step-3-sudoku-board',
      );
      assert.deepEqual(column(kept, 'objectives', 'score.raw'), ['100', '0']);
      assert.equal(column(kept, 'objectives', verdicts)[0], 'passed');
      const results = column(kept, 'interactions', 'result');
      assert.equal(
        results.map((result) => (result === words.miss ? '-' : '+')).join(''),
        '-+-++--',
      );
    });
  });
}

describe('an adaptive package', () => {
  const asked = { format: 'scorm12', days: 2 };
  const steps = [{ game: FACTS.tag, attributes: FACTS.attributes }, { text: 'Well done.' }];
  const ORDERS = [
    { ...FACTS, ...asked, passMark: 70, retry: true },
    lessonOf({ passMark: 70, steps }, asked),
  ];
  for (const order of ORDERS) {
    it(`of ${order.tag} remembers, and stays open until a game is finished on each day`, async () => {
      const tab = await pages.openApart();
      const open = async (day, kept) => {
        await tab.clock.setFixedTime(`2030-03-${day}T10:00`);
        const opened = await visit(pages, order, kept, { ...MOODLE, tab });
        return { ...opened, sums: opened.frame.locator('sum-levels') };
      };
      const standingIn = (kept) => [kept.grade, kept['cmi.core.lesson_status']];
      const factsOf = ({ sums }) => sums.evaluate(({ facts }) => facts);

      const first = await open(11, {});
      await playFacts(first.sums);
      await call(first.sums, 'newGame');
      await playFacts(first.sums);
      await first.frame.getByText('Come back on another day').waitFor();
      await first.game.evaluate((element) => element.goTo?.(1));
      const known = await factsOf(first);
      const afterOne = await first.leave();
      assert.deepEqual(standingIn(afterOne), [100, 'incomplete']);

      const second = await open(12, afterOne);
      assert.deepEqual(await factsOf(second), known);
      await second.sums.getByRole('button', { name: 'Start' }).waitFor();
      await playFacts(second.sums, { rounds: 1 });
      assert.match(await second.goal(), /Days of practice: 1 of 2/);
      const afterAnswer = await second.leave();
      assert.deepEqual(standingIn(afterAnswer), [100, 'incomplete']);

      const third = await open(13, afterAnswer);
      await playFacts(third.sums, { misses: 4 });
      const kept = await third.leave();
      assert.deepEqual([...standingIn(kept), kept.isTickedOff], [100, 'passed', true]);
    });
  }
});
