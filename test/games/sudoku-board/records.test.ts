import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { encode, Reader } from '../../../src/kit/kernel/codec.js';
import { range } from '../../../src/kit/kernel/data.js';
import { MAX_RECORD_LENGTH } from '../../../src/kit/kernel/record.js';
import { openMatch } from '../../../src/kit/kernel/match.js';
import { createMatch, loadMatch } from '../../../src/engine.js';
import { sudokuBoard } from '../../../src/games/sudoku-board/game.js';
import { solve } from '../../../src/games/sudoku-board/rules.js';
import { CLASSIC } from '../../support/classic-sudoku.js';
import { holds } from '../../support/property.js';

const { pack, unpack, lighten, state } = sudokuBoard;
const set = (cell, value) => ({ type: 'set', cell, value });
const open = (attributes) => openMatch(sudokuBoard, createMatch('sudoku-board', attributes).save());
const reopened = (position, settings) =>
  unpack(new Reader(encode(pack(position, settings))), settings);

describe('a sudoku’s record', () => {
  it('opens in either format with the state that it was saved in', async () => {
    const file = new URL('../../fixtures/sudoku-records.json', import.meta.url);
    for (const {
      note,
      record,
      state: { hint, ...fields },
    } of await (await fetch(file)).json()) {
      const opened = loadMatch(record);
      for (const { state } of [opened, loadMatch(opened.save())]) {
        expect({ ...state, notes: state.notes.join('|') }, note).to.deep.include(fields);
        expect(state.hint && [state.hint.cell, state.hint.value], note).to.eql(hint);
      }
    }
  });

  it('holds the whole position after any moves, whatever the shape', () => {
    const kinds = [
      { size: '4' },
      { size: '12' },
      ...['killer', 'jigsaw', 'diagonal'].map((variant) => ({ variant, size: '6' })),
    ];
    const records = kinds.map((kind) =>
      createMatch('sudoku-board', { seed: 'any', ...kind }).save(),
    );
    const move = fc.record({
      type: fc.constantFrom(
        'set',
        'set',
        'note',
        'color',
        'fill-notes',
        'undo',
        'redo',
        'hint',
        'group',
      ),
      cell: fc.nat(8),
      value: fc.nat(5),
      count: fc.nat(4),
    });
    holds([fc.constantFrom(...records), fc.array(move, { minLength: 30 })], (record, moves) => {
      const match = openMatch(sudokuBoard, record);
      moves.forEach((one) => match.play(one));
      // Without a hint its basis is idle, and the order of hinted cells means nothing.
      const essence = (position) => ({
        ...position,
        hintBasis: position.hint && position.hintBasis,
        hinted: position.hinted.toSorted(),
      });
      expect(essence(reopened(match.position, match.settings))).to.eql(essence(match.position));
    });
  });

  it('fits a 16 × 16 full of notes, colours and history, even a killer with no givens', () => {
    const classic = createMatch('sudoku-board', { size: '16', seed: 'full' });
    const cages = solve(classic.state.givens).map((sum, cell) => ({ sum, cells: [cell] }));
    const puzzle = JSON.stringify({ givens: cages.map(() => 0), cages });
    for (const match of [open({ size: '16', seed: 'full' }), open({ puzzle })]) {
      match.play({ type: 'fill-notes' });
      for (const cell of range(256)) {
        match.play({ type: 'color', cell, value: 4 });
        if (cell % 2) match.play(set(cell, 16 - (cell % 3)));
      }
      for (const cell of range(256)) match.play({ type: 'note', cell, value: 1 });
      const record = match.save();
      expect(record.length).to.be.at.most(MAX_RECORD_LENGTH);
      expect(loadMatch(record).state).to.eql(match.state);
    }
  });

  it('is refused if its solution breaks a variant’s rules', () => {
    const { position, settings } = open({ variant: 'killer', difficulty: 'hard', size: '6' });
    const solution = position.solution.map((digit) => (digit % 6) + 1);
    expect(() => reopened({ ...position, solution }, settings)).to.throw('damaged');
  });

  it('is lightened of its history, then of its notes, and never of a digit or a hint’s count', () => {
    const match = open({ puzzle: CLASSIC });
    for (const move of [{ type: 'fill-notes' }, set(2, 4), set(3, 1), { type: 'hint' }])
      match.play(move);
    const { position, settings } = match;
    const [lighter, lightest] = ['history', 'notes'].map((without) =>
      reopened(lighten(position, without), settings),
    );
    expect([state(lighter), lighter.history]).to.eql([state(position), []]);
    expect(state(lightest)).to.eql({ ...state(position), notes: range(81).map(() => []) });
    expect(encode(pack(lightest, settings))).to.have.length.below(100);
  });
});
