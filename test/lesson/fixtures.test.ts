// Promises to everyone who has saved a lesson or handed one in. Add to these files; never regenerate them.
import { expect } from '@open-wc/testing';
import { loadMatch } from '../../src/engine.js';
import { parseHandIns } from '../../src/tools/hand-ins/read.js';
import { mountFile } from '../support/lesson.js';

const read = async (file) => (await fetch(new URL(`../fixtures/${file}`, import.meta.url))).json();

function expectSame(lesson, { note, state, answers, games }) {
  expect(lesson.state, note).to.deep.include(state);
  expect(
    lesson.questions().map(({ id, isRight }) => [id, isRight]),
    note,
  ).to.eql(answers);
  games.forEach(
    (fields, step) => fields && expect(lesson.games[step].state, note).to.deep.include(fields),
  );
}

describe('every version', () => {
  it('opens the lesson records of earlier ones', async () => {
    for (const saved of [...(await read('lessons.json')), ...(await read('lessons-2.json'))]) {
      const lesson = await mountFile(saved.file);
      expect(lesson.load(saved.record), saved.note).to.equal(true);
      await lesson.ready;
      expectSame(lesson, saved);
    }
  });

  it('resumes the lessons that earlier ones stored', async () => {
    const [saved] = await read('lessons.json');
    Object.assign(localStorage, saved.storage);
    const lesson = await mountFile(saved.file);
    lesson.storageKey = 'week-3';
    await lesson.ready;
    expectSame(lesson, saved);
  });

  it('reads the lines that earlier ones handed in', async () => {
    const handedIn = await read('hand-ins.json');
    const found = parseHandIns(handedIn.map(({ line }) => line).join('\n'));
    expect(found.map(({ name, record }) => [name, loadMatch(record).game])).to.eql(
      handedIn.map(({ name, game }) => [name, game]),
    );
  });
});
