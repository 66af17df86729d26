import { expect } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { loadMatch } from '../../../src/engine.js';
import { trace } from '../../../src/games/snake-game/view/drawing.js';
import {
  click as clickOn,
  itWith,
  press as pressKeys,
  swipe,
  underMedia,
} from '../../support/browser/input.js';
import { control, find, findAll, part, status, textOf } from '../../support/browser/sight.js';
import { frames, heard, mount, play, stage, wait } from '../../support/browser/stage.js';

const click = (game, name) => clickOn(control(game, name));
const press = (game, ...keys) => pressKeys(...keys).then(() => game.ready);
const tick = (game, ms) => wait(ms).then(() => game.ready);
const head = (game) => Object.values(game.state.snake[0]).join();
const tallies = (game) => findAll(game, '[part=panel] b').map(textOf);
const isDrawnOn = (game, x, y) => find(game, '[part~=snake]').isPointInStroke(new DOMPoint(x, y));
const isRinged = (game) => find(game, '.ring').r.baseVal.value > 0;

/** Two steps from a wall, with an apple on the way. */
const DOOMED = { snake: '18,5', apple: '19,5', walls: 'solid' };

describe('<snake-game>', () => {
  it('waits to be started, then steps every 100 ms', async () => {
    const game = await mount('snake-game');
    await tick(game, 1000);
    await click(game, 'Start');
    await tick(game, 99);
    expect(head(game)).to.equal('2,2');
    await tick(game, 201);
    expect([head(game), isDrawnOn(game, 5, 2), isDrawnOn(game, 2, 2)]).to.eql(['5,2', true, false]);
    expect(heard(game, 'game-move')[0]).to.deep.include({ move: { type: 'step' }, by: 'clock' });
  });

  it('is not started by play()', async () => {
    const game = await mount('snake-game');
    game.play({ type: 'turn', direction: 'south' });
    await tick(game, 1000);
    expect([game.running, head(game)]).to.eql([false, '2,2']);
  });

  it('starts and steers with WASD and the arrows, and a turn does not delay the step', async () => {
    const game = await mount('snake-game');
    game.focus();
    await press(game, 's');
    await tick(game, 90);
    await press(game, 'ArrowRight', 'w');
    await tick(game, 10);
    expect([head(game), game.state.moves]).to.eql(['3,2', ['south', 'east', 'north']]);
  });

  it('does not take a held key for more presses', async () => {
    const game = await mount('snake-game');
    game.focus();
    for (const action of ['down', 'down', 'down', 'up']) await sendKeys({ [action]: 'ArrowDown' });
    expect(game.state.moves).to.eql(['east', 'south']);
  });

  it('steers with the pad, once for each press', async () => {
    const game = await mount('snake-game');
    await click(game, 'down');
    await click(game, 'up');
    expect([game.running, game.state.moves]).to.eql([true, ['east', 'south', 'north']]);
  });

  it('steers with a swipe that turns a corner', async () => {
    const game = await mount('snake-game');
    await click(game, 'Start');
    const { x, y } = find(game, '[part=board]').getBoundingClientRect();
    const moveTo = (across, down) =>
      sendMouse({ type: 'move', position: [Math.round(x + across), Math.round(y + down)] });
    await moveTo(20, 20);
    await sendMouse({ type: 'down' });
    for (const [across, down] of [
      [20, 50],
      [20, 80],
      [60, 80],
    ])
      await moveTo(across, down);
    await sendMouse({ type: 'up' });
    expect(game.state.moves).to.eql(['east', 'south', 'east']);
  });

  it('pauses with Space, in full view, and gives time to find the snake again', async () => {
    const game = await mount('snake-game');
    await click(game, 'Start');
    await tick(game, 100);
    await press(game, ' ');
    await tick(game, 1000);
    expect([head(game), part(game, 'card'), isRinged(game)]).to.eql(['3,2', null, true]);
    await press(game, ' ');
    await tick(game, 1100);
    expect([head(game), isRinged(game)]).to.eql(['3,2', true]);
    await tick(game, 200);
    expect([head(game), isRinged(game)]).to.eql(['4,2', false]);
  });

  for (const [how, steer] of Object.entries({
    'a key': (game) => press(game, 'ArrowDown'),
    'the page': (game) => game.start(),
  })) {
    it(`pauses with Space after a click on New game, once ${how} has started it`, async () => {
      const game = await mount('snake-game');
      await click(game, 'New game');
      await steer(game);
      await tick(game, 300);
      const { state } = game;
      await press(game, ' ');
      expect([game.running, game.state]).to.eql([false, state]);
    });
  }

  for (const attributes of [{}, { stepwise: '' }]) {
    itWith(
      'touch',
      `takes a swipe while it waits with the focus: ${JSON.stringify(attributes)}`,
      async () => {
        const game = await mount('snake-game', attributes);
        game.focus();
        await swipe(part(game, 'board'), 0, -80);
        await frames();
        expect([game.state.steered, game.state.moves.at(-1), scrollY]).to.eql([true, 'north', 0]);
      },
    );
  }

  itWith('touch', 'leaves a swipe on an untouched board to a page that can scroll', async () => {
    const game = await mount('snake-game');
    await swipe(part(game, 'board'), 0, -80);
    await frames();
    expect([game.state.steered, scrollY > 0]).to.eql([false, true]);
  });

  itWith('touch', 'takes the first swipe in a page that cannot scroll', async () => {
    stage.parentElement.style.padding = '0';
    stage.style.setProperty('--game-max-height', '20em');
    const game = await mount('snake-game');
    await swipe(part(game, 'board'), 0, -80);
    expect([game.running, game.state.moves.at(-1)]).to.eql([true, 'north']);
  });

  for (const [how, begin, isHeld] of [
    ['the player started', (game) => click(game, 'Start'), true],
    ['runs by itself', (game) => game.start(), false],
  ]) {
    itWith('touch', `${isHeld ? 'holds' : 'leaves'} a swipe off the board, if ${how}`, async () => {
      const game = await mount('snake-game');
      await begin(game);
      await game.ready;
      await swipe(part(game, 'status'), 0, -80);
      await frames();
      expect([game.state.steered, scrollY === 0]).to.eql([isHeld, isHeld]);
    });
  }

  itWith('touch', 'holds a swipe for a moment after a crash, and then lets go', async () => {
    const game = await mount('snake-game', { ...DOOMED, rules: 'arcade' });
    await click(game, 'Start');
    for (const [ms, isHeld] of [
      [300, true],
      [1000, false],
    ]) {
      await tick(game, ms);
      await swipe(part(game, 'status'), 0, -80);
      await frames();
      expect([game.state.crashed, scrollY === 0]).to.eql([true, isHeld]);
    }
  });

  it('turns from rest at the cell that is shown, but only under arcade rules', async () => {
    for (const [rules, crashed, at] of [
      ['arcade', false, '19,6'],
      ['classic', true, '19,5'],
    ]) {
      const game = await mount('snake-game', { rules, walls: 'solid', snake: '18,5' });
      await click(game, 'Start');
      await tick(game, 100);
      await press(game, ' ', 'ArrowDown');
      await tick(game, 100);
      const { state } = crashed ? loadMatch(game.lastRecord) : loadMatch(game.save());
      expect([state.crashed, head({ state })]).to.eql([crashed, at]);
    }
  });

  itWith(
    'emulateMedia',
    'turns at the cell that is shown where the head does not glide',
    underMedia({ 'prefers-reduced-motion': 'reduce' }, async () => {
      const game = await mount('snake-game', { rules: 'arcade', walls: 'solid', snake: '18,5' });
      await click(game, 'Start');
      await tick(game, 150);
      await press(game, 'ArrowDown');
      await tick(game, 50);
      expect([game.state.crashed, head(game)]).to.eql([false, '19,6']);
    }),
  );

  it('says to tap before it invites a swipe, and keeps Start off the snake', async () => {
    const game = await mount('snake-game', { snake: '10,7 9,7 8,7' });
    expect(status(game)).to.match(/^Tap Start/);
    const [start, snake] = ['start', 'head'].map((name) =>
      part(game, name).getBoundingClientRect(),
    );
    expect(start.bottom).to.be.below(snake.top);
    await click(game, 'Start');
    expect(status(game)).to.equal('Steer with the arrows or a swipe.');
  });

  it('ends a replay with Escape', async () => {
    const game = await mount('snake-game', { rules: 'arcade', walls: 'solid', snake: '15,5' });
    await play(game, Array(5).fill({ type: 'step' }));
    await click(game, 'Watch again');
    await press(game, 'Escape');
    expect(textOf(part(game, 'card-title'))).to.equal('Crash!');
  });

  it('keeps the run to watch when a key comes just too late for it', async () => {
    const game = await mount('snake-game', DOOMED);
    await click(game, 'right');
    await tick(game, 250);
    const { lastRecord } = game;
    await press(game, 'ArrowUp');
    await tick(game, 700);
    expect(heard(game, 'game-end')).to.have.length(2);
    expect(game.lastRecord).to.equal(lastRecord);
  });

  it('pauses a replay, goes on with it, and can leave it', async () => {
    const game = await mount('snake-game', { rules: 'arcade', walls: 'solid', snake: '15,5' });
    await play(game, Array(5).fill({ type: 'step' }));
    await click(game, 'Watch again');
    await tick(game, 100);
    await click(game, 'Pause');
    await tick(game, 5000);
    expect([status(game), isDrawnOn(game, 16, 5)]).to.eql(['Replay. Paused.', true]);
    await press(game, 'Enter');
    await tick(game, 100);
    expect([status(game), isDrawnOn(game, 18, 5)]).to.eql(['Replay.', true]);
    await click(game, 'End the replay');
    expect(textOf(part(game, 'card-title'))).to.equal('Crash!');
  });

  it('begins again within the step of a classic crash, still running, and says so', async () => {
    const game = await mount('snake-game', DOOMED);
    await click(game, 'right');
    await tick(game, 200);
    expect(game.heard.slice(-5).map(({ type }) => type)).to.eql([
      'game-move',
      'apple-eat',
      'game-move',
      'game-end',
      'game-deal',
    ]);
    expect([head(game), game.running, game.result]).to.eql(['18,5', true, null]);
    expect([status(game), tallies(game)]).to.eql(['Crash! 1 apple eaten.', ['0', '1']]);
    expect(game.lastRecord).to.equal(heard(game, 'game-end')[0].record);
    expect(loadMatch(game.lastRecord).result.eaten).to.equal(1);
  });

  it('keeps the player’s run to watch, when the snake goes on to crash alone', async () => {
    const game = await mount('snake-game', DOOMED);
    await click(game, 'right');
    await tick(game, 1000);
    expect(heard(game, 'game-end')).to.have.length(5);
    expect(game.lastRecord).to.equal(heard(game, 'game-end')[0].record);
  });

  it('stops on a crash under arcade rules, and on any win', async () => {
    for (const [attributes, words] of [
      [{ rules: 'arcade' }, 'Crash!'],
      [{ goal: '1' }, 'You won!'],
    ]) {
      const game = await mount('snake-game', { ...DOOMED, ...attributes });
      game.start();
      await tick(game, 1000);
      expect([game.running, head(game), textOf(find(game, '[part=card-title]'))]).to.eql([
        false,
        '19,5',
        words,
      ]);
    }
  });

  it('offers the last run in a pause, and shows it again without events', async () => {
    const game = await mount('snake-game', DOOMED);
    await click(game, 'Start');
    await tick(game, 200);
    await click(game, 'Pause');
    const events = game.heard.length;
    await click(game, 'Watch again');
    await tick(game, 100);
    expect([status(game), isDrawnOn(game, 19, 5), head(game)]).to.eql(['Replay.', true, '18,5']);
    await tick(game, 2000);
    expect([game.heard.length, game.running, !!control(game, 'Watch again')]).to.eql([
      events,
      false,
      true,
    ]);
  });

  it('tells where the apple and the dangers are, step by step', async () => {
    const game = await mount('snake-game', {
      stepwise: '',
      walls: 'solid',
      snake: '1,1 1,2',
      apple: '4,2',
    });
    game.focus();
    await press(game, 'ArrowUp');
    await tick(game, 1000);
    expect([head(game), status(game)]).to.eql(['1,0', 'Apple: 3 right and 2 down. Danger: up.']);
    await press(game, 'ArrowDown');
    expect(status(game)).to.equal(
      'The snake cannot turn back. Apple: 3 right and 2 down. Danger: up.',
    );
  });

  it('points across an edge when that is the shorter way', async () => {
    const game = await mount('snake-game', { stepwise: '' });
    expect(status(game)).to.equal('Apple: 6 left.');
  });
});

describe('the snake’s outline', () => {
  const board = { cols: 5, rows: 3, walls: 'wrap' };
  const position = {
    snake: [
      { x: 4, y: 1 },
      { x: 3, y: 1 },
    ],
    moves: ['east'],
    apples: [],
    board,
  };

  it('leaves one edge as it enters the other, with a head on each side', () => {
    const [path, heads] = trace(position, 0.5);
    expect(heads).to.eql(['-0.5 1', '4.5 1']);
    expect(path).to.equal('M-0.5 1L-1 1M4.5 1L4 1L3.5 1');
  });

  it('keeps its tail in place when it is about to grow', () => {
    expect(trace({ ...position, apples: [{ x: 0, y: 1 }] }, 0.5)[0]).to.match(/L3 1$/);
  });
});
