import { expect } from '@open-wc/testing';
import { addTranslation } from '../../src/kit/kernel/languages.js';
import { SumLevels } from '../../src/index.js';
import { player as german } from '../../src/locales/de/lesson.js';
import { expectNoViolations } from '../support/browser/axe.js';
import { centreOf, click, press } from '../support/browser/input.js';
import { control, find, focused, isShown, part, textOf } from '../support/browser/sight.js';
import { heard, stage, wait } from '../support/browser/stage.js';
import { mountLesson } from '../support/lesson.js';
import { playRounds } from '../support/sum-rounds.js';

const SUMS = '<sum-levels rounds="4" max="9"></sum-levels>';
const SUDOKU = '<sudoku-board puzzle="0234301221434320" data-weight="2"></sudoku-board>';
const STEPS = `<p>Read this.</p><section><p>Warm up.</p>${SUMS}</section>${SUDOKU}`;

function solve(sudoku) {
  for (const [cell, value] of [
    [0, 1],
    [5, 4],
    [15, 1],
  ])
    sudoku.play({ type: 'set', cell, value });
}

const scores = (lesson) => lesson.state.steps.map(({ score }) => score);

describe('<game-lesson>’s grade', () => {
  it('is the weighted mean, with credit for unfinished sums and 0 for what is not begun', async () => {
    const lesson = await mountLesson('seed="a"', `${STEPS}<color-race></color-race>`);
    playRounds(lesson.games[1], '+-+');
    expect(lesson.state).to.eql({
      step: 0,
      steps: [
        { game: null, done: true, score: null },
        { game: 'sum-levels', done: false, score: 0.5 },
        { game: 'sudoku-board', done: false, score: 0 },
        { game: 'color-race', done: false, score: null },
      ],
      score: 0.5 / 3,
    });
    playRounds(lesson.games[1], '+');
    solve(lesson.games[2]);
    expect([lesson.state.score, lesson.result]).to.eql([2.75 / 3, null]);
    while (lesson.games[3].play({ type: 'roll' }));
    expect(lesson.result).to.eql({ success: true, score: 2.75 / 3 });
  });

  it('is told at the end, after the last game’s, and again only when it improves', async () => {
    const lesson = await mountLesson('seed="a" pass-mark="75"', SUMS);
    const [sums] = lesson.games;
    const order = [];
    for (const type of ['game-end', 'lesson-end'])
      (type === 'game-end' ? sums : lesson).addEventListener(type, () => order.push(type));
    playRounds(sums, '++--');
    expect(order).to.eql(['game-end', 'lesson-end']);
    sums.newGame();
    playRounds(sums, '+---');
    sums.newGame();
    playRounds(sums, '-+++');
    const ends = heard(lesson, 'lesson-end');
    expect(ends.map(({ result }) => result)).to.eql([
      { success: false, score: 0.5 },
      { success: true, score: 0.75 },
    ]);
    expect(ends[1].record).to.equal(lesson.save());
  });

  it('gains nothing from a deal that has been finished before', async () => {
    const attributes =
      'rules="arcade" stepwise snake="2,2 1,2" apple="3,2" goal="1" walls="solid" cols="5"';
    const lesson = await mountLesson('seed="a"', `<snake-game ${attributes}></snake-game>`);
    const [snake] = lesson.games;
    for (let i = 0; i < 3; i++) snake.play({ type: 'turn', direction: 'north' });
    expect(lesson.result).to.eql({ success: true, score: 0 });
    snake.restart();
    snake.play({ type: 'turn', direction: 'east' });
    expect([snake.result.score, lesson.state.score]).to.eql([1, 0]);
  });

  it('counts a finish that the page hides from it, or deals over at once', async () => {
    const lesson = await mountLesson('seed="a"', SUMS);
    const [sums] = lesson.games;
    for (const type of ['game-move', 'game-end'])
      sums.addEventListener(type, (e) => e.stopPropagation());
    sums.addEventListener('game-end', () => sums.newGame());
    playRounds(sums, '+++-');
    expect(lesson.result).to.eql({ success: true, score: 0.75 });
  });

  it('keeps each question’s first answer, through a new game too', async () => {
    const lesson = await mountLesson('seed="a"', STEPS);
    playRounds(lesson.games[1], '-+');
    const before = lesson.questions();
    lesson.games[1].newGame();
    playRounds(lesson.games[1], '+--');
    expect(lesson.questions().slice(0, 2)).to.eql(before);
    expect(
      lesson.questions().map(({ step, index, isRight }) => [`${step + 1}.${index + 1}`, isRight]),
    ).to.eql([
      ['2.1', false],
      ['2.2', true],
      ['2.3', false],
    ]);
  });

  it('counts the time of every game', async () => {
    const lesson = await mountLesson('seed="a"', SUMS + SUMS);
    for (const [step, sums] of lesson.games.entries()) {
      lesson.goTo(step);
      playRounds(sums, '++');
      await wait(5000);
      playRounds(sums, '++');
    }
    expect(heard(lesson, 'lesson-end')[0].durationMs).to.equal(10_000);
  });
});

describe('<game-lesson>’s steps', () => {
  it('are shown one at a time, in any order, with no change to the page’s elements', async () => {
    const lesson = await mountLesson(
      'seed="a" storage-key="k" theme="dark"',
      `${STEPS}<br><p></p>`,
    );
    expect([lesson.goTo(2), lesson.goTo(2), lesson.goTo(3), lesson.goTo(0.5)]).to.eql([
      true,
      true,
      false,
      false,
    ]);
    await lesson.ready;
    expect([...lesson.children].slice(0, 3).map(isShown)).to.eql([false, false, true]);
    expect(heard(lesson, 'lesson-step')).to.eql([{ step: 2 }]);
    expect(lesson.innerHTML).to.equal(`${STEPS}<br><p></p>`);
  });

  it('each derive a seed and a key, unless they have their own', async () => {
    const own = '<sum-levels seed="own" storage-key="mine" theme="light"></sum-levels>';
    const dated = '<sum-levels date="2030-01-01"></sum-levels>';
    const lesson = await mountLesson(
      'seed="a" storage-key="k" theme="dark"',
      SUMS + SUMS + own + dated,
    );
    const [first, second, third] = lesson.games;
    expect(lesson.error).to.equal(null);
    expect(first.seed).not.to.equal(second.seed);
    expect(lesson.games.map(({ storageKey }) => storageKey)).to.eql(['k/1', 'k/2', 'mine', 'k/4']);
    expect([third.seed, third.theme, first.theme]).to.eql(['own', 'light', 'dark']);
    expect((await lesson.again('seed=" a "')).games[0].seed).to.equal(first.seed);
    lesson.seed = null;
    await lesson.ready;
    expect([first.seed, third.seed]).to.eql([null, 'own']);
  });

  it('deal only once, with the lesson’s seed', async () => {
    let deals = 0;
    stage.addEventListener('game-deal', () => deals++);
    await mountLesson('seed="a" storage-key="k"', SUMS + SUMS);
    expect(deals).to.equal(2);
  });

  it('are paused while hidden, and play on once taken out of the lesson', async () => {
    const lesson = await mountLesson(
      '',
      '<avoid-primes opponent="easy"></avoid-primes><p>Rest.</p>',
    );
    const [game] = lesson.games;
    game.play({ type: 'roll' });
    game.play({ type: 'operate', operator: 'sum' });
    lesson.goTo(1);
    await wait(10_000);
    expect(game.state.turn).to.equal('red');
    stage.append(game);
    await wait(10_000);
    expect(game.state.turn).to.equal('green');
  });

  it('may be defined later, and a record waits for them', async () => {
    const first = await mountLesson('seed="a"', SUMS);
    playRounds(first.games[0], '++');
    const lesson = await mountLesson('seed="a"', '<late-sums rounds="4" max="9"></late-sums>');
    expect([lesson.load(first.save()), lesson.state]).to.eql([true, null]);
    customElements.define('late-sums', class extends SumLevels {});
    await wait(0);
    await lesson.ready;
    expect(lesson.state).to.eql(first.state);
    expect(lesson.games[0].state).to.eql(first.games[0].state);
  });

  it('may hold elements that are never defined, and may be added', async () => {
    const lesson = await mountLesson('', '<section><mjx-container>x</mjx-container></section>');
    lesson.insertAdjacentHTML('beforeend', SUMS);
    expect(lesson.state.steps.map(({ game }) => game)).to.eql([null, 'sum-levels']);
  });

  // prettier-ignore
  const mistakes = [
    ['', '', 'from 1 to 12 steps'],
    ['', SUMS.repeat(13), 'from 1 to 12 steps'],
    ['pass-mark="170"', SUMS, 'pass-mark="170" is not allowed'],
    ['', `${SUMS}<div>${SUMS}${SUMS}</div>`, 'Step 2: A step can hold only one game.'],
    ['', `${SUMS}<sum-levels rounds="x"></sum-levels>`, 'Step 2: rounds="x" is not allowed'],
    ['', '<sum-levels data-weight="-1"></sum-levels>', 'Step 1: data-weight="-1" is not allowed'],
    ['', '<sum-levels rounds="50" levels="8" choices="8"></sum-levels>'.repeat(9), /^Step \d: .* too large to save/],
  ];
  for (const [attributes, children, message] of mistakes) {
    it(`are refused with “${message}”, until that is mended`, async () => {
      const lesson = await mountLesson(attributes, children);
      expect(lesson.error)[message.test ? 'match' : 'include'](message);
      expect(textOf(part(lesson, 'error'))).to.equal(lesson.error);
      expect(heard(lesson, 'game-error').map((detail) => detail.message)).to.eql([lesson.error]);
      expect([lesson.state, lesson.result, lesson.save()]).to.eql([null, null, null]);
      lesson.removeAttribute('pass-mark');
      lesson.innerHTML = SUMS;
      await lesson.ready;
      expect([lesson.error, scores(lesson), isShown(lesson.games[0])]).to.eql([null, [0], true]);
    });
  }
});

describe('<game-lesson> to a player', () => {
  it('shows the pass mark from the start, and never rounds a score up to it', async () => {
    const lesson = await mountLesson(
      'seed="a" pass-mark="67"',
      '<sum-levels rounds="3" max="9"></sum-levels>',
    );
    expect(textOf(part(lesson, 'progress'))).to.match(/Score so far: 0%\s*Pass mark: 67%/);
    playRounds(lesson.games[0], '++-');
    await lesson.ready;
    expect(textOf(find(lesson, '[role=status]'))).to.match(/^You have not reached .* 66\.7%$/);
  });

  it('does not say “You won!” of a game that ends below the pass mark', async () => {
    const lesson = await mountLesson('seed="a" pass-mark="70"', SUMS);
    const [sums] = lesson.games;
    playRounds(sums, '----');
    await lesson.ready;
    expect(sums.shadowRoot.textContent).not.to.include('You won!');
    sums.newGame();
    playRounds(sums, '+++-');
    await lesson.ready;
    expect(sums.shadowRoot.textContent).to.include('You won!');
  });

  it('keeps Back and Next inside their box on a narrow phone, in French', async () => {
    stage.style.width = '300px';
    const lesson = await mountLesson('lang="fr"', SUMS);
    const footer = part(lesson, 'footer');
    const next = footer.querySelector('button:last-child');
    expect(footer.scrollWidth).to.equal(footer.clientWidth);
    next.click();
    await lesson.ready;
    expect(footer.scrollWidth).to.equal(footer.clientWidth);
  });

  it('has a summary that lists what was missed, deals it again, and holds the end slot', async () => {
    const lesson = await mountLesson('seed="a"', `${STEPS}<form slot="end">Hand in</form>`);
    const [, sums, sudoku] = lesson.games;
    const form = lesson.querySelector('form');
    playRounds(sums, '+-++');
    await lesson.ready;
    expect(isShown(form)).to.equal(false);
    await click(control(lesson, 'Summary'));
    await lesson.ready;
    const [right, missed] = lesson.questions().map(({ prompt }) => prompt.replace(/\s+/g, ' '));
    expect(textOf(part(lesson, 'summary')))
      .to.include(`${missed} Your first answer: ${lesson.questions()[1].answer}`)
      .and.not.include(right);
    expect(textOf(part(lesson, 'summary'))).to.include('1 game left to finish.');
    expect(isShown(form)).to.equal(true);
    await expectNoViolations(lesson, 'in the summary');

    await click(control(lesson, /^Try again/));
    await lesson.ready;
    expect([lesson.state.step, sums.state.phase, scores(lesson)[1]]).to.eql([1, 'idle', 0.75]);
    solve(sudoku);
    await lesson.ready;
    expect(isShown(form)).to.equal(true);
  });

  it('is played by keyboard, with the focus put at the start of each step', async () => {
    const lesson = await mountLesson('seed="a"', STEPS);
    control(lesson, 'Next').focus();
    await press('Enter');
    await lesson.ready;
    expect(focused(lesson).ariaLabel).to.equal('Step 2 of 3');
    expect(find(lesson, '[aria-current=step]').ariaLabel).to.equal('Step 2: Sum Levels. Not begun');
    await press('Tab');
    expect(document.activeElement).to.equal(lesson.games[1]);
    await expectNoViolations(lesson, 'in a step');
  });

  it('goes on by one step at a double click', async () => {
    const lesson = await mountLesson('', '<p>One</p><p>Two</p><p>Three</p>');
    const next = control(lesson, 'Next');
    const [clientX, clientY] = await centreOf(next);
    // Both halves are made first, so that they are close in time however busy the machine is.
    const halves = [1, 2].map((detail) => {
      const init = { bubbles: true, composed: true, clientX, clientY, detail };
      return [
        new PointerEvent('pointerdown', { ...init, pointerType: 'touch' }),
        new MouseEvent('click', init),
      ];
    });
    for (const events of halves) {
      for (const event of events) next.dispatchEvent(event);
      await lesson.ready;
    }
    expect(lesson.state.step).to.equal(1);
  });

  it('fits twelve steps on a phone, and follows the page’s language', async () => {
    stage.style.width = '300px';
    const lesson = await mountLesson('pass-mark="70" lang="fa"', SUMS.repeat(12));
    expect(part(lesson, 'progress').dir).to.equal('rtl');
    for (const box of ['progress', 'footer'])
      expect(part(lesson, box).scrollWidth).to.be.at.most(300);
    lesson.lang = 'fr';
    await wait(0);
    await lesson.ready;
    expect(part(lesson, 'footer').scrollWidth).to.be.at.most(300);
    addTranslation('shared', 'de', {});
    addTranslation('lesson', 'de', german);
    lesson.lang = 'de';
    await wait(0);
    await lesson.ready;
    expect(textOf(part(lesson, 'footer'))).to.include('Schritt 1 von 12');
  });
});
