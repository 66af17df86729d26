import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { readAttributes } from '../../../src/kit/kernel/author-settings.js';
import { beginMatch, dealing } from '../../../src/kit/kernel/deal.js';
import { openMatch } from '../../../src/kit/kernel/match.js';
import { attempt, Problem } from '../../../src/kit/kernel/problem.js';
import { needsOfRecord } from '../../../src/kit/kernel/record.js';
import { finish } from '../../../src/kit/kernel/work.js';
import { sudokuBoard } from '../../../src/games/sudoku-board/game.js';
import * as lazy from '../../../src/games/sudoku-board/lazy.js';
import { generatePuzzle } from '../../../src/games/sudoku-board/rules.js';
import { mount } from '../../support/browser/stage.js';
import { CLASSIC, rowsOf, seeded, toGrid } from './puzzles.js';

const HARD = '910000000050970003004100090690000000507030809000000076060005300800017050000000087';
const RULES = Object.values(lazy);

/** Runs a task as the loader would: with no lazy code but what is named. */
function withOnly(needs, task) {
  const modules = RULES.map(({ module }) => module);
  for (const code of RULES) if (!needs.includes(code)) code.module = undefined;
  try {
    return task();
  } finally {
    RULES.forEach((code, i) => (code.module = modules[i]));
  }
}

const deal = (attributes) =>
  finish(dealing(sudokuBoard, readAttributes(sudokuBoard, attributes).settings, 7, 0));

/** Follows hints to the end, and returns a record from the middle, with a hint in it. */
function playByHints(match) {
  let record;
  for (let turn = 0; !match.isOver; turn++) {
    match.play({ type: 'hint' });
    const { cell, value } = match.state.hint;
    if (turn < 3) record = match.save();
    match.play({ type: 'set', cell, value });
  }
  return record;
}

describe('the code that a sudoku says it needs', () => {
  const maybe = (...values) =>
    fc.oneof(fc.constantFrom(undefined, null, ''), fc.constantFrom(...values));

  it('is enough to read any attributes, play them by hints and open their record', () => {
    const killer = generatePuzzle({ variant: 'killer', size: 6, seed: 1 });
    const attributes = fc.record({
      variant: maybe('classic', 'classic', ' Classic', 'diagonal', 0),
      size: maybe('4', 6, '9', '۶'),
      difficulty: maybe('easy', 'hard', 'EXPERT', false),
      puzzle: maybe(
        ...[HARD, `${CLASSIC}\r\n${HARD}\n`, HARD.replaceAll('0', '.'), '0234301221434320'],
        ...[rowsOf(toGrid(HARD)), killer, '5'.repeat(16), ' ', 0, false],
      ),
    });
    const counts = new Set();
    const property = fc.property(attributes, (attributes) => {
      const needs = sudokuBoard.needs(attributes);
      const record = withOnly(needs, () => attempt(() => playByHints(deal(attributes))));
      if (record instanceof Problem) return;
      counts.add(needs.length);
      withOnly(needsOfRecord(sudokuBoard, record), () => {
        const match = openMatch(sudokuBoard, record);
        match.play({ type: 'set', ...match.state.hint });
        playByHints(match);
      });
    });
    fc.assert(property, { ...seeded(150), examples: [[{}], [{ puzzle: 0 }], [{ size: '6' }]] });
    expect([...counts]).to.have.members([0, 1, 3]);
  });

  it('is enough to refuse a record that passes a hard puzzle off as easy', () => {
    const { settings } = deal({});
    const record = beginMatch(sudokuBoard, settings, deal({ puzzle: HARD }).position).save();
    withOnly(needsOfRecord(sudokuBoard, record), () =>
      expect(() => openMatch(sudokuBoard, record)).to.throw(Problem, 'damaged'),
    );
  });
});

describe('a long list of sudokus', () => {
  const list = `${CLASSIC.replaceAll('0', '.')}\n${HARD}\n`.repeat(1000);

  it('is read after the task that sets it, and then plays as a short one does', async () => {
    const game = await mount('sudoku-board');
    game.puzzle = list;
    expect(game.state).to.equal(null);
    await game.ready;
    expect([game.state.givens.join(''), game.puzzle.split('\n').length]).to.eql([CLASSIC, 2000]);
    game.newGame();
    expect(game.state.givens.join('')).to.equal(HARD);
  });

  it('is refused with the number of its bad line', async () => {
    const game = await mount('sudoku-board', { puzzle: `${list}${CLASSIC}0` });
    expect(game.error).to.include('Line 2001 has 82 cells');
  });
});
