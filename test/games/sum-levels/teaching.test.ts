import { expect } from '@open-wc/testing';
import { readAttributes } from '../../../src/kit/kernel/author-settings.js';
import { encode } from '../../../src/kit/kernel/codec.js';
import { dealing } from '../../../src/kit/kernel/deal.js';
import { Ledger } from '../../../src/kit/kernel/ledger.js';
import { range } from '../../../src/kit/kernel/data.js';
import { Localize } from '../../../src/kit/kernel/localize.js';
import { openMatch } from '../../../src/kit/kernel/match.js';
import { Problem } from '../../../src/kit/kernel/problem.js';
import { finish } from '../../../src/kit/kernel/work.js';
import { definition } from '../../../src/games/sum-levels/definition.js';
import { sumLevels } from '../../../src/games/sum-levels/game.js';
import { questions } from '../../../src/games/sum-levels/questions.js';
import { drawRound } from '../../../src/games/sum-levels/deal/draw.js';
import { answer, rightPaths } from './paths.js';

const english = new Localize();
const THREE = { questions: '1 2; 3 -4 = 5 | multiply: 6 7; 8 9 = 54 | 1/4 1/2; 1/4 1/8 = 3/4' };

function begin(attributes, key = 1) {
  const match = finish(dealing(sumLevels, readAttributes(sumLevels, attributes).settings, key, 0));
  match.play({ type: 'start' });
  return match;
}

const asked = (match) =>
  questions.answers(match).map((each, i) => questions.describe(each, i, match.saved, english));

/** Misses the first round and then finishes it, and has the second right at once. */
function twoRoundsIn() {
  const match = begin(THREE);
  answer(match, 0, 1);
  answer(match, 1, 0);
  match.play({ type: 'next' });
  answer(match, 0, 1);
  return match;
}

describe('Sum Levels’ questions', () => {
  it('tell each round’s first answer', () => {
    expect(
      asked(twoRoundsIn()).map(({ prompt, answer, expected, isRight }) => [
        prompt,
        answer,
        expected,
        isRight,
      ]),
    ).to.eql([
      ['(1 or 2) + (3 or −4) = 5', '1 + (−4) = −3', '2 + 3 = 5', false],
      ['(6 or 7) × (8 or 9) = 54', '6 × 9 = 54', '6 × 9 = 54', true],
    ]);
  });

  it('outlast a record that has dropped its moves', () => {
    const classic = begin({ numbers: '1 2; 3 4', target: 4, rounds: 2 });
    answer(classic, 1, 1);
    classic.play({ type: 'oops' });
    for (const match of [twoRoundsIn(), classic]) {
      const opened = openMatch(sumLevels, match.save(1));
      expect([opened.saved.moves, asked(opened)]).to.eql([[], asked(match)]);
    }
  });

  it('have the same id for the same round, whatever dealt it', () => {
    const ids = [
      begin({ numbers: '1 2; 3 4', target: 4 }),
      begin({ questions: '1 2; 3 4 = 4' }, 2),
      begin({ questions: '1 2; 3 4 = 5' }),
    ].map((match) => questions.describe([0], 0, match.saved, english).id);
    expect([ids[0] === ids[1], ids[0] === ids[2]]).to.eql([true, false]);
  });

  it('know after a restart only that a round was missed', () => {
    const ledger = new Ledger();
    ledger.note(twoRoundsIn());
    const again = begin(THREE, 2);
    ledger.carryInto(again);
    answer(again, 1, 0);
    expect(asked(again)[0]).to.include({ answer: '', isRight: false });
  });

  it('refuse an answer that the deal could not have had', () => {
    const { saved } = begin(THREE);
    for (const [check, index] of [
      [3, 0],
      [10, 0],
      [0, 3],
    ])
      expect(() => questions.describe([check], index, saved, english)).to.throw(Problem);
  });

  it('take no more room than they claim', () => {
    const match = begin({ levels: 8, choices: 8 });
    answer(match, ...Array(8).fill(7));
    const length = encode([1, ...questions.answers(match)[0]]).length;
    expect(questions.maxLength(match.settings)).to.equal(length);
  });

  it('earn credit as they go', () => {
    const creditOf = ({ position, settings }) => sumLevels.credit(position, settings);
    expect([begin(THREE), twoRoundsIn()].map(creditOf)).to.eql([0, 1 / 3]);
  });

  it('keep their facts in a follow-up that mixes picked and typed rounds', () => {
    const tables = { operation: 'multiply', levels: 2, choices: 6, rounds: 25 };
    const missed = ['path', 'result'].flatMap((ask) => {
      const deal = begin({ ...tables, ask }).saved;
      return range(25).map((index) => ({ answer: [0], index, deal }));
    });
    const factOf = ({ index, deal }) => questions.describe([0], index, deal, english).fact;
    const deal = begin(definition.followUp(missed)).saved;
    const asked = range(deal.settings.rounds).map((index) => factOf({ index, deal }));
    expect(new Set(asked)).to.eql(new Set(missed.map(factOf)));
  });

  it('are asked again in a follow-up, each once, as many as fit', () => {
    const games = [
      {},
      { operation: 'mixed', kind: 'fractions' },
      { operation: 'divide', kind: 'hundredths' },
    ];
    const missed = games.flatMap((attributes) => {
      const deal = begin({ ...attributes, rounds: 20 }).saved;
      return range(20).map((index) => ({ answer: [0], index, deal }));
    });
    const idOf = ({ index, deal }) => questions.describe([0], index, deal, english).id;
    const deal = begin(definition.followUp([missed[0], ...missed])).saved;
    expect(range(50).map((index) => idOf({ index, deal }))).to.eql(
      [...new Set(missed.map(idOf))].slice(0, 50),
    );
  });
});

describe('Sum Levels’ presets and worksheet', () => {
  it('deal, and print a task and a key for every round', () => {
    for (const { attributes } of definition.presets) {
      const match = begin(attributes);
      const exercises = definition.worksheet.exercises(match, english);
      expect(exercises).to.have.length(match.settings.rounds);
      expect(exercises.map(({ task, answer }) => task.source + answer.source).join()).not.to.match(
        /NaN|undefined/,
      );
    }
  });

  it('have just one bond to 10 in each round', () => {
    const { position, settings } = begin(definition.presets[0].attributes);
    const rounds = range(10).map((i) => drawRound(position, i + 1, settings));
    expect(rounds.map((round) => [round.target, rightPaths(round).length])).to.eql(
      Array(10).fill([10, 1]),
    );
  });

  it('give a key that says when other paths are right too', () => {
    const match = begin({ questions: '1 2; 3 4 = 4 | 1 2; 3 4 = 5' });
    expect(
      definition.worksheet.exercises(match, english).map(({ answer }) => answer.source),
    ).to.eql(['1 + 3 = 4', '2 + 3 = 5 (2 paths)']);
  });
});
