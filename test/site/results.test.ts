import { expect } from '@open-wc/testing';
import readWorkbook from 'read-excel-file/universal';
import { Localize } from '../../src/kit/kernel/localize.js';
import { finish } from '../../src/kit/kernel/work.js';
import { createMatch } from '../../src/engine.js';
import { TAGS } from '../../src/games/catalog.js';
import { today, writeDay } from '../../src/kit/kernel/days.js';
import { tableOf, writeCsv, writeWorkbook } from '../../src/site/results/export.js';
import {
  followUpsOf,
  missedIn,
  questionColumnsOf,
  spreadOf,
} from '../../src/site/results/marking/analysis.js';
import { marking } from '../../src/site/results/marking/markbook.js';
import { Marker } from '../../src/site/results/marking/marker.js';
import { needsOf } from '../../src/site/results/marking/needs.js';
import { readClassList } from '../../src/site/results/marking/pupils.js';
import { columnsOf, sorted } from '../../src/site/results/view/columns.js';
import { Replay } from '../../src/site/results/view/replay.js';
import { othersWith } from '../../src/site/results/words.js';
import { planOf } from '../../src/tools/check-lesson.js';
import { AWKWARD_TEXTS } from '../support/awkward-texts.js';
import { status } from '../support/browser/sight.js';
import { mount, stage, wait } from '../support/browser/stage.js';
import { fromEachGame } from '../support/each-game.js';
import { mountFile } from '../support/lesson.js';
import { playRounds } from '../support/sum-rounds.js';

const SCENES = await fromEachGame('scene.js', 'scene');
const english = new Localize();

const lessonOf = (file, isOpen = true) => ({ file, plan: planOf(file), isOpen });

function markWith({ lessons = [], games = [], classList = '' }, handIns) {
  const given = handIns.map(([name, record, more]) => ({ name, record, ...more }));
  return finish(marking(given, new Marker(english, lessons, games), readClassList(classList)));
}
const mark = (...handIns) => markWith({}, handIns);
const entriesOf = ({ pupils }) => pupils.flatMap(({ entries }) => [...entries.values()]);
const entryOf = (...handIns) => entriesOf(mark(...handIns))[0];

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
    const { played } = entryOf(['Ada', recordOf('snake-game', ONE_APPLE, step)]).best;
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
    const rows = entriesOf(mark(['A', crash()], ['B', other], ['C', crash()], ['D', crash()]));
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
    const summary = entriesOf(rows).map(({ pupil, best, latest, tries }) => [
      pupil.name,
      best.played.score,
      latest.played.score,
      tries.length,
    ]);
    expect(summary).to.eql([
      ['Ada', 1, 2 / 3, 3],
      ['Ada', 0.25, 0.25, 1],
      ['', 1, 1, 1],
      ['', 0, 0, 1],
    ]);
  });

  it('takes a second go at the same deal for the latest, though it has fewer moves', () => {
    expect(
      entryOf(['Ada', sums('---', SEEDED)], ['Ada', sums('++-', SEEDED)]).latest.played.score,
    ).to.equal(2 / 3);
  });

  it('knows the later deal for the latest try, though the newest mail is on top', async () => {
    const game = await mount('sum-levels', { rounds: '2', max: '9' });
    const records = ['++', '+-'].map((outcomes) => {
      game.newGame();
      playRounds(game, outcomes);
      return ['Ada', game.save()];
    });
    expect(entryOf(...records.reverse()).latest.played.score).to.equal(0.5);
  });

  it('sorts names as people do, and puts what has no score last either way', () => {
    const rows = mark(
      ['Pupil 10', sums('+--')],
      ['Zed', ''],
      ['pupil 9', sums('+++')],
      ['Émile', sums('++-')],
    );
    const columns = columnsOf(rows.assignments, english);
    const by = (by, isDescending) =>
      sorted(rows.pupils, columns, { by, isDescending }, english).map(({ name }) => name);
    expect(by('name', false)).to.eql(['Émile', 'pupil 9', 'Pupil 10', 'Zed']);
    expect(by('best', false)).to.eql(['Pupil 10', 'Émile', 'pupil 9', 'Zed']);
    expect(by('best', true)).to.eql(['pupil 9', 'Émile', 'Pupil 10', 'Zed']);
  });
});

describe('the mark book', () => {
  const on = (date) => ({ date: `2026-12-${date}` });
  const headings = ({ assignments }) => assignments.map(({ title, date }) => [title, date]);

  it('has a column for each day of work that most do daily, and one for late homework', () => {
    const [first, second, third] = ['+--', '++-', '+++'].map((outcomes) => sums(outcomes));
    const daily = mark(
      ['A', second, on(15)],
      ['A', first, on(14)],
      ['B', first, on(14)],
      ['B', third, on(15)],
    );
    expect(headings(daily)).to.eql([
      ['Sum Levels', '2026-12-14'],
      ['Sum Levels', '2026-12-15'],
    ]);
    expect(daily.pupils.map(({ entries }) => entries.size)).to.eql([2, 2]);
    const late = mark(['A', first, on(14)], ['A', second, on(15)], ['B', third, on(16)]);
    expect(headings(late)).to.eql([['Sum Levels', undefined]]);
  });

  it('puts a daily game under its own day, whenever it was handed in', () => {
    const dates = [3, 1].map((back) => writeDay(today() - back));
    const handIns = dates.map((date) => ['A', sums('+', { date }), { date: writeDay(today()) }]);
    expect(mark(...handIns).assignments.map(({ date }) => date)).to.eql(dates);
  });

  it('calls work by the teacher’s title, and never by a list of questions', () => {
    const other = { questions: '1 2; 3 5 = 4' };
    const handIns = [
      ['A', sums('+++')],
      ['A', sums('+', other)],
      ['A', sums('+', { max: '9' }), { title: 'Warm-up' }],
    ];
    const titles = (given) => markWith(given, handIns).assignments.map(({ title }) => title);
    const games = [{ tag: 'sum-levels', attributes: QUESTIONS, title: 'Week 3' }];
    expect(titles({ games })).to.eql(['Week 3', 'Sum Levels', 'Warm-up']);
    expect(titles({})).to.eql(['Sum Levels · Rounds: 3', 'Sum Levels', 'Warm-up']);
  });

  it('shows from a class list who has not handed in, and guesses no name', () => {
    const classList =
      'Name\r\n1. Lovelace, Ada\n2. Zoé Roy\n\n3. Sam King\n4. Sam Tate\n5. Ben\tLi\n';
    const handIns = ['ada', 'Zoe R', 'Sam', 'Eve'].map((name) => [name, sums('+++')]);
    const { pupils } = markWith({ classList }, handIns);
    const names = (test) => pupils.filter(test).map(({ name }) => name);
    expect(names(({ entries }) => !entries.size)).to.eql(['Sam King', 'Sam Tate', 'Ben Li']);
    expect(names(({ isUnlisted }) => isUnlisted)).to.eql(['Sam', 'Eve']);
    expect(readClassList('Ada, Ben; Cleo')).to.eql(['Ada', 'Ben', 'Cleo']);
  });

  it('lists the pupils who need help, the weakest first', () => {
    const { pupils } = mark(['A', sums('+--')], ['B', sums('++-')], ['C', sums('---')]);
    expect(needsOf(pupils, []).map(({ pupil }) => pupil.name)).to.eql(['C', 'A']);
  });
});

describe('a closer look at one assignment', () => {
  const theClass = () =>
    mark(
      ['A', sums('+--')],
      ['B', sums('+-+')],
      ['C', sums('+++')],
      ['D', sums('+-')],
      ['A', sums('+++')],
    );

  it('lists the questions most missed at a first try, with the commonest wrong answers', () => {
    const missed = missedIn(entriesOf(theClass()));
    expect(missed.map(({ asked, wrong, count }) => [asked.given.index, wrong, count])).to.eql([
      [1, 3, 4],
      [2, 1, 3],
    ]);
    expect(missed[0].wrongAnswers).to.have.length(1);
    expect(missed[0].wrongAnswers[0].count).to.equal(3);
    expect(missed[0].wrongAnswers[0].answer).to.match(/10 \+ 30/);
  });

  it('gives the spread of the best scores', () => {
    const { lowest, median, highest, bands } = spreadOf(entriesOf(theClass()), english);
    expect([lowest, median, highest]).to.eql(['67%', '100%', '100%']);
    expect(bands.map(({ count }) => count)).to.eql([0, 0, 0, 1, 2]);
    expect([bands[0].label, bands[4].label]).to.eql(['0% to 19%', '80% to 100%']);
  });

  it('heads a column with its question only where most pupils had the same', () => {
    const own = (seed) => [seed, sums('+-', { seed, rounds: '2', max: '99' })];
    expect(
      questionColumnsOf(entriesOf(theClass()), english).every(({ prompt }) => prompt),
    ).to.equal(true);
    const columns = questionColumnsOf(entriesOf(mark(own('a'), own('b'))), english);
    expect(columns.map(({ number, prompt }) => [number, prompt])).to.eql([
      ['1', undefined],
      ['2', undefined],
    ]);
  });

  it('makes a follow-up that asks the missed questions again', () => {
    const missed = missedIn(entriesOf(theClass()));
    const [{ tag, attributes }] = followUpsOf(missed);
    const { best } = entryOf(['A', sums('++', attributes)]);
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
      const { played } = entriesOf(markWith({ lessons: [lessonOf(FILE)] }, [['Ada', record]]))[0]
        .best;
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
    const why = (lessons) => markWith({ lessons }, handIns).pupils[0].refused[0].problem.message;
    expect(why([])).to.include('Open that lesson’s file');
    expect(why([lessonOf({ ...FILE, seed: 'b' })])).to.include('another lesson');
  });

  async function play(file, first = '++-', second = '-+') {
    const lesson = await mountFile(file);
    if (file.id) lesson.setAttribute('lesson-id', file.id);
    playRounds(lesson.games[1], first);
    playRounds(lesson.games[2], second);
    return lesson;
  }
  const regraded = (file, more) => ({
    ...file,
    ...more,
    passMark: 50,
    steps: file.steps.map((step) => (step.game ? { ...step, weight: 1 } : step)),
  });
  /** The game, result and score of each row that is exported. */
  const exported = (lessons, handIns) =>
    tableOf(markWith({ lessons }, handIns), english)
      .slice(1, 1 + handIns.length)
      .map((row) => [row[1], row[4], row[5]]);

  it('is graded by its own of two lessons that differ only in weights and pass mark', async () => {
    const files = [{ ...FILE, id: 'a' }, regraded(FILE, { id: 'b', title: 'Week 4' })];
    const handIns = [];
    for (const file of files) handIns.push([file.id, (await play(file)).save()]);
    for (const order of [files, [...files].reverse()]) {
      expect(
        exported(
          order.map((file) => lessonOf(file)),
          handIns,
        ),
      ).to.eql([
        ['Week 3', 'Below the pass mark', 63],
        ['Week 4', 'Passed', 58],
      ]);
    }
  });

  it('is not graded by either of two such lessons that have no id', async () => {
    const handIns = [['Ada', (await play(FILE)).save()]];
    const [[, why, score]] = exported([lessonOf(FILE), lessonOf(regraded(FILE))], handIns);
    expect([why.split('.')[0], score]).to.eql([
      'This fits two lessons that are graded differently',
      null,
    ]);
    const besideBuilders = [lessonOf(regraded(FILE), false), lessonOf(FILE)];
    expect(exported(besideBuilders, handIns)).to.eql([['Week 3', 'Below the pass mark', 63]]);
  });

  it('is graded as it was played, until the teacher opens a correction', async () => {
    const file = { ...FILE, id: 'a' };
    const handIns = [['Ada', (await play(file)).save()]];
    const scoreWith = (isOpen) =>
      exported([lessonOf(regraded(file), isOpen), lessonOf(file, false)], handIns)[0][2];
    expect([scoreWith(false), scoreWith(true)]).to.eql([63, 58]);
  });

  it('shows a score that agrees with its verdict, in the exports too', async () => {
    const file = { ...FILE, passMark: 63 };
    const markbook = markWith({ lessons: [lessonOf(file)] }, [['Ada', (await play(file)).save()]]);
    expect(tableOf(markbook, english)[1].slice(4, 6)).to.eql(['Below the pass mark', 62.5]);
    expect(spreadOf(entriesOf(markbook), english).highest).to.equal('62.5%');
    const [overview] = await readWorkbook(await writeWorkbook(markbook, english));
    expect(overview.data[1]).to.eql(['Ada', 62.5, 62.5]);
  });

  it('names the step whose minimum was missed', async () => {
    const file = { ...FILE, steps: FILE.steps.with(2, { ...FILE.steps[2], minimum: 60 }) };
    const handIns = [['Ada', (await play(file, '+++')).save()]];
    expect(exported([lessonOf(file)], handIns)).to.eql([
      ['Week 3', 'Below the minimum in step 3', 88],
    ]);
  });

  it('is flagged as a copy whichever step was shown, but not for equal answers alone', async () => {
    const lesson = await play(FILE);
    const first = lesson.save();
    lesson.goTo(2);
    const slower = await mountFile(FILE);
    slower.goTo(1);
    playRounds(slower.games[1], '+');
    await wait(5000);
    playRounds(slower.games[1], '+-');
    playRounds(slower.games[2], '-+');
    const handIns = [
      ['A', first],
      ['B', lesson.save()],
      ['C', slower.save()],
    ];
    expect(new Set(handIns.map(([, record]) => record)).size).to.equal(3);
    const entries = entriesOf(markWith({ lessons: [lessonOf(FILE)] }, handIns));
    expect(entries.map((entry) => othersWith(entry, english))).to.eql(['B', 'A', '']);
  });

  it('has its answers under its own questions, beside another lesson', async () => {
    const step = { game: 'sum-levels', attributes: { questions: '7 8; 1 2 = 10' } };
    const other = { title: 'Week 4', steps: [{ text: 'Read.' }, step, step] };
    const handIns = [
      ['Ada', (await play(FILE)).save()],
      ['Ben', (await play(other, '+', '-')).save()],
    ];
    const [headings, ...rows] = tableOf(
      markWith({ lessons: [lessonOf(FILE), lessonOf(other)] }, handIns),
      english,
    );
    const answeredIn = (row) =>
      headings.filter((_, i) => /^[✓✗]/.test(row[i])).map((own) => own.split(' · ')[0]);
    expect(answeredIn(rows[0])).to.eql(Array(5).fill('Week 3'));
    expect(answeredIn(rows[1])).to.eql(Array(2).fill('Week 4'));
  });
});

describe('the workbook', () => {
  it('keeps any name as text, and scores as numbers', async () => {
    const names = ['=1+1', '007', '1/2', 'سارا <b> & "co"'];
    const markbook = mark(...names.map((name) => [name, sums('+++')]));
    const [overview, results] = await readWorkbook(await writeWorkbook(markbook, english));
    expect(overview.data.slice(1)).to.eql(names.map((name) => [name, 100, 100]));
    expect(results.data.slice(1).map(([name]) => name)).to.eql(names);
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
    replay.open(entryOf(['Ada', record]));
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
