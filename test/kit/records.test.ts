import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { range } from '../../src/kit/kernel/data.js';
import { Match, openMatch } from '../../src/kit/kernel/match.js';
import { Problem } from '../../src/kit/kernel/problem.js';
import { hash, Random } from '../../src/kit/kernel/random.js';
import { createMatch, loadMatch } from '../../src/engine.js';
import { CATALOG } from '../../src/games/catalog.js';
import { GAMES } from '../support/arbitraries.js';
import { holds, seeds } from '../support/property.js';

const CHARACTERS = [...'0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_.'];
const LONGEST_SEED = '𝔰'.repeat(64);

const bodyOf = (record) => record.slice(0, record.lastIndexOf('.'));
const signed = (body) => `${body}.${hash(body).toString(36)}`;

/** The same game with its checkpoint at the latest position, as in a very long one. */
function checkpointed(tag, record) {
  const { game, saved, position, moveCount } = openMatch(CATALOG[tag].game, record);
  return new Match(game, { ...saved, checkpoint: position, moves: [], skipped: moveCount }).save();
}

function expectWhole(match) {
  const record = match.save();
  expect(record).to.match(/^[\w.]{1,4096}$/);
  expect(JSON.stringify(loadMatch(record).state)).to.equal(JSON.stringify(match.state));
  return record;
}

for (const [tag, { attributes, move, check }] of Object.entries(GAMES)) {
  const moves = fc.array(move, { maxLength: 60, size: 'max' });
  const records = fc.tuple(attributes, seeds, moves).map(([attributes, seed, moves]) => {
    const match = createMatch(tag, { ...attributes, seed });
    moves.forEach((move) => match.play(move));
    return match.save();
  });
  const edits = fc.array(
    fc.tuple(
      fc.nat(),
      fc.constantFrom(0, 1, 1, 1),
      fc.constantFrom('', ...CHARACTERS, ...'00112233'),
    ),
    {
      minLength: 40,
      maxLength: 40,
    },
  );
  const edited = (text, [at, removed, inserted]) =>
    text.slice(0, at % text.length) + inserted + text.slice((at % text.length) + removed);

  describe(`a record of ${tag}`, () => {
    it('goes on the same from a checkpoint at any position', () => {
      holds([records, moves], (record, moves) => {
        const [match, copy] = [record, checkpointed(tag, record)].map(loadMatch);
        expect(copy.state).to.eql(match.state);
        for (const move of moves) expect(copy.play(move)).to.equal(match.play(move));
        expect([copy.state, copy.result]).to.eql([match.state, match.result]);
      });
    });

    it('is refused when it is damaged or cut short', () => {
      holds(
        [records, edits],
        (record, edits) => {
          for (const edit of edits) {
            const damaged = edited(record, edit);
            if (damaged !== record) expect(() => loadMatch(damaged)).to.throw(/damaged|newer/);
            expect(() => loadMatch(record.slice(0, edit[0] % record.length))).to.throw(/damaged/);
          }
        },
        15,
      );
    });

    it('is refused or gives a valid game when it is edited and its checksum corrected', () => {
      const outcomes = { refused: 0, opened: 0 };
      holds(
        [records, fc.boolean(), edits, moves],
        (record, isLate, edits, moves) => {
          const body = bodyOf(isLate ? checkpointed(tag, record) : record);
          for (const edit of edits) {
            let match;
            try {
              match = loadMatch(signed(edited(body, edit)));
            } catch (error) {
              expect(error).to.be.instanceOf(Problem);
              outcomes.refused++;
              continue;
            }
            outcomes.opened++;
            check(match.state);
            moves.forEach((move) => match.play(move));
            check(match.state);
            expect(match.result?.score ?? 0).to.be.within(0, 1);
            expectWhole(match);
          }
        },
        40,
      );
      expect(Math.min(outcomes.refused, outcomes.opened)).to.be.above(20);
    });
  });
}

describe('a record', () => {
  const record = createMatch('color-race', { seed: 'a' }).save();

  it('says so when it is from a newer version or another game', () => {
    expect(() => loadMatch(signed(`3${bodyOf(record).slice(1)}`))).to.throw(/newer version/);
    expect(() => openMatch(CATALOG['snake-game'].game, record)).to.throw(/another game/);
  });

  it('is refused when it is not text, or is too long', () => {
    for (const bad of [null, undefined, 7, {}, '', signed(bodyOf(record) + '0'.repeat(5000))]) {
      expect(() => loadMatch(bad)).to.throw(/damaged/);
    }
  });

  it('may have white space round it', () => {
    expect(loadMatch(` ${record}\n`).save()).to.equal(record);
  });

  it('fits after 100,000 snake steps', () => {
    const match = createMatch('snake-game', { seed: 'long', apple: '0,0' });
    range(100_000).forEach(() => match.play({ type: 'step' }));
    expect(match.result).to.be.null;
    expect(openMatch(CATALOG['snake-game'].game, expectWhole(match)).moveCount).to.equal(100_000);
  });

  it('fits the longest snake and the longest seed', () => {
    // Row by row, to and fro, leaving the first two cells free.
    const cells = range(4096).map((i) => [(i >> 6) % 2 ? i % 64 : 63 - (i % 64), i >> 6]);
    const match = createMatch('snake-game', {
      cols: '64',
      rows: '64',
      snake: cells.slice(2).join(' '),
      seed: LONGEST_SEED,
    });
    expect(match.play({ type: 'step' })).to.be.true;
    expectWhole(match);
  });

  it('fits after 5,000 sudoku moves, and undoes the same from there', () => {
    const match = createMatch('sudoku-board', { seed: LONGEST_SEED, difficulty: 'medium' });
    const random = new Random(1);
    for (let made = 0; made < 5000;) {
      const type = random.pick(['set', 'set', 'note', 'note', 'note', 'undo', 'redo', 'hint']);
      made += +match.play({ type, cell: random.below(81), value: random.below(10) });
    }
    const copy = loadMatch(expectWhole(match));
    for (const each of [match, copy]) while (each.play({ type: 'undo' }));
    for (const each of [match, copy]) expect(each.play({ type: 'rewind' })).to.be.true;
    expect(copy.state).to.eql(match.state);
  });

  it('keeps its checkpoint at the start for as long as that fits', () => {
    const match = createMatch('snake-game', { seed: 'long', apple: '0,0' });
    const skipped = () => openMatch(CATALOG['snake-game'].game, match.save()).saved.skipped;
    range(4000).forEach(() => match.play({ type: 'step' }));
    expect(skipped()).to.equal(0);
    range(100).forEach(() => match.play({ type: 'step' }));
    expect(skipped()).to.be.above(0);
  });
});
