// Plays each game by real keys, and asserts what a real screen reader speaks.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, test } from 'node:test';
import { runnerImport } from 'vite';
import { TAGS } from '../../scripts/lib/tags.js';
import { startOrca } from '../support/orca.js';

let orca;
before(async () => (orca = await startOrca()));
after(() => orca?.stop());

const countOf = (pattern, words) => words.match(new RegExp(pattern, 'g'))?.length ?? 0;

/** Opens a page with one game, and tabs to where its first move is made. */
async function enter(tag, attributes) {
  const { page } = orca;
  const written = Object.entries(attributes).map(([name, text]) => `${name}="${text}"`);
  await page.goto('about:blank');
  await page.setContent(`<!doctype html><html lang="en"><title>Game</title>
    <button autofocus>Before</button><${tag} ${written.join(' ')}></${tag}>
    <script>${readFileSync(`dist/standalone/${tag}.js`, 'utf8')}</script>`);
  await orca.listen(/Before/);
  return tabTo(page.locator('.next:not(:disabled)').first());
}

/** Returns what was said on the way. */
async function tabTo(control, key = 'Tab') {
  let words = '';
  for (
    let presses = 0;
    !(await control.evaluate((element) => element.matches(':focus')));
    presses++
  ) {
    assert.ok(presses < 30, `${key} never reaches ${control}.`);
    words += ` ${await say([key], /\w/)}`;
  }
  return words;
}

function say(keys, expected) {
  orca.press(...keys);
  return orca.listen(expected);
}

const buttonNamed = (name) => orca.page.getByRole('button', { name, exact: true }).first();

for (const tag of TAGS) {
  // The conformance suite's short game, with the keys of each move and what it should say.
  const { module } = await runnerImport(`./test/games/${tag}/conformance.ts`, {
    logLevel: 'silent',
  });
  const { short, turns } = module.facts;

  test(`<${tag}> is finished by keys, with each move and the ending spoken once`, async () => {
    await enter(tag, short);
    for (const { keys, says } of turns) {
      const words = await say(keys, says);
      assert.equal(countOf(says, words), 1, words);
    }
    assert.equal(await orca.page.locator(tag).evaluate((game) => game.result?.success), true);
  });
}

describe('a sudoku', () => {
  const PUZZLE = { puzzle: '0234301221434320' };

  test('tells a given from an entry', async () => {
    assert.match(await enter('sudoku-board', PUZZLE), /empty, row 1, column 1/);
    await say(['1'], /1 in row 1/);
    await say(['ArrowRight'], /2, given, row 1, column 2/);
    assert.doesNotMatch(await say(['ArrowLeft'], /1, row 1, column 1/), /given/);
  });

  test('speaks its question and its rules, and no old status when they close', async () => {
    await enter('sudoku-board', PUZZLE);
    await say(['1'], /1 in row 1/);
    for (const [name, key, content] of [
      ['How to play', 'shift+Tab', /Fill the grid/],
      ['New game', 'shift+Tab', /New game dialog.*will be lost.*Keep playing/],
    ]) {
      await tabTo(buttonNamed(name), key);
      await say(['Enter'], content);
      assert.doesNotMatch(await say(['Escape'], new RegExp(name)), /1 in row 1/);
    }
  });
});

describe('an activity is finished by keys, and each step is spoken once:', () => {
  /** Each step is the keys to press, and then all that must be heard. */
  async function walk(...steps) {
    for (const [keys, ...expected] of steps) {
      let words = await say(keys, expected[0]);
      for (const pattern of expected) {
        if (!pattern.test(words)) words += ` ${await orca.listen(pattern)}`;
        assert.equal(countOf(pattern, words), 1, `${pattern} in: ${words}`);
      }
    }
  }

  const scoreOf = (tag) => orca.page.locator(tag).evaluate((game) => game.result?.score);

  test('proofs in Avoid Primes', async () => {
    await enter('avoid-primes', { prove: '', positions: '85 52', dice: '6 0, 1 0, 3 5' });
    await walk(
      [['Enter'], /Is 91 prime\?/, /A factor of 91/],
      [['1', '3', 'Enter'], /Yes! 91 = 13 (×|times) 7/],
      [['*'], /Red to roll/],
      [['Enter'], /Is 53 prime\?/],
      [['Tab'], /Prime push button/],
      [['Enter'], /Yes! 53 is prime/],
      [['*'], /Green to roll/],
      [['Enter'], /Is 93 prime\?/],
      [['7', 'Enter'], /7 is not a factor of 93/],
      [['*'], /Green wins/, /Score: 67/],
    );
  });

  test('a fair Color Race', async () => {
    const words = await enter('color-race', { fair: '', starts: '16 0 1 12' });
    assert.match(words, /Green.s start.*4 from home/);
    await walk([['ArrowRight'], /3 from home/]);
    assert.match(await tabTo(buttonNamed('Run 10,000')), /Yellow.s rule.*the nearer way/);
    await walk(
      [['Enter'], /That looks fair/, /Blue 2\d\.\d/],
      [['Tab'], /Check/],
      [['Enter'], /A fair race!/],
    );
    assert.equal(await scoreOf('color-race'), 1);
  });

  test('typed results in Sum Levels', async () => {
    await enter('sum-levels', { ask: 'result', questions: '7 x 8\n6 + 3' });
    await walk(
      [['Enter'], /7 (×|times) 8/],
      [['5', '4', 'Enter'], /It is 56/],
      [['5', '6', 'Enter'], /6 (\+|plus) 3/, /Right!/],
      [['9', 'Enter'], /Score: 50/],
    );
  });

  test('adaptive Sum Levels', async () => {
    await enter('sum-levels', { ask: 'result', adaptive: '', rounds: '2' });
    const answer = async () => [
      ...(await orca.page.locator('sum-levels').evaluate((game) => `${game.state.target}`)),
      'Enter',
    ];
    await walk([['Enter'], /Type the answer/]);
    await walk([await answer(), /Right!/]);
    await walk([await answer(), /Score: 100/]);
  });

  test('a program for Snake', async () => {
    await enter('snake-game', { program: '', map: 'E.o/..o' });
    await walk(
      [['3'], /Lay tiles inside it/],
      [['f'], /Forward\./],
      [['Enter'], /Crash! Tile 2 ran the snake into a wall/],
      [['-', 'End', 'r', 'f'], /Turn right\./],
      [['Enter'], /All eaten/],
      [['Enter'], /Score: 100/],
    );
    assert.equal(await scoreOf('snake-game'), 1);
  });
});
