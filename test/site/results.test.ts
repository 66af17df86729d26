import { expect } from '@open-wc/testing';

import { Localize } from '../../src/kit/kernel/localize.js';
import { finish } from '../../src/kit/kernel/work.js';
import { createMatch } from '../../src/engine.js';
import { TAGS } from '../../src/games/catalog.js';
import { columnsOf, followUpsOf, missedIn, spreadOf } from '../../src/site/results/analysis.js';
import { writeCsv } from '../../src/site/results/csv.js';
import { tableOf } from '../../src/site/results/export.js';
import { Marker } from '../../src/site/results/marker.js';
import { Replay } from '../../src/site/results/replay.js';
import { marking, othersWith, sorted } from '../../src/site/results/rows.js';
import { AWKWARD_TEXTS } from '../support/awkward-texts.js';
import { status } from '../support/browser/sight.js';
import { mount, stage, wait } from '../support/browser/stage.js';
import { fromEachGame } from '../support/each-game.js';
import { mountFile } from '../support/lesson.js';
import { playRounds } from '../support/sum-rounds.js';

const SCENES = await fromEachGame('scene.js', 'scene');
const english = new Localize();

const markWith = (lessons, handIns) =>
  finish(
    marking(
      handIns.map(([name, record]) => ({ name, record })),
      new Marker(english, lessons),
    ),
  );
const mark = (...handIns) => markWith([], handIns);

function recordOf(tag, attributes, ...moves) {
  const match = createMatch(tag, attributes);
  for (const move of moves) expect(match.play(move)).to.equal(true);
  return match.save();
}

const QUESTIONS = { questions: '1 2; 3 5 = 7 | 10 20; 30 50 = 70 | 4 6; 1 8 = 14' };

const SEEDED = { ...QUESTIONS, seed: 'a' };

function sums(outcomes, attributes = QUESTIONS) {
  const match = createMatch('sum-levels', attributes);
  playRounds(match, outcomes);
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
    const [, [name, game, settings, , result, score]] = tableOf(mark(['Ada', crash()]), english);
    expect([name, game, result, score]).to.eql(['Ada', 'Snake', 'Crashed, 1 apple', 25]);
    expect(settings).to.equal(
      'Columns: 5 · First apple: 3,2 · Rules: Classic · Edges: Solid walls · Apples to win: 4 · Seed: a',
    );
  });

  it('gives no score to a game that was not finished', () => {
    const { played } = mark(['Ada', recordOf('snake-game', ONE_APPLE, step)])[0].best;
    expect([played.outcome, played.score]).to.eql(['Not finished', null]);
  });

  it('counts whole seconds, as the game’s own clock does', async () => {
    const game = await mount('sum-levels', QUESTIONS);
    playRounds(game, '+');
    await wait(48_900);
    playRounds(game, '++');
    expect(tableOf(mark(['Ada', game.save()]), english)[1][3]).to.equal(48);
  });

  it('flags every holder of an identical record, and nobody else', () => {
    const other = recordOf('snake-game', ONE_APPLE, step);
    const rows = mark(['A', crash()], ['B', other], ['C', crash()], ['D', crash()]);
    expect(rows.map((row) => othersWith(row, english))).to.eql(['C, D', '', 'A, D', 'A, C']);
  });

  it('keeps a pupil whose record is damaged, says why, and does not call it a copy', () => {
    const cut = crash().slice(0, -3);
    const [, first, second] = tableOf(mark(['A', cut], ['B', cut]), english);
    expect(first.slice(0, 8)).to.eql(['A', '', '', null, first[4], null, '', cut]);
    expect(second[4]).to.equal('This saved game is damaged or cut short. Ask for it again.');
  });

  it('puts a pupil’s tries at one game in one row, but never those with no name', () => {
    const rows = mark(
      ['Ada', sums('+--')],
      ['', sums('+++')],
      ['ada', sums('+++')],
      ['Ada', crash()],
      ['', sums('---')],
      ['ADA', sums('++-')],
    );
    const summary = rows.map(({ name, best, latest, tries }) => [
      name,
      best.played.score,
      latest.played.score,
      tries.length,
    ]);
    expect(summary).to.eql([
      ['Ada', 1, 2 / 3, 3],
      ['', 1, 1, 1],
      ['Ada', 0.25, 0.25, 1],
      ['', 0, 0, 1],
    ]);
  });

  it('takes a second go at the same deal for the latest, though it has fewer moves', () => {
    expect(
      mark(['Ada', sums('---', SEEDED)], ['Ada', sums('++-', SEEDED)])[0].latest.played.score,
    ).to.equal(2 / 3);
  });

  it('knows the later deal for the latest try, though the newest mail is on top', async () => {
    const game = await mount('sum-levels', { rounds: '2', max: '9' });
    const records = ['++', '+-'].map((outcomes) => {
      game.newGame();
      playRounds(game, outcomes);
      return ['Ada', game.save()];
    });
    expect(mark(...records.reverse())[0].latest.played.score).to.equal(0.5);
  });

  it('sorts names as people do, and puts what has no score last either way', () => {
    const rows = mark(
      ['Pupil 10', sums('+--')],
      ['Zed', ''],
      ['pupil 9', sums('+++')],
      ['Émile', sums('++-')],
    );
    const by = (column, isDescending) =>
      sorted(rows, { column, isDescending }, english).map(({ name }) => name);
    expect(by('name', false)).to.eql(['Émile', 'pupil 9', 'Pupil 10', 'Zed']);
    expect(by('best', false)).to.eql(['Pupil 10', 'Émile', 'pupil 9', 'Zed']);
    expect(by('best', true)).to.eql(['pupil 9', 'Émile', 'Pupil 10', 'Zed']);
  });
});

describe('who needs help with what', () => {
  const theClass = () =>
    mark(
      ['A', sums('+--')],
      ['B', sums('+-+')],
      ['C', sums('+++')],
      ['D', sums('+-')],
      ['A', sums('+++')],
    );

  it('lists the questions most missed at a first try, with the commonest wrong answers', () => {
    const missed = missedIn(theClass());
    expect(missed.map(({ asked, wrong, count }) => [asked.given.index, wrong, count])).to.eql([
      [1, 3, 4],
      [2, 1, 3],
    ]);
    expect(missed[0].wrongAnswers).to.have.length(1);
    expect(missed[0].wrongAnswers[0].count).to.equal(3);
    expect(missed[0].wrongAnswers[0].answer).to.match(/10 \+ 30/);
  });

  it('gives the spread of the best scores', () => {
    const { lowest, median, highest, bands } = spreadOf(theClass(), english);
    expect([lowest, median, highest]).to.eql([2 / 3, 1, 1]);
    expect(bands.map(({ count }) => count)).to.eql([0, 0, 0, 1, 2]);
    expect([bands[0].label, bands[4].label]).to.eql(['0% to 19%', '80% to 100%']);
  });

  it('heads a column with its question only where most pupils had the same', () => {
    const own = (seed) => [seed, sums('+-', { seed, rounds: '2', max: '99' })];
    expect(columnsOf(theClass(), english).every(({ prompt }) => prompt)).to.equal(true);
    const columns = columnsOf(mark(own('a'), own('b')), english);
    expect(columns.map(({ number, prompt }) => [number, prompt])).to.eql([
      ['1', undefined],
      ['2', undefined],
    ]);
  });

  it('makes a follow-up that asks the missed questions again', () => {
    const missed = missedIn(theClass());
    const [{ tag, attributes }] = followUpsOf(missed);
    const [{ best }] = mark(['A', sums('++', attributes)]);
    expect([tag, best.played.score]).to.eql(['sum-levels', 1]);
    expect(best.played.asked.map(({ question }) => question.id)).to.eql(
      missed.map(({ asked }) => asked.question.id),
    );
  });

  it('is in the CSV too', () => {
    const table = tableOf(theClass(), english);
    expect(table[0].slice(8, 11)).to.eql(['Latest (%)', 'Tries', 'Sent by']);
    expect(table[0][12]).to.match(/^Question 2: .*70/);
    expect(table[1].slice(8, 10)).to.eql([100, 2]);
    const marks = table.slice(1, 5).map((row) =>
      row
        .slice(11)
        .map((cell) => cell?.[0] ?? ' ')
        .join(''),
    );
    expect(marks).to.eql(['✓✗✗', '✓✗✓', '✓✓✓', '✓✗ ']);
    expect(table).to.deep.include(['80% to 100%', 'Sum Levels', 2]);
    expect(table.at(-2).slice(1, 4)).to.eql(['Sum Levels', 4, 3]);
  });
});

describe('a lesson’s result', () => {
  const FILE = {
    title: 'Week 3',
    seed: 'a',
    passMark: 70,
    steps: [
      { text: 'Read.' },
      { game: 'sum-levels', attributes: QUESTIONS, weight: 3 },
      { game: 'sum-levels', attributes: { rounds: '2', max: '9' } },
    ],
  };

  it('is read with its lesson, even from a record that has dropped its boards', async () => {
    const lesson = await mountFile(FILE);
    playRounds(lesson.games[1], '++-');
    playRounds(lesson.games[2], '-+');
    for (const [record, boards] of [
      [lesson.save(), 2],
      [lesson.save(1), 0],
    ]) {
      const { played } = markWith([FILE], [['Ada', record]])[0].best;
      expect(played).to.include({
        title: 'Week 3',
        score: lesson.result.score,
        outcome: 'Below the pass mark',
      });
      expect(played.asked.map(({ question }) => question.prompt)).to.eql(
        lesson.questions().map(({ prompt }) => prompt),
      );
      expect(played.games()).to.have.length(boards);
    }
  });

  it('asks for its lesson, and is not read with another', async () => {
    const handIns = [['Ada', (await mountFile(FILE)).save()]];
    expect(markWith([], handIns)[0].problem.message).to.include('Open that lesson’s file');
    expect(markWith([{ ...FILE, seed: 'b' }], handIns)[0].problem.message).to.include(
      'another lesson',
    );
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
  async function replayOf(record) {
    const replay = stage.appendChild(new Replay());
    replay.open('Ada', mark(['Ada', record])[0].best.played.games());
    await replay.updateComplete;
    const game = replay.querySelector('.still > *');
    const show = async (moveCount) => {
      const slider = Object.assign(replay.querySelector('input'), { value: moveCount });
      slider.dispatchEvent(new Event('input'));
      await game.ready;
      return game.state;
    };
    return { game, show };
  }

  for (const tag of TAGS) {
    it(`shows ${tag} as the pupil saw it after each move, forwards or back`, async () => {
      const { attributes, play, finish } = SCENES[tag];
      const played = await mount(tag, attributes);
      const states = [played.state];
      played.addEventListener('game-move', ({ detail }) => states.push(detail.state));
      play(played);
      finish(played);
      const { game, show } = await replayOf(played.save());
      const last = states.length - 1;
      for (const at of [0, 1, 2, last, last - 1, 3, 0]) expect(await show(at)).to.eql(states[at]);
      await show(last);
      expect(game.result).to.eql(played.result);
    });
  }

  it('stays on a classic snake’s crash', async () => {
    const { game, show } = await replayOf(crash());
    await show(5);
    await wait(10_000);
    expect(game.state.crashed).to.equal(true);
  });

  it('says what the move did, and does not let the computer make one', async () => {
    const attributes = { opponent: 'perfect', dice: '6 4' };
    const multiply = { type: 'operate', operator: 'multiply' };
    const { game, show } = await replayOf(
      recordOf('avoid-primes', attributes, { type: 'roll' }, multiply),
    );
    await show(2);
    await wait(10_000);
    expect([game.readonly, game.state.turn]).to.eql([true, 'red']);
    expect(status(game)).to.match(/6 × 4 = 24/);
  });
});
