import { expect } from '@open-wc/testing';
import { Localize } from '../../../src/kit/kernel/localize.js';
import { openMatch } from '../../../src/kit/kernel/match.js';
import { format } from '../../../src/kit/kernel/text.js';
import { finish } from '../../../src/kit/kernel/work.js';
import { createMatch } from '../../../src/engine.js';
import { definition } from '../../../src/games/sudoku-board/definition.js';
import { generatePuzzle, solve } from '../../../src/games/sudoku-board/rules.js';
import { CLASSIC } from '../../support/classic-sudoku.js';

const { game, ownDeals, worksheet } = definition;

const textsIn = ({ source }) => {
  const picture = new DOMParser().parseFromString(source, 'image/svg+xml');
  return [...picture.querySelectorAll('text')].map(({ textContent }) => Number(textContent));
};

describe('sudoku for authors', () => {
  it('reads, describes and draws their own puzzles', () => {
    const killer = generatePuzzle({ variant: 'killer', size: 6, difficulty: 'hard', seed: 1 });
    const lines = [CLASSIC, JSON.stringify(killer)].flatMap((text) => finish(ownDeals.read(text)));
    expect(finish(ownDeals.read(lines.join('\n')))).to.eql(lines);
    expect(lines.map((line) => format(finish(ownDeals.describe(line))))).to.eql([
      'Classic 9 × 9, Easy',
      'Killer 6 × 6, Hard',
    ]);
    expect(textsIn(ownDeals.draw(lines[1], new Localize()))).to.eql(
      killer.cages.map(({ sum }) => sum),
    );
  });

  it('still draws a line that cannot be played', () => {
    const clashing = `55${CLASSIC.slice(2)}`;
    expect(() => finish(ownDeals.describe(clashing))).to.throw('two 5s in row 1');
    expect(textsIn(ownDeals.draw(clashing, new Localize()))).to.have.length(30);
    expect(textsIn(ownDeals.draw('no puzzle', new Localize()))).to.eql([]);
  });

  it('prints every rule of a puzzle, however they are combined', () => {
    const rulesOf = (puzzle) =>
      format(
        worksheet.instructions(
          game.settle({ puzzle: finish(ownDeals.read(JSON.stringify(puzzle)))[0] }, 0),
        ),
      );
    const jigsaw = generatePuzzle({ variant: 'jigsaw', size: 6, seed: 1 });
    const cages = [{ sum: 0, cells: [0, 1] }];
    const named = (puzzle) =>
      ['region', 'cage', 'diagonal'].filter((word) => rulesOf(puzzle).includes(word));
    expect(named(jigsaw)).to.eql(['region']);
    expect(named({ givens: jigsaw.givens, cages })).to.eql(['cage']);
    expect(named({ givens: jigsaw.givens, diagonals: true })).to.eql(['diagonal']);
    expect(named({ ...jigsaw, cages, diagonals: true })).to.eql(['region', 'cage', 'diagonal']);
  });

  it('takes two generated puzzles with one solution for the same exercise', () => {
    const solutions = new Map();
    for (let seed = 0; seed < 40; seed++) {
      const match = openMatch(
        game,
        createMatch('sudoku-board', { size: '4', seed: `${seed}` }).save(),
      );
      const [{ identity }] = worksheet.exercises(match, new Localize());
      solutions.set(identity, match.position.solution.join());
    }
    expect(solutions.size).to.be.within(20, 39).and.equal(new Set(solutions.values()).size);
  });

  it('says which settings do nothing, and which play poorly', () => {
    const settingsOf = (attributes) => createMatch('sudoku-board', attributes).state.settings;
    expect(definition.unused(settingsOf({ puzzle: CLASSIC }))).to.have.keys(
      'variant',
      'size',
      'difficulty',
    );
    expect(definition.unused(settingsOf({}))).to.eql({});
    expect(definition.cautions(settingsOf({ check: 'mistakes' }))).to.have.length(1);
    for (const { attributes } of definition.presets)
      expect(definition.cautions(settingsOf(attributes))).to.eql([]);
  });

  it('prints the givens, and the solution in the key', () => {
    const record = createMatch('sudoku-board', {
      variant: 'jigsaw',
      size: '6',
      seed: 'paper',
    }).save();
    const match = openMatch(game, record);
    const [{ task, answer }] = worksheet.exercises(match, new Localize());
    expect(textsIn(task)).to.eql(match.state.givens.filter(Boolean));
    expect(textsIn(answer)).to.eql(solve(match.position.puzzle));
  });
});
