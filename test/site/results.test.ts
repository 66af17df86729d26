import { expect, fixture } from '@open-wc/testing';
import sinon from 'sinon';
import { SCENES } from '../../scripts/lib/scenes.js';
import { finish } from '../../src/core/work.js';
import { createMatch } from '../../src/engine.js';
import { TAGS } from '../../src/games/catalog.js';
import { writeCsv } from '../../src/site/results/csv.js';
import { marking, othersWith, tableOf } from '../../src/site/results/marking.js';
import { createStill } from '../../src/site/results/still.js';
import { AWKWARD_TEXTS } from '../support/awkward-texts.js';
import { mount, status } from '../support/game.js';

const mark = (...handIns) => finish(marking(handIns.map(([name, record]) => ({ name, record }))));

function recordOf(tag, attributes, ...moves) {
  const match = createMatch(tag, attributes);
  for (const move of moves) expect(match.play(move)).to.equal(true);
  return match.save();
}

const step = { type: 'step' };
const ONE_APPLE = { seed: 'a', goal: '4', walls: 'solid', cols: '5', apple: '3,2', snake: '2,2' };
const crash = () =>
  recordOf('snake-game', ONE_APPLE, { type: 'turn', direction: 'north' }, step, step, step, step);

/** The cells of a CSV file, by RFC 4180. */
const cellsIn = (csv) =>
  [...csv.slice(1).matchAll(/(?:"((?:[^"]|"")*)"|([^",\r\n]*))(?:,|\r\n)/gy)].map(
    ([, quoted, bare]) => quoted?.replaceAll('""', '"') ?? bare,
  );

describe('marking a class’s results', () => {
  it('works out the result and the score from the moves, and words the settings', () => {
    const [, [name, game, settings, , result, score]] = tableOf(mark(['Ada', crash()]));
    expect([name, game, result, score]).to.eql(['Ada', 'Snake', 'Crashed, 1 apple', 25]);
    expect(settings).to.equal(
      'Columns: 5 · First apple: 3,2 · Rules: Classic · Edges: Solid walls · Apples to win: 4 · Seed: a',
    );
  });

  it('gives no score to a game that was not finished', () => {
    const [{ played }] = mark(['Ada', recordOf('snake-game', ONE_APPLE, step)]);
    expect([played.outcome, played.percent]).to.eql(['Not finished', null]);
  });

  it('flags every holder of an identical record, and nobody else', () => {
    const other = recordOf('snake-game', ONE_APPLE, step);
    const marked = mark(['A', crash()], ['B', other], ['C', crash()], ['D', crash()]);
    expect(marked.map(othersWith)).to.eql(['C, D', '', 'A, D', 'A, C']);
  });

  it('keeps a pupil whose record is damaged, says why, and does not call it a copy', () => {
    const cut = crash().slice(0, -3);
    const [, first, second] = tableOf(mark(['A', cut], ['B', cut]));
    expect(first).to.eql(['A', '', '', null, first[4], null, '', cut]);
    expect(second[4]).to.equal('This saved game is damaged or cut short.');
  });
});

describe('the CSV file', () => {
  it('begins with the mark that makes Excel read Persian', () => {
    expect(writeCsv([['نام', 3, null]])).to.equal('\ufeff"نام",3,\r\n');
  });

  it('keeps any name in its own cell', () => {
    const names = [...AWKWARD_TEXTS.filter((text) => text[0] !== '='), 'a,b', 'a\r\nb'];
    expect(cellsIn(writeCsv([names]))).to.eql(names);
  });

  it('never lets a name run as a formula', () => {
    const names = ['=1+1', '+1', '-1', '@SUM(A1)', '\tx', ' =1', '\u200b=1', '＝1'];
    expect(cellsIn(writeCsv([names]))).to.eql(names.map((name) => `'${name}`));
  });
});

describe('stepping through a game', () => {
  async function stillOf(record) {
    const [{ played }] = mark(['Ada', record]);
    const still = (await fixture('<div></div>')).appendChild(createStill(played.tag));
    const show = async (moveCount) => {
      still.show(played.match, moveCount);
      await still.ready;
      return still.state;
    };
    return { still, show };
  }

  for (const tag of TAGS) {
    it(`shows ${tag} as the pupil saw it after each move, forwards or back`, async () => {
      const { attributes, play, finish } = SCENES[tag];
      const game = await mount(tag, attributes);
      const states = [game.state];
      game.addEventListener('game-move', ({ detail }) => states.push(detail.state));
      play(game);
      finish(game);
      const { still, show } = await stillOf(game.save());
      const last = states.length - 1;
      for (const at of [0, 1, 2, last, last - 1, 3, 0]) expect(await show(at)).to.eql(states[at]);
      await show(last);
      expect(still.result).to.eql(game.result);
    });
  }

  it('stays on a classic snake’s crash', async () => {
    const { show } = await stillOf(crash());
    expect((await show(5)).crashed).to.equal(true);
  });

  it('says what the move did, and neither takes a move nor lets the computer make one', async () => {
    const attributes = { opponent: 'perfect', dice: '6 4' };
    const multiply = { type: 'operate', operator: 'multiply' };
    const { still, show } = await stillOf(
      recordOf('avoid-primes', attributes, { type: 'roll' }, multiply),
    );
    await show(0);
    expect(still.play({ type: 'roll' })).to.equal(false);

    const clock = sinon.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    try {
      const state = await show(2);
      expect(state.turn).to.equal('red');
      expect(status(still)).to.include('6 × 4 = 24');
      expect(clock.countTimers()).to.equal(0);
    } finally {
      clock.restore();
    }
  });
});
