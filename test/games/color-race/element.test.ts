import { expect } from '@open-wc/testing';
import { click, press } from '../../support/browser/input.js';
import {
  control,
  controls,
  find,
  findAll,
  nameOf,
  part,
  status,
  textOf,
} from '../../support/browser/sight.js';
import { LANGS, speak } from '../../support/browser/languages.js';
import { heard, mount, play, resize, stage, wait } from '../../support/browser/stage.js';
import { definition } from '../../../src/games/color-race/definition.js';

const buttonNamed = (game, name) => controls(game).find((button) => nameOf(button) === name);
const boxOf = (element) => element.getBoundingClientRect();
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
      await click(control(game, 'Roll'));
      expect(status(game)).to.equal(sentence);
    }
  });

  it('draws each pawn on its square', async () => {
    const game = await mount('color-race', { dice: '3' });
    await click(control(game, 'Roll'));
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
    await press(...Array(6).fill('Enter'));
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

  it('explains each move by the rule that its colour was given', async () => {
    const game = await mount('color-race', {
      rules: 'rest die die die',
      starts: '1 1 1 1',
      dice: '2',
    });
    await click(control(game, 'Roll'));
    expect(status(game)).to.equal('Green rolled 2: six minus 2 is 4. Red to roll.');
    expect(textOf(find(game, '[part=racers] li'))).to.equal('Green 6 minus the die');
  });

  for (const humans of ['green red yellow blue', 'green']) {
    it(`offers to finish at once when the winner is known, for ${humans}`, async () => {
      const game = await mount('color-race', { cols: '3', rows: '3', dice: '6', humans });
      expect(buttonNamed(game, 'Finish now').disabled).to.be.true;
      await click(control(game, 'Roll'));
      await click(control(game, 'Finish now'));
      expect([status(game), movers(game).length]).to.eql(['Green wins!', 2]);
      expect(heard(game, 'player-home').map(({ player }) => player)).to.eql(game.result.ranking);
    });
  }

  it('has squares that a page can colour and round', async () => {
    stage.innerHTML = '<style>color-race::part(square) { background: #eee }</style>';
    const game = await mount('color-race');
    game.style.setProperty('--game-radius', '0px');
    const styles = findAll(game, '[part~=square]').map((square) => getComputedStyle(square));
    expect(styles.map(({ backgroundColor }) => backgroundColor)).to.eql(
      Array(20).fill('rgb(238, 238, 238)'),
    );
    expect(new Set(styles.map(({ borderTopColor }) => borderTopColor)).size).to.equal(5);
    expect(styles[1].borderTopLeftRadius).to.match(/^(0px|min\(0px, 35%\))$/);
  });

  it('has a toolbar of one line on the smallest phone, in every language', async () => {
    resize(320, 568);
    const game = await mount('color-race');
    for (const lang of LANGS) {
      await speak(game, lang);
      expect(boxOf(part(game, 'help')).top, lang).to.be.below(boxOf(part(game, 'title')).bottom);
    }
  });

  for (const attributes of [{ lab: '' }, { fair: '' }, { fair: '', cols: '3', rows: '3' }]) {
    it(`is as much taller as its definition says, with ${JSON.stringify(attributes)}`, async () => {
      const game = await mount('color-race', attributes);
      const em = parseFloat(getComputedStyle(part(game, 'frame')).fontSize);
      for (const lang of LANGS) {
        await speak(game, lang);
        for (const width of [320, 560, 600, 800]) {
          resize(width, 900);
          const extra = definition.extraHeight(game.state.settings) * em;
          expect(boxOf(find(game, '.below')).height, `${lang} ${width}`).to.be.closeTo(extra, 1);
        }
      }
    });
  }

  describe('with players that roll themselves', () => {
    it('waits to be started, pauses, and changes speed', async () => {
      const game = await mount('color-race', { humans: 'none', seed: 'watch' });
      await wait(5000);
      expect([game.running, game.play({ type: 'roll' }), movers(game)]).to.eql([false, false, []]);
      await click(control(game, 'Start'));
      await wait(2500);
      expect(movers(game)).to.eql(['computer', 'computer']);
      await click(control(game, 'Pause'));
      await wait(5000);
      await click(control(game, 'Speed ×1'));
      await click(control(game, 'Resume'));
      await wait(2500);
      expect(movers(game)).to.have.length(6);
    });

    it('sets the others going with the player’s first roll, and waits for the next', async () => {
      const game = await mount('color-race', { humans: 'green', dice: '1 1 1 1' });
      await click(control(game, 'Roll'));
      expect(buttonNamed(game, 'Roll').disabled).to.be.true;
      await wait(20_000);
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
      await click(control(game, 'Roll'));
      await wait(4000);
      expect(movers(game).length).to.be.above(30);
      expect(game.result.ranking[0]).to.equal('green');
    });
  });

  describe('as a lab', () => {
    const column = (game, number) =>
      findAll(game, `[part=lab] td:nth-child(${number})`).map(textOf);
    const finding = (game) => textOf(find(game, '[part=lab] p'));
    function pickSide(game, side, length) {
      const select = findAll(game, '[part=lab] select')[side];
      select.selectedIndex = length - 2;
      select.dispatchEvent(new Event('change'));
      return game.ready;
    }

    it('asks for a guess before it runs a race, and for a race before it shows the chances', async () => {
      const game = await mount('color-race', { lab: '' });
      expect(textOf(find(game, '[part=lab]'))).to.include('Who will usually win?');
      expect([column(game, 5), buttonNamed(game, 'Run 1').disabled]).to.eql([
        ['?', '?', '?', '?'],
        true,
      ]);
      await click(control(game, 'Blue'));
      expect(column(game, 5)).to.eql(['?', '?', '?', '?']);
      await click(control(game, 'Run 1'));
      expect(column(game, 5)).to.eql(['18.0%', '8.4%', '66.7%', '7.0%']);
    });

    it('holds a guess once races have tested it, through a look at another size', async () => {
      const game = await mount('color-race', { lab: '' });
      for (const name of ['Blue', 'Run 100']) await click(control(game, name));
      await wait(1000);
      expect(buttonNamed(game, 'Yellow').disabled).to.be.true;
      await pickSide(game, 0, 3);
      await click(control(game, 'Yellow'));
      await pickSide(game, 0, 7);
      expect(finding(game)).to.match(/^After 100 races.* Yellow was the better guess\.$/);
    });

    it('counts each race that is played by hand once, and says when colours are level', async () => {
      const game = await mount('color-race', { lab: '', cols: '2', rows: '2', dice: '3' });
      await click(control(game, 'Red'));
      await play(game, [{ type: 'roll' }, { type: 'finish' }]);
      game.restart();
      await play(game, [{ type: 'roll' }]);
      expect(column(game, 3)).to.eql(['1', '0', '0', '0']);
      game.setAttribute('dice', '1 3');
      await play(game, [{ type: 'roll' }, { type: 'roll' }]);
      expect(finding(game)).to.equal('After 2 races, Green and Red are level on 50.0%.');
    });

    it('has bars that can be compared on the smallest phone', async () => {
      resize(320, 568);
      const game = await mount('color-race', { lab: '', lang: 'de' });
      expect(boxOf(find(game, '.bar > span')).width).to.be.above(180);
    });

    it('says that a guess was right, once there are races enough to tell', async () => {
      const game = await mount('color-race', { lab: '' });
      for (const name of ['Yellow', 'Run 1']) await click(control(game, name));
      expect(finding(game)).to.match(/^After 1 race, .*%\)\.$/);
      await click(control(game, 'Run 100'));
      await wait(1000);
      expect(status(game)).to.match(/After 101 races.* You guessed right!$/);
    });

    it('adds up the races that it runs, and leaves the game alone', async () => {
      const game = await mount('color-race', { lab: '' });
      for (const name of ['Blue', 'Run 1', 'Run 100', 'Run 10,000'])
        await click(control(game, name));
      await wait(1000);
      expect(finding(game)).to.match(
        /^After 10,101 races, Yellow leads.* Yellow was the better guess\.$/,
      );
      expect(column(game, 3).reduce((total, wins) => total + Number(wins), 0)).to.equal(10_101);
      // Ten standard deviations.
      expect(parseFloat(column(game, 4)[2])).to.be.closeTo(66.7, 5);
      expect(movers(game)).to.eql([]);
    });

    it('drops its finding with its table when the size changes in mid-race', async () => {
      const game = await mount('color-race', { lab: '' });
      for (const name of ['Roll', 'Blue', 'Run 100']) await click(control(game, name));
      await wait(1000);
      find(game, '[part=lab] select').focus();
      await press('3');
      expect([column(game, 3), game.state.settings.cols]).to.eql([['0', '0', '0', '0'], 7]);
      expect(finding(game)).to.equal('You guessed Blue. Run races to find out.');
      expect(status(game)).not.to.include('After');
      expect(textOf(part(game, 'lab'))).to.include(
        'The lab is on 3 × 5, the track above on 7 × 5.',
      );
    });

    for (const [cols, rows] of [
      [7, 5],
      [20, 20],
      [20, 2],
    ]) {
      it(`shows the pawns and, beside the podium, the finding, at ${cols} × ${rows} on a phone`, async () => {
        resize(320, 568);
        const game = await mount('color-race', { lab: '', cols, rows });
        expect(boxOf(part(game, 'board')).width).to.be.above(240);
        expect(part(game, 'pawn').offsetWidth).to.be.above(15);
        while (game.play({ type: 'roll' }));
        await game.ready;
        expect(boxOf(part(game, 'card')).bottom).to.be.below(boxOf(part(game, 'lab')).top);
      });
    }

    for (const [attributes, cols] of [
      [{}, 3],
      [{ cols: '7' }, 7],
    ]) {
      it(`works out another size, with a track ${cols} wide for ${JSON.stringify(attributes)}`, async () => {
        const game = await mount('color-race', { lab: '', ...attributes });
        await click(control(game, 'Red'));
        for (const side of findAll(game, '[part=lab] select')) {
          side.focus();
          await press('3');
        }
        await click(control(game, 'Run 1'));
        expect([column(game, 5), game.state.settings.cols]).to.eql([
          ['32.8%', '15.0%', '44.6%', '7.6%'],
          cols,
        ]);
      });
    }
  });
});
