import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { hash } from '../../src/kit/kernel/random.js';
import { checkLesson, LESSON_RECORD_LENGTH } from '../../src/tools/check-lesson.js';
import { readLessonRecord } from '../../src/lesson/record.js';
import { clock, heard, mount } from '../support/browser/stage.js';
import { mountFile, mountLesson } from '../support/lesson.js';
import { playRounds } from '../support/sum-rounds.js';

const HOUR_MS = 3_600_000;
const SUMS = '<sum-levels rounds="4" max="9"></sum-levels>';
const OWN_SUDOKU = '<sudoku-board puzzle="0234301221434320"></sudoku-board>';

const gamesOf = (lesson) => lesson.games.map((game) => game?.state);
const boardsIn = (record) => readLessonRecord(record).steps.map(({ board }) => board);

/** Notes in every cell, and some digits. */
function beginSudoku(sudoku) {
  for (let i = 0; i < 4; i++) {
    sudoku.play({ type: 'hint' });
    sudoku.play({ type: 'set', ...sudoku.state.hint });
  }
  sudoku.play({ type: 'fill-notes' });
}

async function loaded(lesson, record) {
  const other = await lesson.again();
  expect(other.load(record)).to.equal(true);
  await other.ready;
  return other;
}

describe('a lesson’s record', () => {
  it('brings back the step, the scores, the answers and every board, seeded or not', async () => {
    const children = `<p>Read.</p>${SUMS}<sudoku-board></sudoku-board><avoid-primes></avoid-primes><sudoku-board size="6"></sudoku-board>`;
    for (const attributes of ['seed="a"', '']) {
      const lesson = await mountLesson(attributes, children);
      playRounds(lesson.games[1], '+-');
      beginSudoku(lesson.games[2]);
      lesson.games[3].play({ type: 'roll' });
      lesson.goTo(2);
      const other = await loaded(lesson, lesson.save());
      expect([other.state, other.questions()]).to.eql([lesson.state, lesson.questions()]);
      expect(gamesOf(other)).to.eql(gamesOf(lesson));
      expect(other.save()).to.equal(lesson.save());
    }
  });

  it('keeps a setting that the player picked', async () => {
    const lesson = await mountLesson('seed="a"', '<avoid-primes></avoid-primes>');
    const picked = await mount('avoid-primes', { opponent: 'perfect', dice: '3 4' });
    picked.play({ type: 'roll' });
    lesson.games[0].load(picked.save());
    const { settings } = (await loaded(lesson, lesson.save())).games[0].state;
    expect([settings.opponent, settings.dice]).to.eql(['perfect', [3, 4]]);
  });

  it('replaces what has been played, and does not end the lesson again', async () => {
    const lesson = await mountLesson('seed="a"', SUMS);
    const atStart = lesson.save();
    playRounds(lesson.games[0], '++++');
    const atEnd = lesson.save();
    lesson.load(atStart);
    expect([lesson.state.score, lesson.result, lesson.games[0].state.phase]).to.eql([
      0,
      null,
      'idle',
    ]);
    lesson.load(atEnd);
    await lesson.ready;
    expect([lesson.result.score, heard(lesson, 'lesson-end').length]).to.eql([1, 1]);
  });

  it('fits a lesson whose texts, weights or pass mark have changed, and no other', async () => {
    const lesson = await mountLesson('seed="a"', SUMS);
    const record = lesson.save();
    const respelt =
      '<div>New<sum-levels rounds="4" max="9" levels="3" data-weight="3"></sum-levels></div>';
    expect((await mountLesson('seed="a" pass-mark="5"', respelt)).load(record)).to.equal(true);
    for (const [attributes, children] of [
      ['seed="b"', SUMS],
      ['seed="a"', SUMS + SUMS],
      ['seed="a"', SUMS.replace(4, 5)],
    ]) {
      const other = await mountLesson(attributes, children);
      expect(other.load(record)).to.equal(false);
      expect(heard(other, 'game-error')[0].message).to.include('from another lesson');
    }
  });

  it('is refused whole if it is damaged, even with a checksum to match', async () => {
    const lesson = await mountLesson('seed="a"', SUMS + OWN_SUDOKU);
    playRounds(lesson.games[0], '+-');
    lesson.games[1].play({ type: 'hint' });
    const record = lesson.save();
    for (const bad of [record.slice(0, -2), lesson.games[0].save(), '', null, 7])
      expect(lesson.load(bad)).to.equal(false);

    const body = record.slice(0, record.lastIndexOf('.'));
    const edits = fc.tuple(
      fc.integer({ min: 14, max: body.length - 1 }),
      fc.constantFrom(...'019uvZ'),
    );
    for (const [at, character] of fc.sample(edits, { seed: 2026, numRuns: 150 })) {
      const before = lesson.save();
      const edited = body.slice(0, at) + character + body.slice(at + 1);
      if (!lesson.load(`${edited}.${hash(edited).toString(36)}`))
        expect(lesson.save()).to.equal(before);
      else expect(lesson.state.score, edited).to.be.within(0, 1);
      lesson.questions();
      lesson.load(record);
    }
  });

  it('drops moves, then finished boards, then notes, and never a score or an answer', async () => {
    const lesson = await mountLesson('seed="a"', `<sudoku-board></sudoku-board>${SUMS}`);
    beginSudoku(lesson.games[0]);
    const cell = lesson.games[0].state.cells.indexOf(0);
    for (let i = 0; i < 100; i++) lesson.games[0].play({ type: 'note', cell, value: 1 });
    playRounds(lesson.games[1], '+-+-');
    const kept = [];
    for (
      let record = lesson.save(), last;
      record !== last;
      [last, record] = [record, lesson.save(record.length - 1)]
    ) {
      const other = await loaded(lesson, record);
      expect([other.state, other.questions()]).to.eql([lesson.state, lesson.questions()]);
      const [sudoku, sums] = other.games;
      const has = {
        moves: boardsIn(record).some((board) => board?.moves.length),
        finished: sums.result,
        notes: sudoku.state.notes.flat().length,
        digits: String(sudoku.state.cells) === String(lesson.games[0].state.cells),
      };
      kept.push(
        Object.keys(has)
          .filter((name) => has[name])
          .join(' '),
      );
    }
    expect([...new Set(kept)]).to.eql([
      'moves finished notes digits',
      'finished notes digits',
      'notes digits',
      'digits',
      '',
    ]);
  });

  it('does not let a dropped board wash its hints clean', async () => {
    const lesson = await mountLesson('', OWN_SUDOKU);
    const [sudoku] = lesson.games;
    for (let i = 0; i < 3; i++) {
      sudoku.play({ type: 'hint' });
      sudoku.play({ type: 'set', ...sudoku.state.hint });
    }
    let record = lesson.save();
    for (let cuts = 0; cuts < 2 && boardsIn(record)[0].position.length; cuts++)
      record = lesson.save(record.length - 1);
    const [next] = (await loaded(lesson, record)).games;
    expect([next.result, next.state.hintsTaken]).to.eql([null, 3]);
  });

  it('holds twelve ordinary steps in the middle of play, with every entry', async () => {
    const kinds = [
      { game: 'sudoku-board' },
      { game: 'sum-levels', attributes: { rounds: '10', max: '9' } },
      { game: 'avoid-primes', attributes: { practice: '' } },
    ];
    for (const kind of kinds) checkLesson({ steps: Array(12).fill(kind) });
    const lesson = await mountFile({ seed: 'a', steps: Array(4).fill(kinds).flat() });
    lesson.games.forEach((game, step) => {
      if (step % 3 === 0) beginSudoku(game);
      if (step % 3 === 1) playRounds(game, '+--+--+--');
      for (let turn = 0; step % 3 === 2 && turn < 60; turn++) {
        game.play({ type: 'roll' });
        const [first, second] = game.state.dice;
        game.play({ type: 'operate', operator: 'subtract', answer: first - second });
      }
    });
    const record = lesson.save(LESSON_RECORD_LENGTH);
    expect(record.length).to.be.at.most(LESSON_RECORD_LENGTH);
    const other = await loaded(
      { again: () => mountFile({ seed: 'a', steps: Array(4).fill(kinds).flat() }) },
      record,
    );
    expect([other.state, other.questions()]).to.eql([lesson.state, lesson.questions()]);
    const entries = ({ state }) => [state.cells, state.round, state.positions];
    expect(other.games.map(entries)).to.eql(lesson.games.map(entries));
  });
});

describe('a lesson with a storage key', () => {
  const KEPT = 'seed="a" storage-key="k"';

  it('resumes at its step, with the best of earlier games', async () => {
    const lesson = await mountLesson(KEPT, `${SUMS}${SUMS}`);
    playRounds(lesson.games[0], '+++-');
    lesson.games[0].newGame();
    playRounds(lesson.games[1], '+');
    lesson.goTo(1);
    lesson.remove();
    const again = await lesson.again();
    expect(again.state).to.eql({ ...lesson.state, step: 1, score: 0.5 });
    expect([gamesOf(again), again.questions()]).to.eql([gamesOf(lesson), lesson.questions()]);
  });

  it('takes up a newer tab’s work rather than write over it', async () => {
    const stale = await mountLesson(KEPT, `${SUMS}${SUMS}`);
    const newer = await stale.again();
    playRounds(newer.games[0], '++++');
    newer.games[0].newGame();
    stale.goTo(1);
    playRounds(stale.games[1], '++');
    for (const lesson of [stale, newer, await stale.again()])
      expect(lesson.state.score).to.equal(0.75);
  });

  it('keeps the steps that the author leaves alone, and begins afresh for another key', async () => {
    const lesson = await mountLesson(KEPT, `${SUMS}${SUMS}`);
    for (const game of lesson.games) playRounds(game, '++++');
    const changed = await mountLesson(KEPT, `${SUMS}${OWN_SUDOKU}${SUMS}`);
    expect(changed.state.steps.map(({ score }) => score)).to.eql([1, 0, 0]);
    lesson.storageKey = 'another pupil';
    await lesson.ready;
    expect(lesson.state.score).to.equal(0);
    lesson.storageKey = 'k';
    expect(lesson.state.score).to.equal(1);
  });

  it('goes on with a daily lesson past midnight, and deals a new one next day', async () => {
    clock.setSystemTime(new Date(2030, 2, 14, 23, 50));
    const lesson = await mountLesson('seed="daily" storage-key="k"', `${SUMS}${SUMS}`);
    playRounds(lesson.games[0], '++');
    clock.tick(HOUR_MS);
    expect(gamesOf(await lesson.again())).to.eql(gamesOf(lesson));
    clock.tick(8 * HOUR_MS);
    const next = await lesson.again();
    expect(next.state.score).to.equal(0);
    expect(next.games[0].seed).not.to.equal(lesson.games[0].seed);
  });

  it('opens today’s daily lesson, though yesterday’s tab has been looked at since', async () => {
    const yesterday = await mountLesson('seed="daily" storage-key="k"', `${SUMS}${SUMS}`);
    playRounds(yesterday.games[0], '+');
    clock.tick(24 * HOUR_MS);
    const today = await yesterday.again();
    playRounds(today.games[0], '++');
    yesterday.goTo(1);
    expect((await today.again()).games[0].seed).to.equal(today.games[0].seed);
  });

  it('gives no credit for a puzzle that is not the step’s own', async () => {
    const lesson = await mountLesson('', '<sudoku-board size="4"></sudoku-board>');
    const [sudoku] = lesson.games;
    sudoku.load((await mount('sudoku-board', { puzzle: '0234341221434321' })).save());
    sudoku.play({ type: 'set', cell: 0, value: 1 });
    expect([sudoku.result.score, lesson.state.score, lesson.result]).to.eql([1, 0, null]);
  });

  it('plays on whatever the storage holds', async () => {
    for (const text of [
      '{',
      'null',
      '{"step":-3,"progress":{"0,,":"!"}}',
      '{"step":99,"progress":7}',
    ]) {
      localStorage.clear();
      localStorage.setItem('game-widgets:game-lesson:k', text);
      const lesson = await mountLesson(KEPT, SUMS);
      playRounds(lesson.games[0], '+');
      expect([lesson.state.step, lesson.state.score]).to.eql([0, 0.25]);
    }
  });
});
