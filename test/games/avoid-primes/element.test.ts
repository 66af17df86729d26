import { expect } from '@open-wc/testing';
import { click, doubleTap, itWith, press } from '../../support/browser/input.js';
import { control, find, findAll, part, status, textOf } from '../../support/browser/sight.js';
import { heard, mount, play, wait } from '../../support/browser/stage.js';

const text = (game, selector) => textOf(find(game, selector));
const dice = (game) => findAll(game, '#first_die.dice span, #second_die.dice span').map(textOf);
const pawnSquare = (game, number) =>
  find(game, `#board > div > .pawn.player_${number}`)?.previousElementSibling.textContent;
const returns = (game) =>
  heard(game, 'pawn-return').map(({ player, reason }) => `${player} ${reason}`);

async function turn(game, operator) {
  await click(find(game, 'button#roll'));
  await click(find(game, `button.operator#${operator}`));
  return game;
}

describe('<avoid-primes>', () => {
  it('begins with the markup that is documented', async () => {
    const game = await mount('avoid-primes');
    const squares = findAll(game, '#board > div');
    expect(squares).to.have.length(100);
    expect(squares[41]).lightDom.to.equal('<span>42</span><span class="pawn"></span>');
    expect(
      findAll(game, '#panel :is(#start_player_1, #start_player_2).filled > span').map(textOf),
    ).to.eql(['', '']);
    expect(dice(game)).to.eql(['?', '?']);
    expect(findAll(game, '#panel button.operator').map(({ id }) => id)).to.eql([
      'sum',
      'subtract',
      'multiply',
      'divide',
    ]);
    expect(text(game, '#panel #msg.no_winner span')).to.equal('Winner?');
    expect(find(game, '#panel #board')).to.be.null;
  });

  it('shows the roll, moves the pawn and says the sums', async () => {
    const game = await mount('avoid-primes', { positions: '25 0', dice: '6 4' });
    await click(control(game, 'Roll'));
    expect(dice(game)).to.eql(['6', '4']);
    await click(control(game, 'Multiply'));
    expect([pawnSquare(game, 1), text(game, '#start_player_1.empty span')]).to.eql(['49', '49']);
    expect(dice(game)).to.eql(['?', '?']);
    expect(status(game)).to.equal('6 × 4 = 24, so 25 + 24 = 49. Red to roll.');
  });

  for (const [positions, rolls, operator, reason, words] of [
    [
      '25 36',
      '2 2',
      'multiply',
      'green prime',
      'Back to the start! 29 is prime (only 1 and 29 divide it).',
    ],
    [
      '25 36',
      '4 0',
      'divide',
      'green undefined',
      'Back to the start! Division by zero is undefined.',
    ],
    [
      '4 1',
      '1 6',
      'subtract',
      'green below',
      '4 − 5 = −1. Back to the start! −1 is off the board.',
    ],
    ['76 85', '5 5', 'multiply', 'green above', 'Back to the start! 101 is off the board.'],
    ['25 36', '6 5', 'sum', 'red captured', 'Back to the start! Red is captured.'],
  ]) {
    it(`sends a pawn back and says why: ${reason}`, async () => {
      const game = await turn(await mount('avoid-primes', { positions, dice: rolls }), operator);
      const number = reason.startsWith('green') ? 1 : 2;
      expect(returns(game)).to.eql([reason]);
      expect(status(game)).to.include(words);
      expect([pawnSquare(game, number), text(game, `#start_player_${number}.filled span`)]).to.eql([
        undefined,
        '',
      ]);
    });
  }

  it('congratulates the winner in their colour, and stops', async () => {
    const game = await mount('avoid-primes', { positions: '0 85', dice: '1 0 3 5' });
    await turn(await turn(game, 'sum'), 'multiply');
    expect(text(game, '#msg.winner_msg_2 span')).to.equal('Congratulations!');
    expect(findAll(game, '#roll:disabled, .operator:disabled')).to.have.length(5);
    expect(text(game, '[part=card]')).to.include('Red wins!');
  });

  it('takes an operator from its key', async () => {
    const game = await mount('avoid-primes', { dice: '6 4' });
    game.focus();
    await press('Enter', '*');
    expect(pawnSquare(game, 1)).to.equal('24');
  });

  it('marks the primes and previews each landing under assist', async () => {
    const game = await mount('avoid-primes', { assist: '', positions: '48 54', dice: '1 6' });
    await click(control(game, 'Roll'));
    const struck = findAll(game, '#board > div').filter(
      (square) => getComputedStyle(square).textDecorationLine === 'line-through',
    );
    expect(struck).to.have.length(25);
    expect(findAll(game, '.operator').map((button) => button.dataset.landing)).to.eql([
      '55',
      'start',
      '54',
      '48',
    ]);
    expect(find(game, '#subtract').ariaLabel).to.include('43 is prime');
  });

  it('asks for the result in practice, with no preview', async () => {
    const game = await mount('avoid-primes', {
      practice: '',
      assist: '',
      positions: '25 0',
      dice: '1 4 3 0',
    });
    await turn(game, 'subtract');
    expect([status(game), find(game, '#sum').dataset.landing]).to.eql(['What is 1 − 4?', '']);
    await press('x');
    await click(control(game, 'Check'));
    expect(status(game)).to.equal('Type a whole number.');
    await press('3', 'Enter');
    expect([status(game), pawnSquare(game, 1)]).to.eql([
      'Not quite. Try again. What is 1 − 4?',
      '25',
    ]);
    await click(control(game, 'Change sign'));
    await press('Enter');
    expect([pawnSquare(game, 1), dice(game)]).to.eql(['22', ['?', '?']]);
    await turn(game, 'divide');
    await click(control(game, 'Undefined'));
    expect(returns(game)).to.eql(['red undefined']);
  });

  for (const [dice, answer] of [
    ['2 5', '2 ÷ 5 = 0.'],
    ['2 0', 'Division by zero is undefined.'],
  ]) {
    it(`tells a child who misses twice that ${answer}`, async () => {
      const game = await mount('avoid-primes', { practice: '', dice });
      await turn(game, 'divide');
      await press('1', 'Enter');
      expect(status(game)).to.match(/^Not quite/);
      await press('3', 'Enter');
      expect(status(game)).to.equal(`Here is the answer to give: ${answer}`);
    });
  }

  for (const gapMs of [110, 200]) {
    itWith('timedTaps', `takes a double tap on ×, ${gapMs} ms apart, as one`, async () => {
      const game = await mount('avoid-primes', { practice: '', dice: '3 4' });
      await play(game, [{ type: 'roll' }]);
      await doubleTap(control(game, 'Multiply'), gapMs);
      expect([status(game), heard(game, 'game-move').length]).to.eql(['What is 3 × 4?', 1]);
    });
  }

  it('explains the costliest choice in the review', async () => {
    const game = await mount('avoid-primes', { positions: '48 54', dice: '6 1 6 6 0 0 5 5' });
    for (const operator of ['subtract', 'multiply', 'sum', 'sum']) await turn(game, operator);
    await click(control(game, 'Review'));
    await game.ready;
    expect(text(game, '[part=sheet]')).to.match(
      /Green, move 1, chose 6 − 1: 53 is prime\. .* 6 × 1 .*Red is captured.* chance to win of 74% instead of 22%/,
    );
    expect(find(game, '[part=chart]').ariaLabel.split(' ')).to.have.length(5);
  });

  describe('against the computer', () => {
    it('rolls and then picks the best chance, slowly, and takes no moves meanwhile', async () => {
      const game = await mount('avoid-primes', {
        opponent: 'perfect',
        positions: '54 48',
        dice: '0 0 1 6',
      });
      await turn(game, 'sum');
      expect(game.play({ type: 'roll' })).to.be.false;
      await wait(700);
      expect(dice(game)).to.eql(['?', '?']);
      await wait(700);
      expect(dice(game)).to.eql(['1', '6']);
      await wait(1400);
      expect(heard(game, 'game-move').at(-1)).to.deep.include({
        by: 'computer',
        move: { type: 'operate', operator: 'multiply' },
      });
      expect(returns(game)).to.eql(['green captured']);
    });

    it('keeps the reason for going back in view until the player rolls again', async () => {
      const game = await mount('avoid-primes', {
        opponent: 'perfect',
        positions: '25 36',
        dice: '2 2, 6 6, 1 1',
      });
      const earlier = () => textOf(part(game, 'earlier'));
      await turn(game, 'multiply');
      expect([status(game), earlier()]).to.eql([
        '2 × 2 = 4, so 25 + 4 = 29. Back to the start! 29 is prime (only 1 and 29 divide it). Red to roll.',
        '',
      ]);
      for (const ms of [1400, 1400, 60_000]) {
        await wait(ms);
        expect(earlier()).to.equal(
          'Green 2 × 2 = 4, so 25 + 4 = 29. Back to the start! 29 is prime.',
        );
      }
      await click(control(game, 'Roll'));
      expect(earlier()).to.equal('Red 6 × 6 = 36, so 36 + 36 = 72.');
      game.newGame();
      await game.ready;
      expect(earlier()).to.equal('');
    });

    it('congratulates nobody when it wins', async () => {
      const game = await mount('avoid-primes', {
        opponent: 'easy',
        positions: '0 85',
        dice: '1 0 3 5',
      });
      await turn(game, 'sum');
      await wait(3000);
      expect(text(game, '#msg.winner_msg_2 span')).to.equal('The bot wins.');
    });

    it('can be chosen in the game', async () => {
      const game = await mount('avoid-primes');
      find(game, '[part=picker]').focus();
      await press('e');
      expect([game.state.settings.opponent, game.opponent]).to.eql(['easy', 'human']);
    });
  });
});
