import { expect } from '@open-wc/testing';
import { Localize } from '../../src/kit/kernel/localize.js';
import { finish } from '../../src/kit/kernel/work.js';
import { newLesson } from '../../src/site/builder/draft.js';
import { findingFault, inTeachersWords } from '../../src/site/builder/faults.js';
import { branchOff, revisionOf } from '../../src/site/builder/lesson/revision.js';
import { keepLesson, keptLessons, knownLessons } from '../../src/site/builder/library.js';
import { markAsCorrection, MAX_LESSONS, noteHandedOut } from '../../src/site/builder/library.js';
import { lastDraft } from '../../src/site/builder/recent-drafts.js';
import { CLASSIC } from '../support/classic-sudoku.js';

const SUMS = { game: 'sum-levels', attributes: {} };
const titled = (draft, title) => ({ ...draft, answers: { ...draft.answers, title } });
const titles = () => knownLessons().map(({ title }) => title);

afterEach(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));

describe('the builder’s lessons', () => {
  const week = titled(newLesson([SUMS]), 'Week 3');

  it('ask what a change means only once pupils may have them, and again after each handout', () => {
    const changed = titled(week, 'Week three');
    keepLesson(week);
    expect(revisionOf(changed)).to.equal('none');
    noteHandedOut(week);
    expect([week, changed].map(revisionOf)).to.eql(['none', 'undecided']);
    markAsCorrection(changed);
    expect(revisionOf(changed)).to.equal('correction');
    noteHandedOut(changed);
    expect(revisionOf(titled(week, 'Week 4'))).to.equal('undecided');
    expect(titles()).to.eql(['Week three', 'Week 3']);
  });

  it('share nothing with a new one that is made from them', () => {
    noteHandedOut(week);
    keepLesson(titled(week, 'Week 4'));
    const next = branchOff(titled(week, 'Week 4'));
    expect(next.id).not.to.equal(week.id);
    for (const name of ['seed', 'storage-key'])
      expect(next.attributes[name]).to.be.a('string').and.not.equal(week.attributes[name]);
    expect(titles()).to.have.members(['Week 3', 'Week 4']);
  });

  it('are limited in number, and an unreadable one costs no other', () => {
    localStorage.setItem('game-widgets-site:lesson cut', '{"draft":"game=game-le');
    for (let i = 0; i <= MAX_LESSONS; i++) keepLesson(newLesson([SUMS]));
    expect(keptLessons()).to.have.length(MAX_LESSONS);
  });

  it('open whole from what earlier versions stored', async () => {
    const fixture = new URL('../fixtures/builder-storage.json', import.meta.url);
    const { local, session, lessons, draft } = await (await fetch(fixture)).json();
    Object.assign(localStorage, local);
    Object.assign(sessionStorage, session);
    expect(JSON.parse(JSON.stringify(knownLessons()))).to.eql(lessons);
    expect(revisionOf(keptLessons()[0].draft)).to.equal('correction');
    expect(lastDraft()).to.eql(draft);
  });
});

describe('a lesson’s fault', () => {
  function faultOf(step, answers = {}) {
    const fault = finish(findingFault({ ...newLesson([SUMS, step]), answers }));
    return fault && [fault.step, fault.name, inTeachersWords(fault.error, [], new Localize())];
  }

  it('quotes a pass mark, a weight or a minimum as it was typed', () => {
    for (const [fault, step, name] of [
      [faultOf(SUMS, { 'pass-mark': 'abc' }), undefined, 'pass-mark'],
      [faultOf({ ...SUMS, weight: 'abc' }), 1, 'weight'],
      [faultOf({ ...SUMS, minimum: 'abc' }), 1, 'minimum'],
    ]) {
      expect(fault.slice(0, 2)).to.eql([step, name]);
      expect(fault[2]).to.include('“abc”');
    }
  });

  it('is a minimum that another try could not reach', () => {
    const sudoku = { game: 'sudoku-board', attributes: { size: '4' }, minimum: '۵۰' };
    expect(faultOf(sudoku)).to.equal(undefined);
    const [step, name, message] = faultOf({ ...sudoku, attributes: { puzzle: CLASSIC } });
    expect([step, name]).to.eql([1, 'minimum']);
    expect(message).to.match(/Another try cannot/);
  });
});
