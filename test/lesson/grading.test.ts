import { expect } from '@open-wc/testing';
import { SumLevels } from '../../src/index.js';
import { roundScore } from '../../src/kit/kernel/grading.js';
import { click } from '../support/browser/input.js';
import { control, find, isShown, part, textOf } from '../support/browser/sight.js';
import { heard, wait } from '../support/browser/stage.js';
import { mountLesson } from '../support/lesson.js';
import { playRounds } from '../support/sum-rounds.js';

const sums = (more = '') => `<sum-levels rounds="4" max="9" ${more}></sum-levels>`;
const OWN_ROUNDS = '<sum-levels questions="1 2; 3 5 = 7 | 10 20; 30 50 = 70"></sum-levels>';
const PUZZLES = ['0234301221434320', '1030040221000021'];
const sudoku = (puzzle, more = '') => `<sudoku-board puzzle="${puzzle}" ${more}></sudoku-board>`;

async function summaryOf(lesson) {
  await lesson.ready;
  part(lesson, 'to-summary').click();
  await lesson.ready;
  return textOf(part(lesson, 'summary'));
}

describe('a step’s minimum', () => {
  it('must be reached, whatever the score, and the pupil is told where and how', async () => {
    const steps = sums('data-minimum="50"') + sums('data-weight="9"');
    const lesson = await mountLesson('seed="a" pass-mark="70"', steps);
    const [first, second] = lesson.games;
    expect(textOf(part(lesson, 'progress'))).to.include('At least 50% to pass');
    playRounds(first, '+---');
    playRounds(second, '++++');
    await lesson.ready;
    expect(lesson.result).to.eql({ success: false, score: 0.925 });
    expect(textOf(part(first, 'card'))).to.include('you need at least 50% in step 1');
    expect(textOf(find(first, '[part~=card] [part~=primary]'))).to.equal('New game');
    expect(await summaryOf(lesson))
      .to.include('you need at least 50% in step 1')
      .and.not.include('pass mark');
    first.newGame();
    playRounds(first, '++--');
    expect(heard(lesson, 'lesson-end').map(({ result }) => result.success)).to.eql([false, true]);
  });

  it('ends the lesson again when a step with no weight reaches it', async () => {
    const lesson = await mountLesson('seed="a"', sums('data-weight="0" data-minimum="50"'));
    playRounds(lesson.games[0], '----');
    lesson.games[0].newGame();
    playRounds(lesson.games[0], '++++');
    expect(heard(lesson, 'lesson-end').map(({ result }) => result.success)).to.eql([false, true]);
  });

  for (const [step, message] of [
    ['<color-race data-minimum="50"></color-race>', 'Step 1: This game has no score'],
    [sudoku(PUZZLES[0], 'data-minimum="50"'), 'Step 1: Another try cannot raise'],
    [sums('data-minimum="101"'), 'Step 1: data-minimum="101" is not allowed'],
  ]) {
    it(`is refused with “${message}”`, async () =>
      expect((await mountLesson('', step)).error).to.include(message));
  }
});

describe('another try in a lesson', () => {
  it('at the teacher’s own rounds is graded afresh, and the first answers stay', async () => {
    const lesson = await mountLesson('pass-mark="70"', OWN_ROUNDS);
    playRounds(lesson.games[0], '+-');
    const firsts = lesson.questions();
    let short = lesson.save();
    for (let cuts = 0; cuts < 2; cuts++) short = lesson.save(short.length - 1);
    const resumed = await lesson.again();
    resumed.load(short);
    await resumed.ready;
    expect(resumed.games[0].deal.number, 'The finished board was cut.').to.equal(1);

    lesson.games[0].newGame();
    for (const one of [lesson, resumed]) {
      playRounds(one.games[0], '++');
      expect([one.result, one.questions()]).to.eql([{ success: true, score: 1 }, firsts]);
    }
  });

  it('is a fresh one even if the finished game is restarted first, here or on another visit', async () => {
    const lesson = await mountLesson('pass-mark="70"', OWN_ROUNDS);
    playRounds(lesson.games[0], '+-');
    lesson.games[0].restart();
    const resumed = await lesson.again();
    resumed.load(lesson.save());
    for (const one of [lesson, resumed]) {
      one.games[0].newGame();
      playRounds(one.games[0], '++');
      expect(one.result.score).to.equal(1);
    }
  });

  it('is not offered where it cannot help', async () => {
    const lesson = await mountLesson('seed="a" pass-mark="70"', sudoku(PUZZLES[0]) + sums());
    lesson.games[0].play({ type: 'solve' });
    playRounds(lesson.games[1], '+++-');
    expect(await summaryOf(lesson))
      .to.include('another try cannot change that')
      .and.not.include('Try a step again');
    const offers = [...lesson.shadowRoot.querySelectorAll('[part~=play-step]')];
    expect(offers.map(({ ariaLabel }) => ariaLabel)).to.eql(['Try again. Step 2: Sum Levels']);
  });

  it('is offered until the last of the teacher’s puzzles is used up', async () => {
    const lesson = await mountLesson('pass-mark="70"', sudoku(PUZZLES.join('\n')));
    lesson.games[0].play({ type: 'solve' });
    expect(await summaryOf(lesson)).to.include('Try a step again');
    await click(control(lesson, /^Try again/));
    await lesson.ready;
    lesson.games[0].play({ type: 'solve' });
    const resumed = await lesson.again();
    resumed.load(lesson.save());
    for (const one of [lesson, resumed])
      expect(await summaryOf(one)).to.include('another try cannot change that');
  });
});

describe('a score', () => {
  it('is shown on the side of the pass mark that its verdict is on', async () => {
    const lesson = await mountLesson('pass-mark="79"', '<sum-levels rounds="14"></sum-levels>');
    playRounds(lesson.games[0], '+++++++++++---');
    await lesson.ready;
    const texts = [part(lesson.games[0], 'card'), part(lesson, 'progress')].map(textOf);
    for (const text of [...texts, await summaryOf(lesson)])
      expect(text).to.include('78.6%').and.not.include('Score: 79%');
    expect(lesson.result.success).to.equal(false);
  });

  it('is rounded to that side for a gradebook too', () => {
    const rounded = [
      [2 / 3, 66.67],
      [2 / 3, 60],
      [1 / 3, 33.333],
      [0.99999, null],
    ].map(([score, mark]) => roundScore(score, mark));
    expect(rounded).to.eql([0.6666, 0.6667, 0.3334, 0.9999]);
  });
});

describe('a lesson’s steps', () => {
  it('keep a default that the author did not write', async () => {
    const lesson = await mountLesson('', '<snake-game cols="6" rows="6" goal="2"></snake-game>');
    expect([lesson.error, lesson.games[0].state.apple]).to.eql([null, { x: 5, y: 2 }]);
    expect((await lesson.again()).load(lesson.save())).to.equal(true);
  });

  it('withhold the result while an element with a weight is not defined', async () => {
    const late = '<slow-sums rounds="4" max="9" data-weight="3"></slow-sums>';
    const lesson = await mountLesson('seed="a" pass-mark="50"', sums() + late);
    playRounds(lesson.games[0], '++++');
    lesson.goTo(1);
    await lesson.ready;
    expect([lesson.result, lesson.save(), lesson.state.score]).to.eql([null, null, 0.25]);
    expect(textOf(part(lesson, 'footer'))).to.include('has not arrived yet');

    customElements.define('slow-sums', class extends SumLevels {});
    await wait(0);
    await lesson.ready;
    playRounds(lesson.games[1], '----');
    expect(lesson.result).to.eql({ success: false, score: 0.25 });
  });

  it('are refused if such an element turns out to be no game, unless it holds one', async () => {
    const lesson = await mountLesson('', `${sums()}<my-box data-weight="3"></my-box>`);
    customElements.define('my-box', class extends HTMLElement {});
    await wait(0);
    expect(lesson.error).to.match(/^Step 2: <my-box> .* not a game/);
    lesson.lastElementChild.innerHTML = sums('data-minimum="50"');
    await lesson.ready;
    playRounds(lesson.games[1], '++++');
    expect([lesson.error, lesson.state.score]).to.eql([null, 0.75]);
  });

  it('play on whatever fields the page gives the lesson', async () => {
    const lesson = document.createElement('game-lesson');
    const names = ['games', 'questions', 'session', 'steps', 'store', 'show', 'view', 'plan'];
    for (const name of names) lesson[name] = 1;
    lesson.innerHTML = sums();
    (await mountLesson('', sums())).replaceWith(lesson);
    await lesson.ready;
    playRounds(lesson.firstChild, '++++');
    expect([lesson.result.score, lesson.games]).to.eql([1, 1]);
  });
});

describe('a lesson on a phone', () => {
  const STEPS = `${sums()}<p>Read.</p>${sums()}<form slot="end">Hand in</form>`;

  it('says Skip, and not Next, beside a game that is under way', async () => {
    const lesson = await mountLesson('seed="a"', STEPS);
    playRounds(lesson.games[0], '+');
    await lesson.ready;
    expect([textOf(part(lesson, 'next')), part(lesson, 'primary')]).to.eql(['Skip', null]);
  });

  it('leads from each end card to the next step, and from the last to handing in', async () => {
    const lesson = await mountLesson('seed="a"', STEPS);
    const [first, , last] = lesson.games;
    const mainButtonOf = async (game) => {
      playRounds(game, '+-++');
      await lesson.ready;
      const [main, ...others] = game.shadowRoot.querySelectorAll('[part~=card] [part~=primary]');
      expect(others).to.eql([]);
      return main;
    };
    const onward = await mainButtonOf(first);
    expect(textOf(part(first, 'card'))).to.include('1 game left to finish. Go to step 2');
    onward.click();
    await lesson.ready;
    expect(textOf(part(lesson, 'primary'))).to.equal('Next');
    lesson.goTo(2);
    (await mainButtonOf(last)).click();
    await lesson.ready;
    const form = lesson.querySelector('form');
    const topOf = (element) => element.getBoundingClientRect().top;
    expect(isShown(form)).to.equal(true);
    expect(topOf(form)).to.be.below(topOf(find(lesson, 'ol')));
    const missed = lesson.questions().find(({ isRight }) => !isRight);
    expect(textOf(part(lesson, 'summary'))).to.include(`A right answer: ${missed.expected}`);
  });
});
