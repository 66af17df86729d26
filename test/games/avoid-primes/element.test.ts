import { expect } from '@open-wc/testing';
import { click, doubleTap, itWith, press } from '../../support/browser/input.js';
import { control, find, findAll, part, status, textOf } from '../../support/browser/sight.js';
import { speak } from '../../support/browser/languages.js';
import { heard, mount, play, stage, wait } from '../../support/browser/stage.js';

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
    ['25 36', '6 5', 'sum', 'red captured', '25 + 11 = 36. Red is captured, and starts again!'],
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

  for (const [rolls, words] of [
    ['3 4', '3 ÷ 4 = 0 remainder 3, so 25 + 0 = 25.'],
    ['3 2', '3 ÷ 2 = 1 remainder 1, so 25 + 1 = 26.'],
    ['6 2', '6 ÷ 2 = 3, so 25 + 3 = 28.'],
  ]) {
    it(`says that ${words}`, async () => {
      const game = await mount('avoid-primes', { positions: '25 0', dice: rolls });
      expect(status(await turn(game, 'divide'))).to.equal(`${words} Red to roll.`);
    });
  }

  it('draws arithmetic in the order of the dice in ar-EG, with a minus on the left', async () => {
    const game = await mount('avoid-primes', { positions: '1 25', dice: '2 6' });
    await turn(game, 'subtract');
    await speak(game, 'ar-EG');
    const node = part(game, 'status').firstElementChild.firstChild;
    const xOf = (index) => {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + 1);
      return range.getBoundingClientRect().x;
    };
    const drawn = (pattern) => {
      const { 0: found, index } = pattern.exec(node.data);
      const signs = [...found].map((sign, i) => [sign, xOf(index + i)]);
      const seen = signs.filter(([sign]) => /[٠-٩−=]/.test(sign));
      return seen
        .sort((a, b) => a[1] - b[1])
        .map(([sign]) => sign)
        .join('');
    };
    expect([drawn(/٢.*?٤/), drawn(/−[^−]*(?=خارج)/)]).to.eql(['٢−٦=−٤', '−٣']);
  });

  it('shows each part of the score, and praises nothing that scored nothing', async () => {
    const attributes = { practice: '', opponent: 'easy', positions: '85 63', dice: '3 5' };
    const game = await mount('avoid-primes', attributes);
    const answers = [14, 15].map((answer) => ({ type: 'operate', operator: 'multiply', answer }));
    await play(game, [{ type: 'roll' }, ...answers]);
    expect(findAll(game, '[part=card] > p').map(textOf)).to.eql([
      'Your choices: 100%.',
      'Right first time: 0 of 1.',
      'The score is these multiplied.',
      'Score: 0%',
    ]);
    await click(control(game, 'Review'));
    await game.ready;
    expect(textOf(part(game, 'frame')))
      .to.include('No choice of operator was costly.')
      .and.not.to.match(/Well played|Congratulations/);
  });

  it('keeps its states under a page’s colours, and follows its radius', async () => {
    stage.innerHTML = '<style>avoid-primes::part(square) { color: #111; background: #eee }</style>';
    const game = await mount('avoid-primes', { assist: '', positions: '25 0' });
    game.style.setProperty('--game-radius', '0px');
    const styleOf = (name) => getComputedStyle(part(game, name));
    expect(findAll(game, '[part~=square]')).to.have.length(100);
    expect(styleOf('prime')).to.include({ color: 'rgb(17, 17, 17)', borderTopStyle: 'dashed' });
    expect(styleOf('goal').outlineStyle).to.equal('solid');
    expect(getComputedStyle(part(game, 'taken').firstElementChild).color).to.equal(
      styleOf('frame').backgroundColor,
    );
    expect(styleOf('square').borderTopLeftRadius).to.match(/^(0px|min\(0px, 40%\))$/);
  });

  it('drops the key of an operator that the author has left out', async () => {
    const game = await mount('avoid-primes', { dice: '6 4', without: 'multiply' });
    game.focus();
    await press('Enter', '*', '+');
    expect(pawnSquare(game, 1)).to.equal('10');
  });

  describe('asking for proof', () => {
    async function asking(positions, rolls, more = {}) {
      const game = await mount('avoid-primes', { prove: '', positions, dice: rolls, ...more });
      await click(control(game, 'Roll'));
      return game;
    }
    /** For each array: its rows, its columns and the dots that are left over. */
    const arrays = (game) =>
      findAll(game, '[part~=proof] div svg').map((svg) => [
        svg.viewBox.baseVal.height,
        svg.viewBox.baseVal.width,
        svg.querySelector('.left-over').getAttribute('d').split('M').length - 1,
      ]);

    it('takes a typed factor, shows its dots and keeps it on the board', async () => {
      const game = await asking('85 0', '6 0');
      expect(status(game)).to.equal('Green rolled 6 and 0. Is 91 prime? If not, give a factor.');
      expect(textOf(part(game, 'asked'))).to.equal('91');
      await press('1', '3', 'Enter');
      expect(status(game)).to.equal('Yes! 91 = 13 × 7. Pick an operator.');
      expect(arrays(game)).to.eql([[7, 13, 0]]);
      await press('*');
      expect([arrays(game), part(game, 'proved').dataset.factors]).to.eql([[], '7 × 13']);
    });

    it('shows what a wrong factor leaves over, and proves nothing by it', async () => {
      const game = await asking('85 0', '6 0');
      await click(control(game, '3'));
      expect(status(game)).to.match(/^3 is not a factor of 91\. In fact, 91 = 7 × 13\./);
      expect(arrays(game)).to.eql([
        [3, 31, 1],
        [7, 13, 0],
      ]);
      expect(part(game, 'proved')).to.be.null;
    });

    it('keeps a tally beside the dots', async () => {
      const game = await asking('85 52', '6 0, 1 0');
      for (const name of ['3', 'Multiply', 'Roll', 'Prime']) await click(control(game, name));
      expect(text(game, '[part~=proof] small')).to.equal('1 / 2');
    });

    it('takes no typed answer without Check', async () => {
      const game = await asking('85 0', '6 0', { without: 'check' });
      await press('7', 'Enter');
      expect(game.state.question).to.equal(91);
    });

    it('shows why a prime is one', async () => {
      const game = await asking('52 0', '1 0');
      await click(control(game, 'Prime'));
      expect(arrays(game).map(([rows, , left]) => `${rows} ${left}`)).to.eql([
        '2 1',
        '3 2',
        '5 3',
        '7 4',
      ]);
    });

    it('charges nothing for 1, the square itself or no number', async () => {
      const game = await asking('85 0', '6 0');
      await press('Enter', '1', 'Enter', '9', '1');
      await click(control(game, 'Check'));
      expect(status(game)).to.match(/^Give a factor other than 1 and 91/);
      expect(heard(game, 'game-move')).to.have.length(1);
    });

    it('lets assist tell only what has been proved', async () => {
      for (const [answer, primes, landing] of [
        ['Prime', ['53'], 'start'],
        ['3', [], '53'],
      ]) {
        const game = await asking('52 0', '1 0', { assist: '' });
        expect(part(game, 'prime')).to.be.null;
        await click(control(game, answer));
        expect(findAll(game, '[part~=prime]').map(textOf)).to.eql(primes);
        expect(find(game, '#sum').dataset.landing).to.equal(landing);
        game.remove();
      }
    });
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
    ['2 5', '0 (2 ÷ 5 = 0 remainder 2).'],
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
      part(game, 'picker').focus();
      await press('e');
      expect([game.state.settings.opponent, game.opponent]).to.eql(['easy', 'human']);
    });
  });
});
