import { expect } from '@open-wc/testing';
import { hosted } from '../../../src/kit/element/hosted.js';
import { Random } from '../../../src/kit/kernel/random.js';
import { createMatch } from '../../../src/engine.js';
import { TECHNIQUE_PUZZLES } from '../../../stories/sudoku-techniques.js';
import { control, find, findAll, status, textOf } from '../../support/browser/sight.js';
import { heard, mount, play } from '../../support/browser/stage.js';
import { CLASSIC, CLASSIC_SOLUTION } from '../../support/classic-sudoku.js';
import { activate, cells, classic, matching, note, set, shown, type, use } from './board.js';
import { CLAIMS, read } from './claims.js';

const FIVE_STEPS =
  '254087010300560048869400700092050800435800009008290030026005480580040002040128000';
const RECTANGLE =
  '634987215185632974927541683012000390348200100069003400851020700293708540476005800';

/** How many hints with each technique are read, in each kind of puzzle. */
const TIMES_EACH = 2;

/** No notes, every candidate, or notes at random, most of them wrong. */
function scribble(match, random) {
  const { cells, settings } = match.state;
  const way = random.below(3);
  if (way === 1) match.play({ type: 'fill-notes' });
  for (let left = way === 2 ? 60 : 0; left > 0; left--)
    match.play(note(random.below(cells.length), 1 + random.below(settings.size)));
}

/** Reads each step of the hint that the game holds. */
async function readHint(game) {
  const { steps } = game.state.hint;
  const onward = () => (find(game, '.actions .primary').click(), game.ready);
  await onward();
  for (const [i, step] of steps.entries()) {
    await onward();
    const board = read(game);
    const sentence = textOf(find(game, '[role=status] > span'));
    try {
      expect(sentence).not.to.match(/[{}]|undefined|NaN/);
      expect(board.gone).to.have.deep.members(step.eliminations);
      expect(board.earlier).to.have.deep.members(steps.slice(0, i).flatMap((s) => s.eliminations));
      CLAIMS.find(([name]) => name.test(step.technique))[1](board, step);
    } catch (error) {
      error.message = `“${sentence}” in ${game.save()}: ${error.message}`;
      throw error;
    }
  }
}

describe('every sentence of a sudoku’s hint', () => {
  const generated = (variant, size, seeds) =>
    seeds.map((seed) => ({ variant, size, difficulty: 'expert', seed: `${seed}` }));

  for (const [name, deals, techniques] of [
    [
      'classic',
      [FIVE_STEPS, RECTANGLE, ...Object.values(TECHNIQUE_PUZZLES)].map((puzzle) => ({ puzzle })),
      ['x-wing', 'xy-wing', 'unique-rectangle', 'grouped-chain', 'trial'],
    ],
    [
      'killer',
      [...generated('killer', '9', [1, 2]), ...generated('killer', '6', [1])],
      ['cage-sum', 'cage-combination', 'cage-pointing', 'innies', 'outies'],
    ],
    ['jigsaw', generated('jigsaw', '9', [1, 2, 3]), ['leftovers', 'common-peer']],
    ['diagonal', generated('diagonal', '9', [1, 2]), ['common-peer']],
    ['12 × 12', generated('classic', '12', [1]), ['pointing']],
  ]) {
    it(`is true of the board as drawn, whatever the notes: ${name}`, async () => {
      const game = await mount('sudoku-board');
      const random = new Random(2026);
      const counts = {};
      for (const attributes of deals) {
        const match = createMatch('sudoku-board', attributes);
        while (!match.result) {
          match.play({ type: 'hint' });
          const { cell, value, steps } = match.state.hint;
          if (steps.some(({ technique }) => !(counts[technique] >= TIMES_EACH))) {
            for (const { technique } of steps) counts[technique] = (counts[technique] ?? 0) + 1;
            game.load(match.save());
            scribble(game, random);
            // Now and then the player has gone on since the hint was taken.
            const { solution } = hosted(game).match.position;
            const blank = game.state.cells.findLastIndex((digit, i) => !digit && i !== cell);
            if (blank >= 0 && !random.below(4)) game.play(set(blank, solution[blank]));
            await game.ready;
            await readHint(game);
          }
          match.play(set(cell, value));
        }
      }
      expect(counts).to.include.keys(techniques);
    });
  }
});

describe('a sudoku’s hint', () => {
  const walked = async (...more) => {
    const game = await classic({ puzzle: FIVE_STEPS });
    await activate(game, ...more);
    return game;
  };

  it('says where, then why, and then enters the digit', async () => {
    const game = await classic();
    await use(game, 'Hint');
    const { cell, value } = game.state.hint;
    expect(status(game)).to.match(/^Look at box \d\.$/);
    await activate(game, 'Explain');
    expect(status(game)).to.match(
      RegExp(`^Hidden single\\. In box \\d, ${value} fits only in row`),
    );
    expect(game.state.cells[cell]).to.equal(0);
    await activate(game, 'Do it for me');
    expect([shown(game)[cell], game.state.hintsTaken]).to.eql([CLASSIC_SOLUTION[cell], 1]);
    expect(heard(game, 'hint-show').map(({ technique }) => technique)).to.eql(['hidden-single']);
  });

  it('selects its cell, so that the player can type the digit', async () => {
    const game = await classic();
    await activate(game, 'Hint', 'Explain');
    const { cell, value } = game.state.hint;
    expect(matching(game, '[aria-selected=true]')).to.eql([cell]);
    await type(game, `${value}`);
    expect([game.state.cells[cell], game.state.hint]).to.eql([value, null]);
  });

  it('points out a wrong entry, and erases it', async () => {
    const game = await classic();
    await type(game, '1');
    for (const [name, words] of [
      ['Hint', 'There is a mistake in box 1.'],
      ['Explain', 'The 1 in row 1, column 3 is wrong.'],
      ['Do it for me', 'Erased row 1, column 3.'],
    ]) {
      await activate(game, name);
      expect(status(game)).to.equal(words);
    }
  });

  it('goes back as well as forward, and closes, all for the price of one', async () => {
    const game = await walked('Hint', 'Explain');
    const first = [status(game), shown(game)];
    await activate(game, 'Then?', 'Then?', 'Back', 'Back');
    expect([status(game), shown(game)]).to.eql(first);
    await type(game, 'Escape');
    expect(shown(game)).to.equal(FIVE_STEPS);
    await activate(game, 'Hint', 'Close the hint', 'Hint');
    expect(game.state.hintsTaken).to.equal(1);
  });

  it('applies a step to the notes with one press, which one Undo takes back', async () => {
    const game = await walked('Fill notes', 'Hint', 'Explain', 'Then?');
    const { notes, hint } = game.state;
    const gone = hint.steps.slice(0, 2).flatMap((step) => step.eliminations);
    const isGone = (cell, value) => gone.some((one) => one.cell === cell && one.value === value);
    await activate(game, 'Apply to notes');
    expect(game.state.notes).to.eql(notes.map((set, cell) => set.filter((d) => !isGone(cell, d))));
    expect(() => control(game, 'Apply to notes')).to.throw();
    await activate(game, 'Undo');
    expect([game.state.notes, status(game).slice(0, 5)]).to.eql([notes, '(2/5)']);
  });

  it('writes what is left in a cell that had no notes', async () => {
    const filled = (await walked('Fill notes', 'Hint', 'Explain', 'Apply to notes')).state;
    const { notes, hint } = (await walked('Hint', 'Explain', 'Apply to notes')).state;
    const touched = hint.steps[0].eliminations.map(({ cell }) => cell);
    expect(notes).to.eql(filled.notes.map((set, cell) => (touched.includes(cell) ? set : [])));
  });

  it('stays at its step while notes are edited, and tells a screen reader of the edit', async () => {
    const game = await walked('Hint', 'Explain', 'Then?', 'Notes');
    await activate(game, 'Back', 'Then?', /row 1, column 4/, /^3, \d left/);
    expect(status(game)).to.match(/^\(2\/5\).* Notes in row 1, column 4: 3\.$/);
  });

  it('fades the digits entered since it was taken', async () => {
    const game = await classic();
    await play(game, [{ type: 'hint' }, set(78, 1)]);
    await activate(game, 'Hint', 'Explain');
    expect(matching(game, '.later')).to.eql([78]);
    expect(status(game)).to.include('Ignore faded digits.');
  });

  it('draws a chain from A to B, with its false digits hollow, and reads it out', async () => {
    const game = await mount('sudoku-board', { puzzle: TECHNIQUE_PUZZLES.chain });
    await activate(game, 'Hint', 'Explain');
    const { claims } = game.state.hint.steps[0];
    const [[first], [last]] = [claims[0], claims.at(-1)];
    expect(status(game)).to.include(`Chain. If A is not ${first.value},`);
    expect(status(game)).to.include(`so B is ${last.value}.`);
    expect(findAll(game, 'i.hollow')).to.have.length(claims.length / 2);
    findAll(game, '.chain text').forEach((letter, i) => {
      const { x, width } = letter.getBoundingClientRect();
      const { left, right } = cells(game)[[first, last][i].cell].getBoundingClientRect();
      expect(x + width / 2).to.be.within(left, right);
    });
    expect(status(game)).to.include(`From A to B: No ${first.value} in row`);
  });

  it('counts down the author’s hints, and there is no Solve then', async () => {
    const game = await classic({ puzzle: CLASSIC, hints: '1' });
    await activate(game, 'Hint (1)', 'Explain', 'Do it for me');
    expect(findAll(game, '.actions button:disabled').map(textOf)).to.eql(['Hint (0)', 'Rewind']);
    expect(() => control(game, 'Solve')).to.throw();
  });
});
