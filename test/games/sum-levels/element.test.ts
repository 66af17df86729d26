import { expect } from '@open-wc/testing';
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

const OWN = { numbers: '1 2 3; 2 2 1; 3 1 1', target: '6' };

const actions = (game) => findAll(game, '[part=panel] button').map(textOf);
const unlocked = (game) =>
  findAll(game, '[part=level]').map((level) => !!level.querySelector(':enabled'));
const calculation = (game) => textOf(find(game, '[part=sum]')).replaceAll(' ', '');

async function pick(game, ...indexes) {
  for (const index of indexes) await click(game, findAll(game, '[part=number]:enabled')[index]);
}

async function started(attributes = OWN) {
  const game = await mount('sum-levels', attributes);
  await click(game, 'Start');
  return game;
}

describe('<sum-levels>', () => {
  it('shows blank boxes and only Start at first', async () => {
    const game = await mount('sum-levels');
    expect([actions(game), textOf(find(game, '[part=board]')), calculation(game)]).to.eql([
      ['Start'],
      '',
      '++=',
    ]);
  });

  it('unlocks one level at a time, and I’m done after the last', async () => {
    const game = await started();
    expect([actions(game), unlocked(game)]).to.eql([
      ['Replay', 'Oops!', "I'm done"],
      [true, false, false],
    ]);
    await pick(game, 2);
    expect([calculation(game), unlocked(game), buttonNamed(game, "I'm done").disabled]).to.eql([
      '3++=6',
      [false, true, false],
      true,
    ]);
    await pick(game, 0, 1);
    expect([calculation(game), buttonNamed(game, "I'm done").disabled]).to.eql(['3+2+1=6', false]);
    expect(find(game, 'polyline').getAttribute('points')).to.equal('2.5,0.5 0.5,1.5 1.5,2.5');
  });

  it('says by how much a wrong sum missed, and Oops! tries again', async () => {
    const game = await started();
    for (const [picks, words] of [
      [[2, 0, 0], 'Wrong! That makes 8, which is 2 too many. Press Oops! to try again.'],
      [[0, 2, 1], 'Wrong! That makes 3, which is 3 too few. Press Oops! to try again.'],
    ]) {
      await pick(game, ...picks);
      await click(game, "I'm done");
      expect(status(game)).to.equal(words);
      await click(game, 'Oops!');
      expect([calculation(game), unlocked(game)]).to.eql(['++=6', [true, false, false]]);
    }
    expect(heard(game, 'sum-check')[0]).to.include({ right: false, sum: 8, target: 6 });
  });

  it('is won with the keys, and counts the other ways', async () => {
    const game = await started();
    await press(game, 'ArrowRight', 'Enter', 'ArrowLeft', 'Enter', 'Enter', 'Enter');
    expect([calculation(game), status(game)]).to.eql([
      '2+1+3=6',
      'You won! There were 6 other ways.',
    ]);
  });

  it('goes back to Start on Replay', async () => {
    const game = await started();
    await pick(game, 0);
    await click(game, 'Replay');
    expect([actions(game), textOf(find(game, '[part=board]')), calculation(game)]).to.eql([
      ['Start'],
      '',
      '++=',
    ]);
  });

  it('shows the rounds go by, and ends with a summary', async () => {
    const game = await started({
      numbers: '1 2; 1 2',
      target: '4',
      min: '5',
      max: '5',
      rounds: '2',
    });
    for (const [picks, ...buttons] of [
      [[0, 0], "I'm done", 'Oops!'],
      [[1, 1], "I'm done", 'Next round'],
    ]) {
      await pick(game, ...picks);
      for (const name of buttons) await click(game, name);
    }
    expect(textOf(find(game, '[part=panel]'))).to.include('Round 2 of 2');
    await pick(game, 0, 0);
    await click(game, "I'm done");
    expect(textOf(find(game, '[part=card]')))
      .to.include('Right at the first check: 1 of 2.')
      .and.include('50%');
  });

  it('has the set French words', async () => {
    const game = await mount('sum-levels', { ...OWN, lang: 'fr' });
    await click(game, 'Commencer');
    expect(actions(game)).to.eql(['Rejouer', 'Oups !', "J'ai fini"]);
    for (const [picks, verdict] of [
      [[0, 0, 1], 'Faux !'],
      [[0, 0, 0], 'Gagné !'],
    ]) {
      await click(game, 'Oups !');
      await pick(game, ...picks);
      await click(game, "J'ai fini");
      expect(status(game).startsWith(verdict)).to.be.true;
    }
  });
});
