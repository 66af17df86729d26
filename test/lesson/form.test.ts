import { expect } from '@open-wc/testing';
import { part } from '../support/browser/sight.js';
import { heard, stage, wait } from '../support/browser/stage.js';
import { mountLesson } from '../support/lesson.js';
import { playRounds } from '../support/sum-rounds.js';

const SUMS = '<sum-levels rounds="4" max="9"></sum-levels>';

async function inForm(attributes, children = SUMS + SUMS) {
  const lesson = await mountLesson(`seed="a" ${attributes}`, children);
  const form = stage.appendChild(document.createElement('form'));
  form.append(lesson);
  await lesson.ready;
  return { lesson, form, sent: () => new FormData(form).get('work') };
}

const statesOf = (lesson) =>
  ['playing', 'over', 'won', 'error'].filter((state) => lesson.matches(`:state(${state})`));

describe('a lesson in a form', () => {
  it('submits its record, and if required only once it is finished', async () => {
    const { lesson, form, sent } = await inForm('name="work" required pass-mark="60"');
    playRounds(lesson.games[0], '++++');
    expect([sent(), form.checkValidity()]).to.eql([lesson.save(), false]);
    expect(statesOf(lesson)).to.eql(['playing']);
    let atEnd;
    lesson.addEventListener('lesson-end', () => (atEnd = [sent(), form.checkValidity()]));
    playRounds(lesson.games[1], '----');
    expect([atEnd, statesOf(lesson)]).to.eql([[lesson.save(), true], ['over']]);
    lesson.passMark = 50;
    await lesson.ready;
    expect(statesOf(lesson)).to.eql(['over', 'won']);
    lesson.passMark = 500;
    await lesson.ready;
    expect([sent(), statesOf(lesson)]).to.eql([null, ['error']]);
  });

  it('begins again at a reset, if it has a name, and its misses still count', async () => {
    const { lesson, form } = await inForm('');
    playRounds(lesson.games[0], '+-++');
    lesson.goTo(1);
    form.reset();
    expect(lesson.state).to.include({ step: 1, score: 0.375 });
    lesson.name = 'work';
    form.reset();
    expect(lesson.state).to.include({ step: 0, score: 0 });
    playRounds(lesson.games[0], '++++');
    expect(lesson.state.score).to.equal(0.375);
  });

  it('takes no input, stops its clock and is left out while it is disabled', async () => {
    const { lesson, sent } = await inForm('name="work"');
    playRounds(lesson.games[0], '+');
    await wait(3000);
    lesson.disabled = true;
    await lesson.ready;
    await wait(60_000);
    for (const target of [part(lesson, 'next'), lesson.games[0]]) target.focus();
    expect([sent(), lesson.matches(':focus-within'), lesson.durationMs]).to.eql([
      null,
      false,
      3000,
    ]);
    lesson.disabled = false;
    await lesson.ready;
    await wait(2000);
    expect(lesson.durationMs).to.equal(5000);
  });

  it('gives each button a part of its own', async () => {
    const { lesson } = await inForm('');
    part(lesson, 'to-summary').click();
    await lesson.ready;
    const names = [...lesson.shadowRoot.querySelectorAll('button')].map(({ part }) => part[1]);
    expect([...new Set(names)]).to.eql(['step', 'to-summary', 'play-step', 'back', 'next']);
  });
});

describe('a lesson’s `record`', () => {
  async function recordOf(rounds) {
    const lesson = await mountLesson('', SUMS);
    playRounds(lesson.games[0], rounds);
    return lesson.save();
  }

  it('is where it begins, and does nothing when it is the lesson’s own', async () => {
    const lesson = await mountLesson(`record="${await recordOf('++')}"`, SUMS);
    expect([lesson.state.score, lesson.games[0].state.round]).to.eql([0.5, 2]);
    let deals = 0;
    lesson.addEventListener('game-deal', () => deals++);
    playRounds(lesson.games[0], '+');
    lesson.record = lesson.save();
    await lesson.ready;
    expect([deals, lesson.state.score]).to.eql([0, 0.75]);
    lesson.record = await recordOf('+');
    expect(lesson.state.score).to.equal(0.25);
  });

  it('gives way to stored progress, but not to a mere visit', async () => {
    (await mountLesson('storage-key="k"', SUMS)).remove();
    const lesson = await mountLesson(`storage-key="k" record="${await recordOf('+')}"`, SUMS);
    playRounds(lesson.games[0], '+');
    expect([lesson.state.score, (await lesson.again()).state.score]).to.eql([0.5, 0.5]);
  });

  it('is reported once if it is bad, and the lesson plays', async () => {
    const lesson = await mountLesson('', SUMS);
    lesson.record = 'garbage';
    await lesson.ready;
    playRounds(lesson.games[0], '+');
    expect([heard(lesson, 'game-error').length, lesson.state.score]).to.eql([1, 0.25]);
  });
});
