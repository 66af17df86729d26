// In Node, since the library that packs these links is not a module that a browser can import.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import lz from 'lz-string';
import { finish } from '../../../dist/kit/kernel/work.js';
import { definition } from '../../../dist/games/sudoku-board/definition.js';
import { puzzleOf } from '../../../dist/games/sudoku-board/puzzle-text.js';

const read = (text) => finish(definition.ownDeals.read(text)).map(puzzleOf);
const givens = [1, ...Array(15).fill(0)];

/** A 4 × 4 with a given 1 and a player's 2, and whatever else is asked for. */
function packed(fields, cells = {}) {
  const all = { 0: { value: 1, given: true }, 1: { value: 2 }, ...cells };
  const grid = [0, 4, 8, 12].map((start) => [0, 1, 2, 3].map((i) => all[start + i] ?? {}));
  return lz.compressToBase64(JSON.stringify({ size: 4, title: 'Mine', grid, ...fields }));
}
const link = (fields, cells) => `https://www.f-puzzles.com/?load=${packed(fields, cells)}`;

describe('f-puzzles links', () => {
  it('gives the givens, regions, diagonals and cages', () => {
    const killercage = [{ cells: ['R2C1', 'R1C1'], value: '4' }, { cells: ['R4C3', 'R4C4'] }];
    const rules = { 'diagonal+': true, 'diagonal-': true, killercage, thermometer: [] };
    assert.deepEqual(read(link(rules, { 2: { region: 0 }, 5: { region: 1 } })), [
      {
        givens,
        regions: [0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3],
        diagonals: true,
        cages: [
          { sum: 4, cells: [0, 4] },
          { sum: 0, cells: [14, 15] },
        ],
      },
    ]);
  });

  it('takes them escaped, from SudokuPad, and among other puzzles', () => {
    const pad = `https://sudokupad.app/fpuzzles${encodeURIComponent(packed())}`;
    const text = `Monday: ${link()}\n${givens.join('')}\n${pad}\nFriday: ${pad.replace('fpuzzles', 'fpuz')}`;
    assert.deepEqual(read(text), Array(4).fill({ givens }));
  });

  it('refuses by name the rules that we lack', () => {
    const rules = { antiknight: true, arrow: [{}], 'diagonal+': true };
    assert.throws(() => read(link(rules)), /lacks: antiknight, arrow, diagonal\+\./);
  });

  it('names the first line whose link holds no puzzle', () => {
    const text = `${givens.join('')}\nhttps://sudokupad.app/7bq2n4rLMd\n${link()}`;
    assert.throws(() => read(text), /link on line 2 holds no puzzle/);
  });

  it('refuses a link that is cut short, or that holds only an id', () => {
    assert.throws(() => read(link().slice(0, -30)), /f-puzzles puzzle at line 1 is cut short/);
    assert.throws(() => read('https://f-puzzles.com/?id=abcdefgh'), /link on line 1/);
  });
});
