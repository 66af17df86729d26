import { expect } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { centreOf, click as clickOn, press } from '../../support/browser/input.js';
import { control, find, findAll, part, status, textOf } from '../../support/browser/sight.js';
import { heard, mount, reload, wait } from '../../support/browser/stage.js';

const programmed = (attributes) => mount('snake-game', { program: '', ...attributes });
const tiles = (game) => findAll(game, '[part~=tile]').map((tile) => tile.part[1]);
const placeOf = (game, state) =>
  findAll(game, '[part~=tile]').findIndex((tile) => tile.part.contains(state));
const tick = (game, ms) => wait(ms).then(() => game.ready);

async function click(game, ...names) {
  for (const name of names) await clickOn(control(game, name));
}

async function type(game, ...keys) {
  part(game, 'program').focus();
  await press(...keys);
  await game.ready;
}

async function drag(from, [x, y]) {
  await sendMouse({ type: 'move', position: await centreOf(from) });
  await sendMouse({ type: 'down' });
  for (const away of [20, 0]) await sendMouse({ type: 'move', position: [x + away, y] });
  await sendMouse({ type: 'up' });
}

describe('<snake-game program>', () => {
  it('lays tiles by tap, lights each as it runs, and leads on to the next level', async () => {
    const game = await programmed({ levels: '1 2' });
    await click(game, 'Forward', 'Forward', 'Run');
    expect([placeOf(game, 'running'), status(game)]).to.eql([0, 'Running…']);
    await tick(game, 400);
    expect(placeOf(game, 'running')).to.equal(1);
    await tick(game, 400);
    expect(status(game)).to.include('All eaten. Three stars!');
    await click(game, 'Next level');
    expect([game.state.level, tiles(game)]).to.eql([1, []]);
  });

  it('takes a program as it is written, from the keyboard', async () => {
    const game = await programmed({ map: 'E.o/.#./o.o', tiles: '4' });
    await type(game, '3', 'f', 'f', 'l', 'Backspace', 'r', 'Enter');
    await tick(game, 9000);
    expect(game.state.levels[0]).to.include({ program: '3(F F R)', score: 1 });
    await type(game, 'Enter');
    expect(heard(game, 'game-end')[0].result).to.include({ success: true, score: 1 });
  });

  it('lays, moves and throws away a tile by dragging', async () => {
    const game = await programmed({ levels: '2' });
    await click(game, 'Forward', 'Forward');
    const leftOf = async (place) => {
      const [x, y] = await centreOf(findAll(game, '[part~=tile]')[place]);
      return [x - 8, y];
    };
    await drag(control(game, 'Turn right'), await leftOf(1));
    expect(tiles(game)).to.eql(['forward', 'right', 'forward']);
    await drag(find(game, '[part~=tile][part~=right]'), await leftOf(0));
    expect(tiles(game)).to.eql(['right', 'forward', 'forward']);
    await drag(part(game, 'tile'), await centreOf(part(game, 'board')));
    expect(tiles(game)).to.eql(['forward', 'forward']);
  });

  it('points at the tile that crashed, ready to be removed', async () => {
    const game = await programmed({ map: 'E.#/..o' });
    await type(game, 'f', 'f', 'r', 'Enter');
    await tick(game, 2000);
    expect(status(game)).to.include('Crash! Tile 2 ran the snake into a wall.');
    expect(placeOf(game, 'crashed')).to.equal(1);
    await type(game, 'Backspace');
    expect(tiles(game)).to.eql(['forward', 'right']);
  });

  it('runs one tile for each Step', async () => {
    const game = await programmed({ levels: '2' });
    await click(game, 'Forward', 'Turn left', 'Forward', 'Step');
    await tick(game, 5000);
    await click(game, 'Step');
    await tick(game, 5000);
    expect(status(game)).to.match(/^Tile 2: Turn left\. .*facing up/);
    expect(heard(game, 'game-move')).to.have.length(1);
  });

  it('says why a repeat cannot run or be laid', async () => {
    const game = await programmed({ levels: '10' });
    await type(game, '2', 'Enter');
    expect(status(game)).to.include('A repeat needs a tile inside it.');
    await type(game, '2', '2');
    expect(status(game)).to.include('Repeats go only two deep.');
  });

  it('keeps each level’s tiles through a change of level and a reload', async () => {
    const game = await programmed({ levels: '1 2', 'storage-key': 'k' });
    await click(game, 'Forward', 'Turn left', /^1 First bite/, /^2 Round the corner/, 'Turn right');
    const again = await reload(game);
    expect([again.state.level, tiles(again)]).to.eql([1, ['right']]);
    await click(again, /^2 Round the corner/, /^1 First bite/);
    expect(tiles(again)).to.eql(['forward', 'left']);
  });

  it('asks before Finish while marks are still to be had, and does not praise nothing', async () => {
    const game = await programmed({ levels: '1 2' });
    await click(game, 'Finish');
    expect(game.result).to.be.null;
    expect(textOf(part(game, 'sheet'))).to.include('Levels won: 0 of 2.');
    await clickOn(part(game, 'confirm'));
    expect([game.result.score, textOf(find(game, '[part=card-title]'))]).to.eql([0, 'Finished']);
  });
});
