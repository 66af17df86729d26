import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { createMatch, loadMatch } from '../../src/engine.js';
import { GAMES, junk } from '../support/arbitraries.js';
import { holds, seeds } from '../support/property.js';

for (const [tag, { attributes, move, check }] of Object.entries(GAMES)) {
  const moves = fc.array(fc.oneof({ weight: 9, arbitrary: move }, { weight: 1, arbitrary: junk }), {
    maxLength: 150,
    size: 'max',
  });

  describe(`a match of ${tag}, with any settings`, () => {
    it('stays valid through any moves, and a refused one changes nothing', () => {
      holds(
        [attributes, seeds, moves],
        (attributes, seed, moves) => {
          const match = createMatch(tag, { ...attributes, seed });
          for (const move of moves) {
            const before = [JSON.stringify(match.state), match.save()];
            const wasOver = match.result !== null;
            if (match.play(move)) expect(wasOver).to.be.false;
            else expect([JSON.stringify(match.state), match.save()]).to.eql(before);
            check(match.state);
          }
          expect(match.result?.score ?? 0).to.be.within(0, 1);
        },
        30,
      );
    });

    it('goes on from a record exactly as it would have', () => {
      holds(
        [attributes, moves, moves],
        (attributes, early, late) => {
          const match = createMatch(tag, { ...attributes, seed: `${early.length}` });
          early.forEach((move) => match.play(move));
          const copy = loadMatch(match.save());
          expect(copy.state).to.eql(match.state);
          for (const move of late) expect(copy.play(move)).to.equal(match.play(move));
          expect([copy.state, copy.result, copy.save()]).to.eql([
            match.state,
            match.result,
            match.save(),
          ]);
        },
        30,
      );
    });

    it('cannot be changed through its state', () => {
      const match = createMatch(tag, { seed: 'a' });
      const before = JSON.stringify(match.state);
      const spoil = (data) => {
        for (const key in data) {
          if (typeof data[key] === 'object') spoil(data[key]);
          data[key] = 7;
        }
      };
      spoil(match.state);
      expect(JSON.stringify(match.state)).to.equal(before);
    });
  });
}
