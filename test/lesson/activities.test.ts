// The activities that teach, each as a lesson's step.
import { expect } from '@open-wc/testing';
import { Localize } from '../../src/kit/kernel/localize.js';
import { exhibitOf } from '../../src/lesson/board.js';
import { hostedLesson } from '../../src/lesson/hosted.js';
import { readLessonRecord } from '../../src/lesson/record.js';
import { activityOf } from '../../src/runtime/activity/index.js';
import { playOneMove, playToEnd } from '../../src/testing/play-to-end.js';
import { checkLesson, planOf } from '../../src/tools/check-lesson.js';
import { loadLesson } from '../../src/tools/load-lesson.js';
import { part, textOf } from '../support/browser/sight.js';
import { mountFile } from '../support/lesson.js';

const FACTS = { ask: 'result', adaptive: '', operation: 'multiply', rounds: '5' };
const ACTIVITIES = {
  facts: { game: 'sum-levels', attributes: FACTS },
  proofs: { game: 'avoid-primes', attributes: { prove: '' } },
  'a fair race': { game: 'color-race', attributes: { fair: '' } },
  programs: { game: 'snake-game', attributes: { program: '', levels: '1 2' } },
};
const lessonOf = (...steps) => ({ seed: 'a', steps });

/** As after a visit whose record had room for no finished board. */
async function reopened(lesson, file) {
  const again = await mountFile(file);
  let record = lesson.save();
  while (readLessonRecord(record).steps[0].board?.position.length)
    record = lesson.save(record.length - 1);
  expect(again.load(record)).to.equal(true);
  await again.ready;
  return again;
}

for (const [name, step] of Object.entries(ACTIVITIES)) {
  describe(`a step of ${name}`, () => {
    it('resumes, is graded, and reports each question once', async () => {
      const file = checkLesson(lessonOf({ ...step, minimum: 50 }));
      const begun = await mountFile(file);
      for (let moves = 0; moves < 2; moves++) await playOneMove(begun.games[0]);
      const lesson = await mountFile(file);
      lesson.load(begun.save());
      expect(lesson.games[0].state).to.eql(begun.games[0].state);

      const activity = activityOf(lesson);
      expect(await playToEnd(lesson)).to.eql({ success: true, score: 1 });
      expect(loadLesson(file, lesson.save()).result).to.eql(lesson.result);
      const questions = lesson.questions();
      expect(questions).not.to.be.empty;
      expect(questions.filter(({ isRight }) => !isRight)).to.eql([]);
      const keys = activity.report(new Localize()).map(({ key }) => key);
      expect(new Set(keys).size).to.equal(questions.length);
      expect((await reopened(lesson, file)).questions()).to.eql(questions);
    });
  });
}

describe('an adaptive step', () => {
  const { facts } = ACTIVITIES;

  it('keeps the fact of each first answer, though no seed would deal it again', async () => {
    const file = lessonOf(facts);
    const lesson = await mountFile(file);
    const [game] = lesson.games;
    game.play({ type: 'start' });
    const fact = game.state.levels
      .flat()
      .sort((a, b) => a - b)
      .join('×');
    game.play({ type: 'answer', value: '999' });
    await playToEnd(lesson);
    const [first] = (await reopened(lesson, file)).questions();
    expect(first).to.include({ fact, answer: '999', isRight: false });
  });

  it('passes what the player knows to the next one, with no storage', async () => {
    const lesson = await mountFile(lessonOf(facts, facts));
    await playToEnd(lesson.games[0]);
    lesson.goTo(1);
    expect(lesson.games[1].facts).to.eql(lesson.games[0].facts).and.not.be.empty;
  });

  it('counts what the player knows towards the size of its lesson, once', () => {
    const mostSteps = (step) => {
      for (let count = 1; ; count++) {
        try {
          checkLesson(lessonOf(...Array(count).fill(filler), step));
        } catch ({ message }) {
          expect(message).to.include('too large to save');
          return count;
        }
      }
    };
    const filler = { game: 'sum-levels', attributes: { ask: 'result', rounds: '50' } };
    const plain = { ...facts, attributes: { ask: 'result', operation: 'multiply', rounds: '5' } };
    expect(mostSteps(facts)).to.be.below(mostSteps(plain));
  });
});

describe('a step of programs', () => {
  const file = lessonOf(ACTIVITIES.programs);

  it('keeps the best programs for the teacher, through a worse try', async () => {
    const lesson = await mountFile(file);
    await playToEnd(lesson);
    const [game] = lesson.games;
    const best = game.state.levels;
    game.newGame();
    game.play({ type: 'run', program: 'L' });
    game.play({ type: 'finish' });
    const [progress] = hostedLesson(await reopened(lesson, file)).progress;
    expect(exhibitOf(planOf(file).games[0], progress).state.levels).to.eql(best).and.not.be.empty;
  });

  it('prints no right program in the summary, from which the next try could be copied', async () => {
    const lesson = await mountFile(file);
    lesson.games[0].play({ type: 'run', program: 'L' });
    lesson.games[0].play({ type: 'finish' });
    part(lesson, 'to-summary').click();
    await lesson.ready;
    const summary = textOf(part(lesson, 'summary'));
    expect(summary).to.include('Worth another look');
    for (const { expected } of lesson.questions()) expect(summary).not.to.include(expected);
  });
});
