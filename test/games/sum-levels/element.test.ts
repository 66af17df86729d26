import { expect } from '@open-wc/testing';
import { hosted } from '../../../src/kit/element/hosted.js';
import { click as clickOn, press } from '../../support/browser/input.js';
import { control, find, findAll, focused, status, textOf } from '../../support/browser/sight.js';
import { heard, mount } from '../../support/browser/stage.js';

const OWN = { numbers: '1 2 3; 2 2 1; 3 1 1', target: '6' };

const actions = (game) => findAll(game, '[part=panel] button').map(textOf);
const unlocked = (game) =>
  findAll(game, '[part=level]').map((level) => !!level.querySelector(':enabled'));
const calculation = (game) => textOf(find(game, '[part=sum]')).replaceAll(' ', '');

const click = (game, name) => clickOn(control(game, name));

async function pick(game, ...indexes) {
  for (const index of indexes) await clickOn(findAll(game, '[part=number]:enabled')[index]);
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
    expect([calculation(game), unlocked(game), find(game, '.primary').disabled]).to.eql([
      '3++=6',
      [false, true, false],
      true,
    ]);
    await pick(game, 0, 1);
    expect([calculation(game), find(game, '.primary').disabled]).to.eql(['3+2+1=?', false]);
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
    await press('ArrowRight', 'Enter', 'ArrowLeft', 'Enter', 'Enter', 'Enter');
    expect([calculation(game), status(game)]).to.eql([
      '2+1+3=6',
      'You won! There were 2 other ways.',
    ]);
  });

  it('never shows a false equation', async () => {
    const game = await started();
    await pick(game, 2, 0, 0);
    expect(calculation(game)).to.equal('3+2+3=?');
    await click(game, "I'm done");
    expect(calculation(game)).to.equal('3+2+3≠6');
  });

  it('gives the keyboard to the first level after Oops!', async () => {
    const game = await started();

    await pick(game, 2, 0, 0);
    await press('Enter', 'Enter');
    expect(focused(game)).to.equal(find(game, '[part=number]'));
    await press('ArrowLeft', 'Enter');
    expect(game.state).to.deep.include({ phase: 'picking', picks: [2] });
  });

  it('draws fractions, and says them in words', async () => {
    const game = await started({ questions: 'subtract: 3/4 1; 1/2 7/20 = 1/4' } as never);
    expect(status(game)).to.equal('Subtract. Make 1 quarter: pick a number on level 1.');
    const [top, bottom] = [...find(game, '.fraction').children];
    expect([textOf(top), textOf(bottom)]).to.eql(['3', '4']);
    expect(top.getBoundingClientRect().top).to.be.below(bottom.getBoundingClientRect().top);
    const spoken = findAll(game, '[part=number] > :not([aria-hidden])').map(textOf);
    expect(spoken).to.eql(['3 quarters', '1 half', '7 over 20']);
    await pick(game, 0, 0);
    await click(game, "I'm done");
    expect(heard(game, 'sum-check')[0]).to.include({ right: true, sum: 0.25, target: 0.25 });
  });

  it('writes decimals as the language does', async () => {
    for (const [lang, written] of [
      ['en', '0.5×3=?'],
      ['fr', '0,5×3=?'],
      ['fa', '۰٫۵×۳=?'],
    ]) {
      const game = await mount('sum-levels', { questions: 'multiply: 0.5 1; 3 4', lang });
      for (const move of [
        { type: 'start' },
        ...[0, 1].map((level) => ({ type: 'pick', level, index: 0 })),
      ])
        game.play(move);
      await game.ready;
      expect(calculation(game)).to.equal(written);
    }
  });

  it('does not say “You won!” at the end of a game below its pass mark', async () => {
    const game = await started();
    hosted(game).passMark = 50;
    await pick(game, 2, 0, 0);
    for (const name of ["I'm done", 'Oops!']) await click(game, name);
    await pick(game, 1, 2, 0);
    await click(game, "I'm done");
    expect([textOf(find(game, '.goal')), status(game)]).to.eql([
      'Finished',
      'Finished. There were 2 other ways.',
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

  it('asks before Replay discards a game of several rounds', async () => {
    const game = await started({ rounds: '3' });
    await click(game, 'Replay');
    expect([game.state.phase, !!control(game, 'Keep playing')]).to.eql(['picking', true]);
  });

  it('gives no praise for a game with no round right, and shows the right answers', async () => {
    const game = await started({ questions: '1 2; 3 5 = 7 | 10 20; 30 50 = 70' });
    for (const places of [
      [0, 0],
      [1, 1],
      [0, 0],
      [1, 1],
    ]) {
      for (const type of ['next', 'oops']) game.play({ type });
      places.forEach((index, level) => game.play({ type: 'pick', level, index }));
      game.play({ type: 'check' });
    }
    await game.ready;
    expect(textOf(find(game, '[part~=card]'))).to.match(/^Finished.*2\s\+\s5\s=\s7.*Score: 0%/);
    expect(find(game, '.confetti')).to.be.null;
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
