import { expect } from '@open-wc/testing';
import { formerPlaces, lessonsOf } from '../../src/lesson/identity.js';
import { readLessonRecord } from '../../src/lesson/record.js';
import { planOf } from '../../src/tools/check-lesson.js';
import { loadLesson } from '../../src/tools/load-lesson.js';
import { part, textOf } from '../support/browser/sight.js';
import { clock, wait } from '../support/browser/stage.js';
import { mountFile, mountLesson } from '../support/lesson.js';
import { playRounds } from '../support/sum-rounds.js';

const HOUR_MS = 3_600_000;
const sums = (max) => ({ game: 'sum-levels', attributes: { rounds: '4', max: `${max}` } });
const WEEK_3 = { id: 'w3', seed: 'a', passMark: 50, steps: [sums(9), sums(8), sums(7)] };
/** A step to read comes first now, and the second game has been changed. */
const CORRECTED = { ...WEEK_3, steps: [{ text: 'Read.' }, sums(9), sums(20), sums(7)] };
const KEPT = 'storage-key="k"';

const scores = ({ steps }) => steps.map(({ score }) => score);

async function played(file, more) {
  const lesson = await mountFile(file, more);
  ['++++', '+++-', '++--'].forEach((rounds, step) => playRounds(lesson.games[step], rounds));
  return lesson;
}

describe('a lesson’s id', () => {
  it('turns no storage on', async () => {
    await played(WEEK_3);
    expect(localStorage.length).to.equal(0);
  });

  it('keeps a new lesson apart from the one that it was made from', async () => {
    const lesson = await played(WEEK_3, KEPT);
    const week4 = await mountFile({ ...WEEK_3, id: 'w4' }, KEPT);
    expect([week4.state.score, week4.games[0].state.phase]).to.eql([0, 'idle']);
    expect(week4.load(lesson.save())).to.equal(false);
    expect(() => loadLesson({ ...WEEK_3, id: 'w4' }, lesson.save())).to.throw('another lesson');
  });

  it('keeps the steps that a correction leaves alone, stored or in a record', async () => {
    const lesson = await played(WEEK_3, KEPT);
    lesson.goTo(2);
    const record = lesson.save();
    lesson.remove();
    const [stored, loaded] = [await mountFile(CORRECTED, KEPT), await mountFile(CORRECTED)];
    expect([loaded.load(record), loaded.state.step]).to.eql([true, 3]);
    for (const earned of [stored.state, loaded.state, loadLesson(CORRECTED, record)])
      expect(scores(earned)).to.eql([null, 1, 0, 0.5]);
    const prompts = (one, step) =>
      one.questions().flatMap((question) => (question.step === step ? question.prompt : []));
    expect(prompts(stored, 3)).to.eql(prompts(loaded, 3)).and.have.length(4);
    stored.goTo(1);
    expect(scores((await stored.again()).state)).to.eql([null, 1, 0, 0.5]);
  });

  it('follows steps that are alike through a correction', () => {
    expect(formerPlaces([1, 1], [2, 1, 1])).to.eql([undefined, 0, 1]);
    expect(formerPlaces([1, 1], [2, 1])).to.eql([undefined, 1]);
    expect(formerPlaces([1, 2], [2, 1, 1])).to.eql([1, 0, undefined]);
  });

  it('tells apart lessons that differ only in their grading, as no record without one can', async () => {
    const fitting = async (files) => {
      const saved = readLessonRecord((await mountFile(files[0])).save());
      const lessons = files.map((file, place) => ({ place, plan: planOf(file) }));
      return lessonsOf(saved, lessons).map(({ place }) => place);
    };
    const regraded = { ...WEEK_3, passMark: 90 };
    const unnamed = [WEEK_3, regraded].map((file) => ({ ...file, id: undefined }));
    expect(await fitting([WEEK_3, regraded, { ...WEEK_3, id: 'w4' }, unnamed[0]])).to.eql([0]);
    expect(await fitting([...unnamed, WEEK_3])).to.eql([0, 1]);
  });
});

describe('loadLesson', () => {
  it('gives what the element has, from a file or its text', async () => {
    for (const file of [WEEK_3, { ...WEEK_3, id: undefined }]) {
      const lesson = await played(file);
      const { state, result } = lesson;
      for (const given of [file, JSON.stringify(file)])
        expect(loadLesson(given, lesson.save())).to.eql({
          score: 0.75,
          result,
          steps: state.steps,
        });
      expect(lesson.save()[0]).to.equal(file.id ? '2' : '1');
    }
  });

  it('refuses what is not a lesson’s record', async () => {
    const lesson = await played(WEEK_3);
    for (const bad of [lesson.save().slice(0, -1), lesson.games[0].save(), undefined])
      expect(() => loadLesson(WEEK_3, bad)).to.throw(/saved/);
  });
});

describe('a daily lesson', () => {
  const STEPS = '<sum-levels rounds="4" max="9"></sum-levels>'.repeat(2);

  async function follow(lesson, words) {
    await lesson.ready;
    expect(textOf(part(lesson, 'day'))).to.equal(words);
    part(lesson, 'day').click();
    await lesson.ready;
  }

  it('offers today’s after a night left open, and a way back to yesterday’s', async () => {
    const lesson = await mountLesson(`seed="daily" ${KEPT}`, STEPS);
    playRounds(lesson.games[0], '++');
    const begun = lesson.games[0].state;
    await lesson.ready;
    expect(part(lesson, 'day')).to.equal(null);
    clock.tick(20 * HOUR_MS);
    await wait(0);
    await follow(lesson, 'Today’s lesson');
    expect([lesson.state.score, lesson.games[0].state.phase]).to.eql([0, 'idle']);
    playRounds(lesson.games[0], '+');

    const reloaded = await lesson.again();
    await follow(reloaded, 'Finish the lesson of March 14, 2030');
    expect([reloaded.state.score, reloaded.games[0].state]).to.eql([0.25, begun]);
    await follow(reloaded, 'Today’s lesson');
    expect(reloaded.state.score).to.equal(0.125);
  });

  it('does not take yesterday’s record for today’s work', async () => {
    const yesterday = await mountLesson('seed="daily"', STEPS);
    for (const game of yesterday.games) playRounds(game, '++++');
    const record = yesterday.save();
    clock.tick(24 * HOUR_MS);
    const lesson = await yesterday.again();
    lesson.load(record);
    expect(lesson.state.score).to.equal(1);
    await follow(lesson, 'Today’s lesson');
    expect(lesson.state.score).to.equal(0);
    await follow(lesson, 'The lesson of March 14, 2030');
    expect(lesson.result.score).to.equal(1);
  });
});
