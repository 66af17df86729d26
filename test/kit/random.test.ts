import { expect } from '@open-wc/testing';
import { seedKey } from '../../src/kit/kernel/deal.js';
import { range } from '../../src/kit/kernel/data.js';
import { hash, Random } from '../../src/kit/kernel/random.js';

describe('seeded random', () => {
  it('deals alike from seeds that look alike', () => {
    for (const [seed, twin] of [
      ['daily', 'Daily\u200f'],
      ['été', 'e\u0301te\u0301'],
      ['week 1', 'week\u00a0 ۱'],
    ]) {
      expect(seedKey(twin), seed).to.equal(seedKey(seed));
    }
    expect(seedKey('Week 1')).not.to.equal(seedKey('week 1'));
  });

  it('hashes text as FNV-1a does', () => {
    expect([hash(''), hash('a'), hash('foobar')]).to.eql([0x811c9dc5, 0xe40c292c, 0xbf9cf968]);
  });

  it('goes on with the same numbers from a copied state', () => {
    const first = new Random(7);
    first.below(10);
    const second = new Random(first.state);
    expect(range(20).map(() => second.below(1000))).to.eql(range(20).map(() => first.below(1000)));
  });
});
