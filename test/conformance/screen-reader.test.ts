// These use only what a screen reader is given: roles, names and live regions. test/orca runs a real one.
import { expect } from '@open-wc/testing';
import { CLASSIC } from '../support/classic-sudoku.js';
import { eachGame } from './games.js';
import { drive, itWith } from '../support/browser/input.js';
import { control, controls, findAll, listen, nameOf, status } from '../support/browser/sight.js';
import { heard, mount, play, wait } from '../support/browser/stage.js';

/** A screen reader activates a control with a bare click, and no key or pointer event. */
async function activate(game, name) {
  control(game, name).click();
  await game.ready;
}

eachGame('by screen reader', ({ tag, short, turns, moves, automatic }) => {
  it('can be finished by names alone, with each move and the result said once', async () => {
    const game = await mount(tag, short);
    const said = listen(game);
    for (const { controls, says } of turns) {
      for (const name of controls) await activate(game, name);
      await wait(5000);
      expect(said, `${says}`).to.have.length(1);
      expect(said.pop())
        .to.match(says)
        .and.to.match(/[.!?]$/);
    }
    expect(game.result.success).to.equal(true);
  });

  it('says an error once', async () => {
    const game = await mount(tag, short);
    const said = listen(game);
    game.theme = 'sepia';
    await game.ready;
    await wait(5000);
    expect(said).to.eql([game.error]);
  });

  itWith(
    'readAccessibilityTree',
    'gives the browser a name for itself and every control',
    async () => {
      const game = await mount(tag, short);
      await play(game, moves.slice(0, 1));
      const tree = await drive('readAccessibilityTree');
      const names = tree.map(({ name }) => name?.trim());
      expect(names).to.include.members(controls(game).map(nameOf));
      const needName = /^(button|combobox|textbox|grid|gridcell|image|application|group)$/;
      expect(tree.filter(({ role, name }) => needName.test(role) && !name)).to.eql([]);
      expect(tree.filter(({ role }) => role === 'status')).to.have.length(1);
    },
  );

  if (automatic?.by === 'computer') {
    it('says each of the computer’s moves once', async () => {
      const game = await mount(tag, automatic.attributes);
      automatic.begin(game);
      await game.ready;
      game.heard.length = 0;
      const said = listen(game);
      await wait(4000);
      expect(said.length).to.equal(heard(game, 'game-move').length).and.to.be.above(1);
    });
  }
});

describe('<snake-game> by screen reader', () => {
  const WAYS = ['up', 'right', 'down', 'left'];

  it('can be won step by step on what it says of the apple and the dangers', async () => {
    const game = await mount('snake-game', {
      stepwise: '',
      walls: 'solid',
      goal: '5',
      seed: 'listen',
    });
    const said = listen(game);
    let news = status(game);
    let back;
    for (let steps = 0; !game.result && steps < 200; steps++) {
      const [apple, danger = ''] = news.split('Apple:')[1].split('Danger:');
      const safe = WAYS.filter((way) => way !== back && !danger.includes(way));
      const way = safe.find((way) => apple.includes(way)) ?? safe[0];
      back = WAYS[(WAYS.indexOf(way) + 2) % 4];
      await activate(game, way);
      expect(said).to.have.length(1);
      news = said.pop();
    }
    expect([game.result?.success, heard(game, 'game-end').length]).to.eql([true, 1]);
  });

  it('names the dangers', async () => {
    const game = await mount('snake-game', { stepwise: '', walls: 'solid', snake: '19,0 18,0' });
    expect(status(game)).to.match(/Danger: up and right/);
  });

  it('says nothing for a step of the clock, and says an apple and a crash', async () => {
    const game = await mount('snake-game', { walls: 'solid', rules: 'arcade', seed: 'listen' });
    await activate(game, 'Start');
    const said = listen(game);
    await wait(5000);
    expect(said).to.eql(['1 apple eaten.', 'Crash! 1 apple eaten.']);
  });
});

describe('<sudoku-board> by screen reader', () => {
  it('names each cell by its content and place, and says what clashes', async () => {
    const game = await mount('sudoku-board', { puzzle: CLASSIC });
    await play(game, [
      { type: 'note', cell: 3, value: 6 },
      { type: 'set', cell: 2, value: 5 },
    ]);
    const cells = findAll(game, '[role=gridcell]');
    expect(nameOf(cells[0])).to.match(/^5, given.*row 1, column 1/);
    expect(nameOf(cells[3])).to.match(/^empty, Notes 6.*row 1, column 4/i);
    expect(cells.filter(({ ariaInvalid }) => ariaInvalid === 'true')).to.eql([cells[0], cells[2]]);
    expect(status(game)).to.match(/clashes with row 1, column 1/);
  });

  it('says the same refusal again each time', async () => {
    const game = await mount('sudoku-board', { puzzle: CLASSIC });
    const said = listen(game);
    for (const name of [/row 1, column 1/, /^1, \d left/, /^2, \d left/])
      await activate(game, name);
    expect(said).to.eql(Array(2).fill('A given digit cannot be changed.'));
  });
});
