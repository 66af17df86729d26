import { expect } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { click, press } from '../../support/browser/input.js';
import {
  control,
  endMotion,
  find,
  findAll,
  part,
  status,
  textOf,
} from '../../support/browser/sight.js';
import { heard, mount, play, reload, wait } from '../../support/browser/stage.js';

const CHECK = { type: 'check' };
const figures = (game) => findAll(game, '[part=racers] li > span').map(textOf);
const trackOf = ({ state: { settings } }) => `${settings.cols} × ${settings.rows}`;
const square = (game, number) => findAll(game, '[part~=square]')[number];

function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

async function drag(game, from, to) {
  endMotion(game);
  await sendMouse({ type: 'move', position: middleOf(from) });
  await sendMouse({ type: 'down' });
  await sendMouse({ type: 'move', position: middleOf(to) });
  await sendMouse({ type: 'up' });
  await game.ready;
}

describe('<color-race fair>', () => {
  it('moves a start by a drag, in one move, and takes the pawn that was pressed', async () => {
    const game = await mount('color-race', { fair: '', starts: '3 3 16 0' });
    await drag(game, findAll(game, '[part~=pawn]')[0], square(game, 13));
    expect([game.state.starts, heard(game, 'game-move').length]).to.eql([[13, 3, 16, 0], 1]);
  });

  it('moves a start by two taps, but not to its own home', async () => {
    const game = await mount('color-race', { fair: '', starts: '3 10 16 1' });
    await click(part(game, 'pawn'));
    await click(square(game, 0));
    expect(status(game)).to.equal('Green cannot start on its own home.');
    await click(square(game, 8));
    expect(game.state.starts[0]).to.equal(8);
  });

  it('moves a start by the arrow keys, over its home', async () => {
    const game = await mount('color-race', { fair: '', starts: '18 10 16 0' });
    game.focus();
    await press('ArrowRight', 'ArrowRight', 'Tab', 'ArrowLeft');
    expect(game.state.starts).to.eql([1, 9, 16, 0]);
    expect(find(game, '[role=slider]').getAttribute('aria-valuetext')).to.equal('19 from home');
  });

  it('shows only what races gave until a check, and keeps each design’s races', async () => {
    const game = await mount('color-race', { fair: '' });
    expect(figures(game)).to.eql(['', '', '', '']);
    await click(control(game, 'Run 100'));
    await wait(1000);
    const shares = figures(game);
    expect(shares.join()).to.match(/^(≈ \d+%,?){4}$/);
    expect(findAll(game, '[part=chart] .trace')).to.have.length(4);
    await play(game, [{ type: 'give-rule', player: 'red', rule: 'die' }]);
    expect(figures(game)).to.eql(['', '', '', '']);
    await play(game, [{ type: 'give-rule', player: 'red', rule: 'half' }]);
    expect(figures(game)).to.eql(shares);
    await click(control(game, 'Check (3)'));
    expect(figures(game)).to.eql(['= 18.0%', '= 8.4%', '= 66.7%', '= 7.0%']);
    expect(status(game)).to.match(/^Yellow is furthest off.* 66.7%\. Score: 0%\. Checks left: 2\./);
  });

  it('draws the picked pawn’s way home, which for `nearer` may be backwards', async () => {
    const game = await mount('color-race', { fair: '', starts: '18 10 12 0' });
    expect(findAll(game, '[role=slider]').map(textOf)).to.eql(['2', '16', '2', '16']);
    await click(findAll(game, '[part~=pawn]')[2]);
    expect(find(game, '.route path').getAttribute('d')).to.equal('M4,4 5,4 6,4');
  });

  for (const [starts, run, advice, main] of [
    ['17 0 1 12', 'Run 100', 'Run more to be sure.', ['Run 10,000']],
    ['17 0 1 12', 'Run 10,000', 'That looks fair. Check it!', ['Check (3)']],
    ['6 10 16 0', 'Run 10,000', 'Move a pawn or change a rule.', []],
  ]) {
    it(`urges a check only where races support it: “${advice}”`, async () => {
      const game = await mount('color-race', { fair: '', starts });
      await click(control(game, run));
      await wait(2000);
      expect(status(game)).to.include(advice);
      expect(findAll(game, '[part~=primary]').map(textOf)).to.eql(main);
    });
  }

  it('spends one check on Enter pressed twice, and can then be finished', async () => {
    const game = await mount('color-race', { fair: '', rules: 'die die die die' });
    control(game, 'Check (3)').focus();
    await press('Enter', 'Enter');
    expect([game.state.checksLeft, game.result]).to.eql([2, null]);
    await click(control(game, 'Finish'));
    expect(textOf(part(game, 'sheet'))).to.include('Score: 77%. Checks left: 2.');
    await click(part(game, 'confirm'));
    expect(textOf(part(game, 'card'))).to.match(/^Finished.*30.3%.*Score: 77%/);
  });

  it('sets each new game on another track, after a reload too', async () => {
    let game = await mount('color-race', { fair: '', 'storage-key': 'fair' });
    await play(game, [CHECK]);
    game.newGame();
    expect([trackOf(game), game.state.checksLeft]).to.eql(['8 × 6', 3]);
    await play(game, [CHECK]);
    game = await reload(game);
    expect([trackOf(game), game.state.checksLeft]).to.eql(['8 × 6', 2]);
    game.newGame();
    expect(trackOf(game)).to.equal('6 × 5');
  });

  it('gives no check back on a fixed track, until the challenge has been finished', async () => {
    const game = await mount('color-race', { fair: '', cols: '7', rows: '5' });
    await play(game, [CHECK]);
    game.restart();
    await play(game, [CHECK]);
    game.newGame();
    expect([trackOf(game), game.state.checksLeft]).to.eql(['7 × 5', 1]);
    await play(game, [CHECK]);
    game.restart();
    expect([game.state.checksLeft, game.play(CHECK)]).to.eql([0, false]);
    game.newGame();
    expect([trackOf(game), game.state.checksLeft]).to.eql(['7 × 5', 3]);
  });
});
