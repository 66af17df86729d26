import { expect } from '@open-wc/testing';
import { createMatch } from '../../../src/engine.js';
import { countSolutions, generate } from '../../../src/games/sudoku-board/rules.js';
import { CLASSIC, CLASSIC_SOLUTION } from '../../support/classic-sudoku.js';

const set = (cell, value) => ({ type: 'set', cell, value });
const note = (cell, value) => ({ type: 'note', cell, value });

/** The classic puzzle after these moves, all of which must be accepted. */
function after(moves, attributes = {}) {
  const match = createMatch('sudoku-board', { puzzle: CLASSIC, ...attributes });
  for (const move of moves)
    expect(match.play(move.type ? move : { type: move }), JSON.stringify(move)).to.be.true;
  return match;
}
const rest = () =>
  [...CLASSIC].flatMap((given, cell) => (+given ? [] : [set(cell, +CLASSIC_SOLUTION[cell])]));

describe('a game of sudoku', () => {
  it('deals what generate() gives for its seed, with one solution', () => {
    for (const size of [4, 6, 9]) {
      const { givens } = createMatch('sudoku-board', {
        seed: 'Same',
        size: `${size}`,
        difficulty: 'medium',
      }).state;
      expect(givens).to.eql(generate({ seed: 'Same', size, difficulty: 'medium' }));
      expect(countSolutions(givens)).to.equal(1);
    }
  });

  it('refuses a given, a digit out of range, and a move that would change nothing', () => {
    const match = after([set(2, 4)]);
    for (const move of [
      set(0, 1),
      set(0, 0),
      set(3, 10),
      set(81, 1),
      set(2, 4),
      set(3, 0),
      note(2, 1),
      note(3, 0),
      { type: 'redo' },
      { type: 'rewind' },
    ]) {
      expect(match.play(move), JSON.stringify(move)).to.be.false;
    }
  });

  it('lists both cells of a clash, whatever is marked', () => {
    expect(after([set(2, 5)], { check: 'none' }).state.conflicts).to.eql([0, 2]);
  });

  it('ends on a full, valid grid', () => {
    expect(after(rest()).result).to.include({ success: true, score: 1 });
    expect(after([...rest().slice(1), set(2, 1)]).result).to.be.null;
  });

  it('fills in notes that can still be edited', () => {
    expect(after(['fill-notes', note(2, 1), note(2, 9)]).state.notes.slice(0, 4)).to.eql([
      [],
      [],
      [2, 4, 9],
      [2, 6],
    ]);
  });

  it('clears notes with a placement, and brings them back on undo', () => {
    const moves = [note(2, 1), note(3, 2), note(3, 6), set(2, 2)];
    expect(after(moves).state.notes.slice(2, 4)).to.eql([[], [6]]);
    expect(after([...moves, 'undo']).state.notes.slice(2, 4)).to.eql([[1], [2, 6]]);
    expect(after([...moves, 'undo', 'redo']).state).to.eql(after(moves).state);
  });

  it('gives back the notes that a digit took when it is erased or replaced, however much later', () => {
    const filled = (...moves) => after([...moves, 'fill-notes']).state.notes;
    const notes = (...moves) => after(['fill-notes', ...moves]).state.notes;
    expect(notes(set(2, 6), set(78, 1), set(2, 0))).to.eql(filled(set(78, 1)));
    expect(notes(set(2, 2), set(2, 4))).to.eql(filled(set(2, 4)));
    // Another entry still rules some of them out.
    expect(notes(set(2, 2), set(3, 2), set(2, 0))).to.eql(filled(set(3, 2)));
    expect(after([set(2, 2), 'fill-notes', set(2, 0)]).state.notes).to.eql(filled());
  });

  it('does not give back a note that the player had crossed off', () => {
    expect(after(['fill-notes', note(3, 2), set(2, 2), set(2, 0)]).state.notes[3]).to.eql([6]);
  });

  it('undoes and redoes a group of edits as one', () => {
    const moves = [note(2, 1), note(2, 2), note(3, 2), { type: 'group', count: 2 }, 'undo'];
    expect(after(moves).state).to.eql(after(moves.slice(0, 1)).state);
    expect(after([...moves, 'redo']).state).to.eql(after(moves.slice(0, 3)).state);
  });

  it('rewinds to before the first mistake still on the board, for the price of a hint', () => {
    const { state } = after([set(2, 1), set(2, 4), set(3, 2), set(5, 8), 'rewind']);
    expect([state.cells.slice(2, 6), state.hintsTaken]).to.eql([[4, 0, 7, 0], 1]);
  });

  describe('a hint', () => {
    it('gives the next digit and its steps, and leaves the grid alone', () => {
      const { hint, cells } = after(['hint']).state;
      expect([hint.value, cells.join('')]).to.eql([+CLASSIC_SOLUTION[hint.cell], CLASSIC]);
      expect(hint.steps.at(-1).placements).to.eql([{ cell: hint.cell, value: hint.value }]);
    });

    it('points out a wrong entry first', () => {
      expect(after([set(2, 1), 'hint']).state.hint).to.eql({ cell: 2, value: 0, steps: [] });
    });

    it('takes no notice of the player’s notes', () => {
      const { hint } = after(['hint']).state;
      expect(after([note(hint.cell, (hint.value % 9) + 1), 'hint']).state.hint).to.eql(hint);
    });

    it('counts once, until its cell changes', () => {
      const match = after(['hint', set(2, 1), 'hint', set(2, 0), 'hint']);
      expect([match.play({ type: 'hint' }), match.state.hintsTaken]).to.eql([false, 2]);
      match.play({ type: 'set', ...match.state.hint });
      expect(match.state.hint).to.be.null;
      expect([match.play({ type: 'hint' }), match.state.hintsTaken]).to.eql([true, 3]);
    });

    it('costs its share of the blanks, undone or not', () => {
      expect(after([set(2, 1), 'hint', 'undo', ...rest()]).result.score).to.equal(1 - 1 / 51);
    });

    it('is refused past the author’s limit, as are Rewind and Solve', () => {
      const match = after(['hint', set(2, 1)], { hints: '1' });
      expect(['hint', 'rewind', 'solve'].map((type) => match.play({ type }))).to.eql([
        false,
        false,
        false,
      ]);
    });
  });

  it('scores nothing after Solve', () => {
    const { state, result } = after(['solve']);
    expect([state.cells.join(''), result.success, result.score]).to.eql([
      CLASSIC_SOLUTION,
      false,
      0,
    ]);
  });
});
