import { expect } from '@open-wc/testing';
import { range } from '../../../src/kit/kernel/data.js';
import { createMatch } from '../../../src/engine.js';
import { holds, seeds } from '../../support/property.js';

const step = { type: 'step' };
const move = (word) => (word === 'step' ? step : { type: 'turn', direction: word });

/** A match after these moves, written as words, and which of them were accepted. */
function after(attributes, words = '') {
  const match = createMatch('snake-game', attributes);
  const accepted = words
    .split(' ')
    .filter(Boolean)
    .map((word) => match.play(move(word)));
  return {
    match,
    accepted,
    ...match.state,
    body: match.state.snake.map(({ x, y }) => `${x},${y}`).join(' '),
  };
}

describe('Snake', () => {
  it('begins as one cell heading east towards the apple', () => {
    expect(after({})).to.deep.include({
      cols: 20,
      rows: 14,
      speed: 100,
      moves: ['east'],
      body: '2,2',
      apple: { x: 16, y: 2 },
      eaten: 0,
    });
  });

  it('takes the step already decided before it turns', () => {
    expect(
      ['south step', 'south step step', 'south step step step'].map(
        (words) => after({}, words).body,
      ),
    ).to.eql(['3,2', '3,3', '3,4']);
  });

  it('drops the opposite of the queue’s first entry, and only that', () => {
    expect(after({}, 'west south north east').moves).to.eql(['east', 'south', 'north', 'east']);
  });

  it('takes no more than 8 in the queue', () => {
    expect(after({}, 'south '.repeat(8)).accepted).to.eql([...range(7).fill(true), false]);
  });

  it('wraps round every edge', () => {
    expect(after({ snake: '19,0' }, 'north step step').body).to.equal('0,13');
    expect(after({ snake: '19,13' }, 'south step west step step').body).to.equal('19,0');
  });

  it('crashes on a solid wall, and stays where it was', () => {
    const { match, body } = after({ snake: '19,0', walls: 'solid' }, 'step');
    expect([body, match.result]).to.eql(['19,0', { success: false, score: null, eaten: 0 }]);
  });

  it('crashes into its own tail, though the tail was about to move', () => {
    const { match, accepted } = after({ snake: '0,0 0,1 1,1 1,0' }, 'step step');
    expect([accepted, match.result.success]).to.eql([[true, false], false]);
  });

  it('grows by one for an apple', () => {
    expect(after({ apple: '3,2' }, 'step')).to.include({ body: '3,2 2,2', eaten: 1 });
  });

  it('never puts the apple on the snake, and is won when the board is full', () => {
    holds(
      [seeds],
      (seed) => {
        const { match } = after({
          cols: '4',
          rows: '4',
          snake: '0,0',
          apple: '1,0',
          stepwise: '',
          seed,
        });
        // Three steps east and one south pass through every cell in turn.
        for (let i = 0; !match.result; i++) {
          expect(match.state.snake).not.to.deep.include(match.state.apple);
          match.play(move(i % 4 === 3 ? 'south' : 'east'));
        }
        expect([match.state.apple, match.result]).to.eql([
          null,
          { success: true, score: null, eaten: 15 },
        ]);
      },
      20,
    );
  });

  it('scores its share of a goal', () => {
    expect(after({ apple: '3,2', goal: '1' }, 'step').match.result).to.eql({
      success: true,
      score: 1,
      eaten: 1,
    });
    expect(
      after({ snake: '18,0', apple: '19,0', goal: '4', walls: 'solid' }, 'step step').match.result,
    ).to.eql({ success: false, score: 0.25, eaten: 1 });
  });

  it('moves the default snake and apple onto any board, apart', () => {
    for (const cols of range(19).slice(2)) {
      for (const rows of [2, 3]) {
        const { snake, apple } = after({ cols: `${cols}`, rows: `${rows}` });
        expect([snake[0], apple].every(({ x, y }) => x < cols && y < rows)).to.be.true;
        expect(snake[0]).not.to.eql(apple);
      }
    }
  });

  it('lets the author’s apple lie under the snake', () => {
    expect(after({ snake: '3,0 2,0', apple: '2,0' }, 'step').apple).to.eql({ x: 2, y: 0 });
  });

  describe('under arcade rules', () => {
    it('checks a turn against the queue’s last entry', () => {
      expect(after({ rules: 'arcade' }, 'east south north south west').moves).to.eql([
        'east',
        'south',
        'west',
      ]);
    });

    it('speeds up a little with each apple, as classic does not', () => {
      expect(
        ['arcade', 'classic'].map((rules) => after({ rules, apple: '3,2' }, 'step').speed),
      ).to.eql([98, 100]);
    });
  });

  describe('step by step', () => {
    it('steps at once in the direction of a turn', () => {
      expect(after({ stepwise: '' }, 'south')).to.deep.include({ body: '2,3', moves: ['south'] });
    });

    it('reverses a snake of one cell, but no longer one', () => {
      expect(after({ stepwise: '' }, 'west').body).to.equal('1,2');
      expect(after({ stepwise: '', snake: '2,2 2,1' }, 'north west east').accepted).to.eql([
        false,
        true,
        false,
      ]);
    });

    it('refuses both ways to the neck on a board two cells high', () => {
      const flat = { stepwise: '', cols: '4', rows: '2', snake: '0,0 0,1' };
      expect(after(flat, 'north south east').accepted).to.eql([false, false, true]);
    });
  });
});
