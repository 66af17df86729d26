import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { createMatch, loadMatch } from '../../../src/engine.js';
import { definition } from '../../../src/games/sum-levels/definition.js';
import { learning, levelsIn, withAnswer } from '../../../src/games/sum-levels/facts/knowledge.js';
import { FACTS } from '../../../src/games/sum-levels/facts/fact.js';
import { openMatch } from '../../../src/kit/kernel/match.js';
import { click as clickOn, press } from '../../support/browser/input.js';
import { control, find, part, status, textOf } from '../../support/browser/sight.js';
import { clock, heard, mount, play, reload } from '../../support/browser/stage.js';
import { holds, seeds } from '../../support/property.js';
import { exact, started, stepsAlong } from './paths.js';

const DAY_MS = 24 * 60 * 60 * 1000;
const TABLES = { ask: 'result', adaptive: '', operation: 'multiply' };

const answer = (value) => ({ type: 'answer', value: `${value}` });
const factOf = ({ state }) =>
  state.levels
    .flat()
    .sort((a, b) => a - b)
    .join('×');

function verdict(question, value) {
  const match = started({ ask: 'result', questions: question });
  return match.play(answer(value)) && match.state.phase;
}

/** Plays a game as a pupil who knows all but some facts, and lists the facts that it asked. */
function practise(game, unknown = []) {
  const asked = [];
  while (game.play({ type: 'start' }) || game.play({ type: 'next' })) {
    asked.push(factOf(game));
    if (unknown.includes(asked.at(-1))) game.play(answer(0));
    game.play(answer(game.state.target));
  }
  return asked;
}

describe('Sum Levels’ typed results', () => {
  it('take any equal form, but a whole result only as a whole number', () => {
    for (const value of ['0.5', '0,5', '.50', '2/4', '٠٫٥', '۱/۲'])
      expect(verdict('1/4 + 1/4', value), value).to.equal('right');
    expect(['7', ' 7 ', '56/8', '7.0', '8'].map((value) => verdict('56 ÷ 8', value))).to.eql([
      'right',
      'right',
      'wrong',
      'wrong',
      'wrong',
    ]);
    expect(verdict('3/4 + 3/4', '1 1/2')).to.equal('right');
    expect(verdict('2 - 5', '−3')).to.equal('right');
  });

  it('hold nothing against a pupil who typed no number', () => {
    for (const value of ['', '-', '1/0', 'seven'])
      expect(verdict('3 + 4', value), value).to.be.false;
  });

  it('ask one whole calculation, for every operation and kind', () => {
    const operations = fc.constantFrom('add', 'subtract', 'multiply', 'divide', 'mixed');
    const kinds = fc.constantFrom('whole', 'tenths', 'hundredths', 'fractions');
    holds([operations, kinds, seeds], (operation, kind, seed) => {
      const match = started({ ask: 'result', operation, kind, seed });
      const { position } = openMatch(definition.game, match.save());
      expect(position.levels.map(({ length }) => length)).to.eql([1, 1]);
      const [top, bottom] = stepsAlong(position, [0, 0]).at(-1);
      expect(`${[top, bottom]}`).to.equal(`${exact(position.target)}`);
      match.play(answer(bottom === 1n ? top : `${top}/${bottom}`));
      expect(loadMatch(match.save()).result.score).to.equal(1);
    });
  });

  it('take a teacher’s lines with or without their results, and refuse a wrong one', () => {
    const { state } = started({ ask: 'result', questions: '7 x 8\n6*7 = 42\n56 : 8 = ?' });
    expect([state.levels, state.settings.rounds]).to.eql([[[7], [8]], 3]);
    const create = (attributes) => () => createMatch('sum-levels', attributes);
    expect(create({ ask: 'result', questions: '7 x 8 = 54' })).to.throw(/which is 56/);
    expect(create({ questions: '7 x 8' })).to.throw(/ask="result"/);
  });

  it('cost their digits and one key, and a miss is shown and typed before going on', async () => {
    const game = await mount('sum-levels', { ask: 'result', questions: '6 x 7 | 7 x 8 | 2 x 2' });
    game.focus();
    await press('Enter', '4', '2', 'Enter', '5', '4', 'Enter');
    await game.ready;
    expect(status(game)).to.equal('Wrong! It is 56. Type that to go on.');
    expect(textOf(find(game, '[part=picture] figcaption'))).to.match(/7\s×\s8\s=\s56/);
    await press('Enter', '5', '6', 'Enter');
    for (const name of ['5', 'Erase', '4', "I'm done"]) await clickOn(control(game, name));
    expect(game.result).to.include({ right: 2, rounds: 3 });
    expect(heard(game, 'sum-check').map(({ sum }) => sum)).to.eql([42, 54, 56, 4]);
    expect(textOf(part(game, 'misses'))).to.match(/7\s×\s8\s=\s56/);
  });
});

describe('Sum Levels’ memory of facts', () => {
  const after = (...answers) =>
    answers.reduce((text, [day, isRight]) => withAnswer(text, day, '7×8', isRight), '');

  it('moves a fact by the first answer of a day alone, from 0 to 4', () => {
    const levelAfter = (...answers) => levelsIn(after(...answers))['7×8'];
    const rightOn = (...days) => days.map((day) => [day, true]);
    expect(levelAfter(...rightOn(1, 1, 1))).to.equal(1);
    expect(levelAfter([1, false], [1, true])).to.equal(0);
    expect(levelAfter(...rightOn(1, 2, 3, 4, 5, 400))).to.equal(4);
    expect(levelAfter(...rightOn(1, 2, 3), [4, false])).to.equal(0);
  });

  it('merges two copies by the later answer, and reads nonsense as nothing', () => {
    const [earlier, later] = [after([1, true], [2, true]), after([3, false])];
    expect(levelsIn(learning.merge(earlier, later))).to.eql({ '7×8': 0 });
    expect(learning.merge(later, earlier)).to.equal(learning.merge(earlier, later));
    expect(levelsIn('{"not": "ours"}')).to.eql({});
  });

  it('takes no more room than it claims', () => {
    const full = FACTS.reduce((text, fact, i) => withAnswer(text, 20_000 + 9 * i, fact, true), '');
    expect(Object.keys(levelsIn(full))).to.have.length(FACTS.length);
    expect(full.length).to.be.at.most(learning.maxLength);
  });

  it('brings a missed fact back a few rounds later, and again the next day', async () => {
    const game = await mount('sum-levels', { ...TABLES, seed: 'a', 'storage-key': 'tables' });
    await play(game, [{ type: 'start' }]);
    const missed = factOf(game);
    await play(game, [answer(0), answer(game.state.target)]);
    expect(practise(game).indexOf(missed)).to.equal(2);
    expect(game.facts[missed]).to.equal(0);

    clock.tick(DAY_MS);
    const again = await reload(game);
    again.newGame();
    expect(practise(again)).to.include(missed);
    expect(again.facts[missed]).to.equal(1);
  });

  it('serves every adaptive game that keeps progress, and none that does not', async () => {
    const first = await mount('sum-levels', { ...TABLES, 'storage-key': 'monday' });
    practise(first);
    const inverse = { ...TABLES, operation: 'divide', 'storage-key': 'tuesday' };
    expect(Object.keys(first.facts).length).to.be.above(9);
    expect((await mount('sum-levels', inverse)).facts).to.eql(first.facts);
    expect((await mount('sum-levels', TABLES)).facts).to.eql({});
  });

  it('shows each fact’s level in the grid, in words too', async () => {
    const game = await mount('sum-levels', { ...TABLES, tables: '7', min: '8', max: '8' });
    practise(game);
    await game.ready;
    expect(game.facts).to.eql({ '7×8': 1 });
    expect(find(game, '[part~=fact][part~=level-1]').outerHTML).to.include('1 of 4 petals');
  });

  it('keeps its own rounds in a record, which a server can replay', async () => {
    const attributes = { ...TABLES, seed: 'a', rounds: '6' };
    const game = await mount('sum-levels', { ...attributes, 'storage-key': 'k' });
    practise(game, ['2×3', '3×4']);
    clock.tick(DAY_MS);
    game.restart();
    practise(game);
    expect(loadMatch(game.save(), { expect: { ...attributes, seed: 'b' } }).result).to.eql(
      game.result,
    );
  });
});
