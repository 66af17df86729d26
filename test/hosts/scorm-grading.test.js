// What counts towards a grade, and what is remembered between visits. Both versions share this.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { createMatch } from '../../dist/engine.js';
import { solve } from '../../dist/games/sudoku-board/rules.js';
import { SCENES } from '../../scripts/lib/scenes.js';
import { visit } from '../support/lms.js';
import { call, play, stateOf, usePages } from '../support/pages.js';

const pages = usePages();
const RAW = 'cmi.core.score.raw';
const STATUS = 'cmi.core.lesson_status';
const STEP = { type: 'step' };
const turn = (direction) => ({ type: 'turn', direction });
const order = (tag, attributes, more) => ({ tag, attributes, format: 'scorm12', ...more });
const grade = (data) => [data[RAW], data[STATUS]];

/** One apple wins. It is a step to the east, and the wall is a step to the north. */
const SNAKE = { snake: '0,0', apple: '1,0', goal: '1', walls: 'solid', seed: 'a' };
const STEPWISE = { ...SNAKE, stepwise: 'on', rules: 'arcade' };
const [WIN, CRASH] = [turn('east'), turn('north')];

/** Each has eight blanks. */
const PUZZLES = ['1030040221000021', '0204301001404020'];

async function fillIn(game) {
  const { givens } = await stateOf(game);
  const moves = solve(givens).map((value, cell) => ({ type: 'set', cell, value }));
  await play(game, ...moves.filter(({ cell }) => !givens[cell]));
}

describe('a package’s grade', () => {
  it('counts only a deal’s first finish, on this visit and the next', async () => {
    const snake = order('snake-game', STEPWISE, { passMark: 100 });
    const first = await visit(pages, snake);
    await play(first.game, CRASH);
    await call(first.game, 'restart');
    assert.match(await first.note(), /Only a new game counts/);
    await play(first.game, WIN);
    await call(first.game, 'restart');
    const kept = await first.leave();
    assert.deepEqual(grade(kept), ['0', 'failed']);

    const second = await visit(pages, snake, kept);
    assert.match(await second.note(), /Only a new game counts/);
    await play(second.game, WIN);
    assert.deepEqual(grade(await second.data()), ['0', 'failed']);
    await call(second.game, 'newGame');
    assert.equal(await second.note(), '');
    await play(second.game, WIN);
    assert.deepEqual(grade(await second.leave()), ['100', 'passed']);
  });

  it('keeps the best score, even if the LMS gives back nothing but the suspended data', async () => {
    const snake = order('snake-game', STEPWISE);
    const first = await visit(pages, snake);
    await play(first.game, WIN);
    await call(first.game, 'newGame');
    await play(first.game, CRASH);
    const kept = await first.leave();
    assert.deepEqual(grade(kept), ['100', 'completed']);

    const second = await visit(pages, snake, { 'cmi.suspend_data': kept['cmi.suspend_data'] });
    await call(second.game, 'newGame');
    await play(second.game, CRASH);
    assert.equal((await second.leave())[RAW], '100');
  });

  it('cannot be washed clean by going round a list of puzzles between visits', async () => {
    const sudoku = order('sudoku-board', { puzzle: PUZZLES.join('\n') });
    const first = await visit(pages, sudoku);
    await play(first.game, { type: 'hint' });
    await call(first.game, 'newGame');

    const second = await visit(pages, sudoku, await first.leave());
    assert.equal((await stateOf(second.game)).givens.join(''), PUZZLES[1]);
    await call(second.game, 'newGame');
    await fillIn(second.game);
    assert.deepEqual(grade(await second.leave()), ['87.5', 'completed']);
  });

  it('says beforehand when there is only one puzzle, and never asks for a new game', async () => {
    const one = order('sudoku-board', { puzzle: PUZZLES[0] }, { passMark: 70, retry: true });
    const { frame, game, goal, note } = await visit(pages, one);
    assert.match(await goal(), /only this one game\. Points that you lose stay lost/);
    await play(game, { type: 'solve' });
    assert.match(await frame.locator('.verdict').textContent(), /Ask your teacher/);
    await call(game, 'restart');
    assert.match(await note(), /playing it again cannot raise your score/);
  });

  it('is not earned by a puzzle that the teacher did not set', async () => {
    const { game, note, leave } = await visit(pages, order('sudoku-board', { size: '4' }));
    const own = createMatch('sudoku-board', { puzzle: PUZZLES[0] }).save();
    await game.evaluate((element, record) => element.load(record), own);
    await fillIn(game);
    assert.match(await note(), /not the game that your teacher set/);
    assert.deepEqual(grade(await leave()), [undefined, 'incomplete']);
  });

  it('needs success to complete when there is no pass mark', async () => {
    const { game, leave } = await visit(pages, order('sudoku-board', { size: '4' }));
    await play(game, { type: 'solve' });
    assert.deepEqual(grade(await leave()), ['0', 'incomplete']);
  });

  it('completes Avoid Primes even when the computer wins', async () => {
    const attributes = { opponent: 'perfect', positions: '0 99', dice: '1 0, 1 0' };
    const { game, page, leave } = await visit(pages, order('avoid-primes', attributes));
    await play(game, { type: 'roll' }, { type: 'operate', operator: 'sum' });
    await game.locator('[part=card]').waitFor();
    assert.equal(await game.evaluate(({ result }) => result.success), false);
    assert.equal(await page.evaluate(() => window.stored['cmi.core.lesson_status']), 'completed');
    await leave();
  });

  it('completes Color Race with no score', async () => {
    const { game, leave } = await visit(pages, order('color-race', {}));
    await game.evaluate(SCENES['color-race'].finish);
    assert.deepEqual(grade(await leave()), [undefined, 'completed']);
  });

  it('counts a classic run that was steered, and none that was not', async () => {
    const { game, data, leave } = await visit(
      pages,
      order('snake-game', { ...SNAKE, cols: '3', goal: '5' }),
    );
    await play(game, STEP, STEP, STEP);
    assert.ok(await game.evaluate(({ lastRecord }) => lastRecord));
    await game.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    assert.deepEqual(
      Object.keys(await data()).filter((name) => /score|suspend/.test(name)),
      [],
    );
    await play(game, CRASH, STEP, STEP);
    assert.deepEqual(grade(await leave()), ['20', 'incomplete']);
  });

  it('counts a win with no turn only if the player started it', async () => {
    const started = await visit(pages, order('snake-game', SNAKE));
    await play(started.game, STEP);
    assert.deepEqual(grade(await started.leave()), ['100', 'completed']);

    const unattended = await visit(pages, order('snake-game', { ...SNAKE, autostart: 'on' }));
    await play(unattended.game, STEP);
    assert.deepEqual(await unattended.leave(), { [STATUS]: 'incomplete' });
  });
});

describe('a package’s memory', () => {
  it('fits 4,096 characters however long the game, and resumes it exactly', async () => {
    const snake = order('snake-game', { stepwise: 'on', apple: '9,9', seed: 'a' });
    const match = createMatch('snake-game', snake.attributes);
    match.play(turn('east'));
    for (let i = 0; i < 3900; i++) match.play(STEP);
    // A record this long is whole by itself, but leaves no room for anything beside it.
    while (match.save().length < 4090) match.play(STEP);

    const first = await visit(pages, snake);
    assert.ok(await first.game.evaluate((game, record) => game.load(record), match.save()));
    await play(first.game, turn('south'));
    const state = await stateOf(first.game);
    const second = await visit(pages, snake, await first.leave());
    assert.deepEqual(await stateOf(second.game), state);
  });

  it('gives way to the teacher’s new settings, and keeps the score', async () => {
    const first = await visit(pages, order('snake-game', STEPWISE));
    await play(first.game, WIN);
    const changed = order('snake-game', { ...STEPWISE, goal: '9' });
    const second = await visit(pages, changed, await first.leave());
    assert.equal((await stateOf(second.game)).settings.goal, 9);
    assert.equal(await second.note(), 'Your earlier game could not be continued.');
    await play(second.game, CRASH);
    assert.deepEqual(grade(await second.leave()), ['100', 'completed']);
  });

  it('begins afresh, and says so, if it is damaged', async () => {
    const damaged = { 'cmi.suspend_data': '{"not":"ours"}' };
    const { game, note } = await visit(pages, order('snake-game', STEPWISE), damaged);
    assert.equal(await note(), 'Your earlier game could not be continued.');
    await play(game, turn('south'));
    assert.equal(await note(), '');
  });

  it('resumes a variant, and grades it', async () => {
    const killer = order('sudoku-board', { variant: 'killer', size: '6' });
    const first = await visit(pages, killer);
    await play(first.game, { type: 'fill-notes' });
    const state = await stateOf(first.game);
    assert.ok(state.cages.length);
    const second = await visit(pages, killer, await first.leave());
    assert.deepEqual(await stateOf(second.game), state);
    const moves = solve(state).map((value, cell) => ({ type: 'set', cell, value }));
    await play(second.game, ...moves.filter(({ cell }) => !state.givens[cell]));
    assert.deepEqual(grade(await second.leave()), ['100', 'completed']);
  });

  it('opens what earlier versions kept, whole', async () => {
    const tab = await pages.openApart();
    for (const file of ['suspended-data.json', 'suspended-data-2.json', 'suspended-data-3.json']) {
      const fixtures = JSON.parse(readFileSync(new URL(`../fixtures/${file}`, import.meta.url)));
      for (const { note, order, opened, kept, state, result } of fixtures) {
        await tab.clock.setFixedTime(opened);
        const { game, note: notice } = await visit(pages, order, kept, { tab });
        const found = await game.evaluate(({ state, result }) => ({ state, result }));
        assert.equal(await notice(), '', note);
        // Later versions may add fields.
        assert.deepEqual(found.state, { ...found.state, ...state }, note);
        assert.deepEqual(found.result, result && { ...found.result, ...result }, note);
      }
    }
  });
});

describe('a package of a daily game', () => {
  const daily = order('sudoku-board', { size: '4', seed: 'daily' });
  const NOTES = { type: 'fill-notes' };

  /** Visits in one tab, each at its own time and with what the last one left. */
  async function visitor(order) {
    const tab = await pages.openApart();
    let last;
    return async (time) => {
      const kept = await last?.leave();
      await tab.clock.setFixedTime(time);
      last = await visit(pages, order, kept, { tab });
      await last.game.evaluate((element) => element.ready);
      return last;
    };
  }

  it('goes on past midnight, and after six hours deals today’s and keeps the old one', async () => {
    const visitAt = await visitor(daily);
    const evening = await visitAt('2030-01-01T23:50');
    await play(evening.game, NOTES);
    const begun = await stateOf(evening.game);
    assert.deepEqual(await stateOf((await visitAt('2030-01-02T05:45')).game), begun);

    const morning = await visitAt('2030-01-02T05:55');
    assert.notDeepEqual((await stateOf(morning.game)).givens, begun.givens);
    assert.equal(await morning.note(), '');
    await fillIn(morning.game);

    const noon = await visitAt('2030-01-02T12:00');
    assert.equal((await noon.data())[RAW], '100');
    await noon.game
      .getByRole('button', { name: /January 1/ })
      .first()
      .click();
    assert.deepEqual(await stateOf(noon.game), begun);
  });

  it('never moves on from the author’s own puzzle', async () => {
    const visitAt = await visitor(order('sudoku-board', { puzzle: PUZZLES[0], seed: 'daily' }));
    const { game } = await visitAt('2030-01-01T12:00');
    await play(game, NOTES);
    const begun = await stateOf(game);
    assert.deepEqual(await stateOf((await visitAt('2030-01-09T12:00')).game), begun);
  });
});

describe('a package’s page', () => {
  for (const tag of Object.keys(SCENES)) {
    it(`has no picker in ${tag}, and fits a phone’s frame with its notice`, async () => {
      const review = { 'cmi.core.lesson_mode': 'review' };
      const { game, frame, note } = await visit(pages, order(tag, { lang: 'fa' }), review);
      assert.equal(await game.locator('[part=picker]').count(), 0);
      assert.match(await note(), /^این بازی ثبت نمی‌شود\./);
      const notice = await frame.locator('main > .note').boundingBox();
      assert.ok(notice.y + notice.height <= (await game.boundingBox()).y, 'It is above the game.');
      const size = ({ scrollWidth, scrollHeight }) => [scrollWidth, scrollHeight];
      assert.deepEqual(await frame.locator('html').evaluate(size), [352, 666]);
    });
  }
});
