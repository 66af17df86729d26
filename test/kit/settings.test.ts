import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import sinon from 'sinon';
import { Problem } from '../../src/kit/kernel/problem.js';
import { createMatch } from '../../src/engine.js';
import { CATALOG, TAGS } from '../../src/games/catalog.js';
import { holds } from '../support/property.js';

const settingsOf = (tag, attributes) => createMatch(tag, attributes).state.settings;

describe('settings', () => {
  for (const [tag, name, text, value] of [
    ['snake-game', 'cols', ' ۱۲ ', 12],
    ['snake-game', 'cols', '٣٠', 30],
    ['snake-game', 'cols', '', 20],
    ['snake-game', 'rules', ' ARCADE', 'arcade'],
    [
      'snake-game',
      'snake',
      '4, 0  3 0,2,0',
      [
        { x: 4, y: 0 },
        { x: 3, y: 0 },
        { x: 2, y: 0 },
      ],
    ],
    ['snake-game', 'stepwise', '', true],
    ['snake-game', 'stepwise', 'stepwise', true],
    ...['false', '0', '۰', ' No', 'OFF'].map((off) => ['snake-game', 'stepwise', off, false]),
    ['snake-game', 'seed', ' Class 4B ', 'Class 4B'],
    ['avoid-primes', 'positions', '۲۵،۳۶', { green: 25, red: 36 }],
    ['avoid-primes', 'dice', '3 5, 6 0', [3, 5, 6, 0]],
    ['color-race', 'humans', 'Blue, GREEN', ['green', 'blue']],
    ['color-race', 'humans', 'None', []],
    ['sum-levels', 'min', '−5', -5],
    [
      'sum-levels',
      'numbers',
      '1,2; -3 ۴;',
      [
        [1, 2],
        [-3, 4],
      ],
    ],
    ['sudoku-board', 'size', '۶', 6],
    ['sudoku-board', 'puzzle', '\t2\t3\t4\n3\t4\t1\t2\n2\t1\t4\t3\n4\t3\t2\t', '0234341221434320'],
  ]) {
    it(`read ${name}="${text}" as ${JSON.stringify(value)}`, () => {
      expect(settingsOf(tag, { [name]: text })[name]).to.eql(value);
    });
  }

  for (const [tag, attributes, ...named] of [
    ['snake-game', { cols: '65' }, 'cols="65"', '2 to 64'],
    ['snake-game', { cols: '10.5' }, 'cols="10.5"'],
    ['snake-game', { speed: '1,000' }, 'speed="1,000"'],
    ['snake-game', { speed: '100px' }, 'speed="100px"', '30 to 2000'],
    ['snake-game', { walls: 'brick' }, 'walls="brick"', 'wrap, solid'],
    ['snake-game', { snake: '4,0 2,0' }, 'snake="4,0 2,0"', 'one piece'],
    ['snake-game', { snake: '0,0 19,0', walls: 'solid' }, 'snake=', 'one piece'],
    ['snake-game', { snake: '1,1 1,2 1,1' }, 'snake=', 'different'],
    ['snake-game', { snake: '9,9', rows: '5' }, 'snake="9,9"', 'rows="5"'],
    ['snake-game', { apple: '16,2', cols: '5' }, 'apple="16,2"', 'cols="5"'],
    [
      'snake-game',
      { goal: '9', cols: '3', rows: '3' },
      'goal="9"',
      '1 to 8',
      'cols="3"',
      'rows="3"',
    ],
    ['snake-game', { seed: 'x'.repeat(65) }, 'seed=', '64'],
    ['snake-game', { theme: 'sepia' }, 'theme="sepia"', 'light, dark'],
    ['avoid-primes', { positions: '7 0' }, 'positions="7 0"', 'non-prime'],
    ['avoid-primes', { positions: '4 4' }, 'positions="4 4"', 'different'],
    ['avoid-primes', { positions: '100 0' }, 'positions="100 0"', '99'],
    ['avoid-primes', { dice: '3 7' }, 'dice="3 7"', '0 to 6'],
    ['avoid-primes', { dice: '1 '.repeat(201) }, 'dice=', '200'],
    ['avoid-primes', { dice: '1 '.repeat(1e6) }, 'dice=', '50,000 characters'],
    ['color-race', { dice: '0' }, 'dice="0"', '1 to 6'],
    ['color-race', { humans: 'green pink' }, 'humans="green pink"', 'none'],
    ['sum-levels', { min: '5' }, 'min="5"', 'max="3"'],
    ['sum-levels', { numbers: '1 2; 3' }, 'numbers="1 2; 3"', 'same count'],
    ['sum-levels', { target: '4' }, 'target="4"', 'numbers'],
    ['sum-levels', { numbers: '1 3; 1 3', target: '5' }, 'target="5"', 'levels can make', '6'],
    ['sudoku-board', { puzzle: '55' + '0'.repeat(79) }, 'puzzle', 'two 5s in row 1'],
    ['sudoku-board', { puzzle: '0'.repeat(81) }, 'puzzle', 'more than one'],
    ['sudoku-board', { puzzle: '1' + '0'.repeat(79) }, 'puzzle', '80'],
    ['sudoku-board', { puzzle: '1234341221434321' }, 'puzzle', 'no blank'],
    ['tic-tac-toe', {}, 'game="tic-tac-toe"', 'snake-game'],
  ]) {
    it(`refuse ${JSON.stringify(attributes).slice(0, 60)} for ${tag}, and say why`, () => {
      for (const words of named) expect(() => createMatch(tag, attributes)).to.throw(words);
    });
  }

  it('are refused in the language of the game', () => {
    expect(() => createMatch('color-race', { cols: '1', lang: 'fr-CA' })).to.throw(
      'un entier de 2 à 20',
    );
    expect(() => createMatch('color-race', { cols: '1', lang: 'fa' })).to.throw('از ۲ تا ۲۰');
  });

  it('ignore the case of names, and warn of a name that is unknown', () => {
    const warn = sinon.stub(console, 'warn');
    expect(settingsOf('color-race', { COLS: '3', flavour: 'mint' })).to.eql(
      settingsOf('color-race', { cols: '3' }),
    );
    settingsOf('color-race', { lang: 'fr', class: 'wide', 'data-weight': '2' });
    warn.restore();
    expect(warn.args.map(([text]) => text.split('.')[0])).to.eql([
      '<color-race> has no attribute "flavour"',
    ]);
  });

  it('name the calendar of a Persian or Islamic date', () => {
    for (const date of ['1405/10/08', '۱۴۰۵-۱۰-۰۸', '8/7/1448'])
      expect(() => settingsOf('color-race', { date })).to.throw(/Gregorian/);
    expect(() => settingsOf('color-race', { date: '24.12.2026' })).to.throw(/year first/);
  });

  for (const tag of TAGS) {
    it(`give a match or a problem for any text in ${tag}`, () => {
      const text = fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^[-0-9 ,;]{0,12}$/));
      holds(
        [fc.constantFrom(...Object.keys(CATALOG[tag].game.settings)), text],
        (name, text) => {
          try {
            expect(createMatch(tag, { [name]: text }).state.settings).to.have.property(name);
          } catch (error) {
            expect(error).to.be.instanceOf(Problem);
            expect(error.message).to.include(name);
          }
        },
        200,
      );
    });
  }
});
