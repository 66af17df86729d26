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
