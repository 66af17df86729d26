// What counts towards a grade, and what is remembered between visits. Both versions share this.
import assert from 'node:assert/strict';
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
    assert.equal(await page.evaluate(() => window.API.cmi.core.lesson_status), 'completed');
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

  it('replaces yesterday’s daily game without a word', async () => {
    const daily = order('snake-game', { ...STEPWISE, seed: 'daily' });
    const tab = await pages.openApart();
    await tab.clock.setFixedTime('2030-01-01T12:00');
    const first = await visit(pages, daily, {}, { tab });
    await play(first.game, CRASH);
    const kept = await first.leave();
    await tab.clock.setFixedTime('2030-01-02T12:00');
    const second = await visit(pages, daily, kept, { tab });
    assert.equal(await second.note(), '');
    await play(second.game, WIN);
    assert.equal((await second.leave())[RAW], '100');
  });
});

describe('a package’s page', () => {
  for (const tag of Object.keys(SCENES)) {
    it(`has no picker in ${tag}, and fits a phone’s frame with its notice`, async () => {
      const review = { 'cmi.core.lesson_mode': 'review' };
      const { game, frame, note } = await visit(pages, order(tag, { lang: 'fa' }), review);
      assert.equal(await game.locator('[part=picker]').count(), 0);
      assert.equal(await note(), 'این بازی ثبت نمی‌شود.');
      const size = ({ scrollWidth, scrollHeight }) => [scrollWidth, scrollHeight];
      assert.deepEqual(await frame.locator('html').evaluate(size), [352, 666]);
    });
  }
});
