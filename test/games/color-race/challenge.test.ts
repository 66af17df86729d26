import { expect } from '@open-wc/testing';
import { createMatch, loadMatch } from '../../../src/engine.js';
import { check, fairDesign, TRACKS } from '../../../src/games/color-race/challenge.js';
import { definition } from '../../../src/games/color-race/definition.js';
import { designOf, RULES } from '../../../src/games/color-race/design.js';
import { colorRace } from '../../../src/games/color-race/game.js';
import { questions } from '../../../src/games/color-race/questions.js';
import { odds } from '../../../src/games/color-race/rules.js';
import { counted, encode } from '../../../src/kit/kernel/codec.js';
import { range } from '../../../src/kit/kernel/data.js';
import { Localize } from '../../../src/kit/kernel/localize.js';
import { openMatch } from '../../../src/kit/kernel/match.js';
import { Problem } from '../../../src/kit/kernel/problem.js';

const CHECK = { type: 'check' };
const USUAL = ['die', 'half', 'nearer', 'rest'];
const startAt = (player, square) => ({ type: 'start-at', player, square });
const giveRule = (player, rule) => ({ type: 'give-rule', player, rule });
const begin = (attributes = {}) =>
  openMatch(colorRace, createMatch('color-race', { fair: '', ...attributes }).save());

describe('Color Race’s designs', () => {
  for (const [starts, rules, chances, score] of [
    [[6, 10, 16, 0], USUAL, '0.1796 0.0839 0.6668 0.0698', '0.00'],
    [[6, 10, 16, 0], Array(4).fill('die'), '0.3027 0.2381 0.2574 0.2017', '0.77'],
    [[17, 0, 1, 12], USUAL, '0.2596 0.2466 0.2499 0.2439', '1.00'],
  ]) {
    it(`give ${chances} and a score of ${score} for ${starts} and ${rules}`, () => {
      const { first } = odds(7, 5, { starts, rules });
      expect(
        Object.values(first)
          .map((chance) => chance.toFixed(4))
          .join(' '),
      ).to.equal(chances);
      const match = begin({ starts: starts.join(' '), rules: rules.join(' ') });
      match.play(CHECK);
      expect([match.state.checks[0].score.toFixed(2), match.isOver]).to.eql([
        score,
        score === '1.00',
      ]);
    });
  }

  it('are refused by odds, with the cause', () => {
    expect(() => odds(7, 5, { starts: [0, 1, 1, 1] })).to.throw(
      RangeError,
      'green cannot start on 0',
    );
    expect(() => odds(7, 5, { starts: [1, 1, 1, 20] })).to.throw(RangeError, '0 to 19');
    expect(() => odds(7, 5, { starts: '1 2 3 4' })).to.throw(RangeError, 'list of four');
    expect(() => odds(7, 5, { rules: ['die', 'die', 'die', 'twice'] })).to.throw(
      RangeError,
      'twice',
    );
  });

  for (const [attributes, words] of [
    [{ starts: '6 6 16 0' }, 'another start for Red, whose home is square 6'],
    [{ starts: '6 10 20 0' }, 'a start from 0 to 19 for Yellow, as this track has no square 20'],
    [{ starts: '1 1 1 9', cols: '3', rows: '3', fair: '' }, 'a start from 0 to 7 for Blue'],
    [{ starts: '6 10 16' }, 'four squares in turn order'],
    [{ rules: 'die half near rest' }, 'four of die, half, nearer, rest'],
  ]) {
    it(`are refused with “${words}”`, () => {
      expect(() => createMatch('color-race', attributes)).to.throw(words);
    });
  }

  it('include a fair one for every track', () => {
    // The chances depend on a track's length, and on nothing else of its shape.
    for (const sides of range(41).slice(4)) {
      const cols = Math.ceil(sides / 2);
      expect(check(fairDesign({ cols, rows: sides - cols })).score, `${sides}`).to.equal(1);
    }
  });

  it('are not made fair by giving every colour the same rule, and no more', () => {
    for (const track of TRACKS)
      for (const rule of RULES)
        expect(check(designOf({ ...track, rules: Array(4).fill(rule) })).score).to.be.below(0.9);
  });

  it('score nothing as dealt', () => {
    expect(TRACKS.map((track) => check(designOf(track)).score)).to.eql(TRACKS.map(() => 0));
  });
});

describe('Color Race under fair', () => {
  it('moves a start anywhere on the track but to its own home, and takes no roll', () => {
    const match = begin();
    const moves = [
      startAt('red', 6),
      startAt('red', 20),
      { type: 'roll' },
      { type: 'finish' },
      giveRule('red', 'twice'),
    ];
    expect(moves.map((move) => match.play(move))).to.eql(moves.map(() => undefined));
    match.play(startAt('red', 0));
    match.play(giveRule('blue', 'half'));
    expect(match.state).to.deep.include({
      starts: [6, 0, 16, 0],
      rules: ['die', 'half', 'nearer', 'half'],
      checksLeft: 3,
    });
  });

  it('counts the best of three checks, and lists each as a question', () => {
    const match = begin({ rules: 'die die nearer die' });
    for (const move of [CHECK, giveRule('yellow', 'die'), CHECK, giveRule('red', 'nearer'), CHECK])
      match.play(move);
    expect(match.result.score).to.be.closeTo(0.77, 0.005);
    expect([match.result.success, match.isCompleted]).to.eql([false, true]);
    const answers = questions.answers(match);
    const second = questions.describe(answers[1], 1, match.saved, new Localize());
    expect(second).to.include({ id: 'fair-7x5-2', isRight: false });
    expect(second.answer).to.match(/^Green 30.3%.* Yellow: 14 from home \(moves by the die\)/);
    for (const [answer, index] of [
      [answers[0], 3],
      [[0, 1, 1, 1, 0, 0, 0, 0], 0],
      [[1, 1, 1], 0],
    ])
      expect(() => questions.describe(answer, index, match.saved, new Localize())).to.throw(
        Problem,
      );
  });

  it('takes no more room than it promises a lesson', () => {
    const match = begin({ cols: '20', rows: '20', starts: '70 70 70 70' });
    while (match.play(CHECK));
    const { position, settings } = match;
    expect(encode(colorRace.pack(position, settings))).to.have.length(
      colorRace.workLength(settings),
    );
    expect(encode(questions.answers(match).flatMap(counted))).to.have.length(
      questions.maxLength(settings),
    );
  });

  it('is made fair by its best moves, on a track of any shape', () => {
    for (const [cols, rows] of [
      ['2', '2'],
      ['2', '3'],
      ['3', '3'],
      ['20', '2'],
      ['4', '19'],
    ]) {
      const match = begin({ cols, rows });
      while (!match.isOver) expect(match.play(definition.bestMove(match))).to.exist;
      expect(match.result).to.eql({ success: true, score: 1, ranking: [] });
    }
  });

  it('tells an author what has no effect, and of a race that is fair already', () => {
    const { settings } = begin({ starts: '17 0 1 12' });
    expect(definition.unused(settings)).to.have.keys('humans', 'lab', 'dice');
    expect(definition.cautions(settings)[0][1]).to.eql({ points: 100 });
    expect(definition.cautions(begin().settings)).to.eql([]);
  });

  it('opens the records that were saved', async () => {
    const url = new URL('../../fixtures/color-race-designs.json', import.meta.url);
    for (const { record, state, score } of await (await fetch(url)).json()) {
      const match = loadMatch(record);
      expect(match.state).to.deep.include(state);
      expect(match.result?.score?.toFixed(4) ?? null).to.equal(score);
    }
  });
});
