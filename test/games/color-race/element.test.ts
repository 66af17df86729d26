import { expect, waitUntil } from '@open-wc/testing';
import { useFakeClock } from '../../support/clock.js';
import {
  buttonNamed,
  click,
  find,
  findAll,
  heard,
  mount,
  press,
  status,
  textOf,
} from '../../support/game.js';

const movers = (game) => heard(game, 'game-move').map(({ by }) => by);

describe('<color-race>', () => {
  it('shows each colour’s rule, and explains each move', async () => {
    const game = await mount('color-race', { dice: '3 5 2 1' });
    expect(findAll(game, '[part=racers] li').map(textOf)).to.eql([
      'Green moves by the die',
      'Red half on 4, 5, 6',
      'Yellow the nearer way',
      'Blue 6 minus the die',
    ]);
    for (const sentence of [
      'Green rolled 3: forward 3. Red to roll.',
      'Red rolled 5: half is 2, rounded down. Yellow to roll.',
      'Yellow rolled 2: back 2 lands nearer. Blue to roll.',
      'Blue rolled 1: six minus 1 is 5. Green to roll.',
    ]) {
      await click(game, 'Roll');
      expect(status(game)).to.equal(sentence);
    }
  });

  it('draws each pawn on its square', async () => {
    const game = await mount('color-race', { dice: '3' });
    await click(game, 'Roll');
    for (const animation of game.shadowRoot.getAnimations()) animation.finish();
    const board = find(game, '[part=board]').getBoundingClientRect();
    const places = findAll(game, '[part=pawn]').map((pawn) => {
      const { x, y, width } = pawn.getBoundingClientRect();
      return [x - board.x, y - board.y].map((offset) =>
        Math.floor(((offset + width / 2) * 7) / board.width),
      );
    });
    expect(places).to.eql([
      [6, 3],
      [6, 4],
      [0, 4],
      [0, 0],
    ]);
  });

  it('ranks the arrivals, and ends on the podium', async () => {
    const game = await mount('color-race', { cols: '2', rows: '2', dice: '1 3 2 3 2 1' });
    game.focus();
    await press(game, ...Array(6).fill('Enter'));
    expect(heard(game, 'player-home').map(({ player, rank }) => `${rank} ${player}`)).to.eql([
      '1 red',
      '2 blue',
      '3 green',
      '4 yellow',
    ]);
    expect(findAll(game, '[part=card] li').map(textOf)).to.eql([
      '1 Red',
      '2 Blue',
      '3 Green',
      '4 Yellow',
    ]);
  });

  describe('with players that roll themselves', () => {
    const tick = useFakeClock();

    it('waits to be started, pauses, and changes speed', async () => {
      const game = await mount('color-race', { humans: 'none', seed: 'watch' });
      await tick(game, 5000);
      expect([game.running, game.play({ type: 'roll' }), movers(game)]).to.eql([false, false, []]);
      await click(game, 'Start');
      await tick(game, 2500);
      expect(movers(game)).to.eql(['computer', 'computer']);
      await click(game, 'Pause');
      await tick(game, 5000);
      await click(game, 'Speed ×1');
      await click(game, 'Resume');
      await tick(game, 2500);
      expect(movers(game)).to.have.length(6);
    });

    it('sets the others going with the player’s first roll, and waits for the next', async () => {
      const game = await mount('color-race', { humans: 'green', dice: '1 1 1 1' });
      await click(game, 'Roll');
      expect(buttonNamed(game, 'Roll').disabled).to.be.true;
      await tick(game, 20_000);
      expect(movers(game)).to.eql(['player', 'computer', 'computer', 'computer']);
      expect(buttonNamed(game, 'Roll').disabled).to.be.false;
    });

    it('finishes quickly once no person is racing', async () => {
      const game = await mount('color-race', {
        humans: 'green',
        cols: '2',
        rows: '2',
        dice: `3 ${'2 '.repeat(30)}`,
        seed: 'a',
      });
      await click(game, 'Roll');
      await tick(game, 4000);
      expect(movers(game).length).to.be.above(30);
      expect(game.result.ranking[0]).to.equal('green');
    });
  });

  describe('as a lab', () => {
    const column = (game, number) =>
      findAll(game, `[part=lab] td:nth-child(${number})`).map(textOf);

    it('asks for a guess before it shows the chances or runs a race', async () => {
      const game = await mount('color-race', { lab: '' });
      expect(textOf(find(game, '[part=lab]'))).to.include('Who will usually win?');
      expect([column(game, 5), buttonNamed(game, 'Run 1').disabled]).to.eql([
        ['?', '?', '?', '?'],
        true,
      ]);
      await click(game, 'Blue');
      expect(column(game, 5)).to.eql(['18.0%', '8.4%', '66.7%', '7.0%']);
    });

    it('says that a guess was right, once there are races enough to tell', async () => {
      const game = await mount('color-race', { lab: '' });
      for (const name of ['Yellow', 'Run 1']) await click(game, name);
      expect(status(game)).to.match(/^After 1 race, .*%\)\.$/);
      await click(game, 'Run 100');
      await waitUntil(() => status(game).endsWith('You guessed right!'), '', { timeout: 15_000 });
    });

    it('adds up the races that it runs, and leaves the game alone', async () => {
      const game = await mount('color-race', { lab: '' });
      for (const name of ['Blue', 'Run 1', 'Run 100', 'Run 10,000']) await click(game, name);
      await waitUntil(() => status(game).startsWith('After 10,101 races, Yellow leads'), '', {
        timeout: 15_000,
      });
      expect(status(game)).to.match(/Yellow was the better guess\.$/);
      expect(column(game, 3).reduce((total, wins) => total + Number(wins), 0)).to.equal(10_101);
      // Ten standard deviations.
      expect(parseFloat(column(game, 4)[2])).to.be.closeTo(66.7, 5);
      expect(movers(game)).to.eql([]);
    });

    for (const [attributes, cols] of [
      [{}, 3],
      [{ cols: '7' }, 7],
    ]) {
      it(`works out another size, with a track ${cols} wide for ${JSON.stringify(attributes)}`, async () => {
        const game = await mount('color-race', { lab: '', ...attributes });
        await click(game, 'Red');
        for (const side of findAll(game, '[part=lab] select')) {
          side.focus();
          await press(game, '3');
        }
        expect([column(game, 5), game.state.settings.cols]).to.eql([
          ['32.8%', '15.0%', '44.6%', '7.6%'],
          cols,
        ]);
      });
    }
  });
});
