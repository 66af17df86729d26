import { expect } from '@open-wc/testing';
import { range } from '../../src/core/lists.js';
import { openMatch } from '../../src/core/match.js';
import { createMatch, loadMatch } from '../../src/engine.js';
import { snakeGame } from '../../src/games/snake-game/game.js';
import { DIALECTS } from '../../src/hosts/scorm/dialects.js';
import { grade } from '../../src/hosts/scorm/grading.js';
import { readMemory, writeMemory } from '../../src/hosts/scorm/memory.js';

describe('a pass mark', () => {
  it('is met by exactly that score, and missed by the least bit less', () => {
    const passes = (score, mark) => grade('sum-levels', { success: true, score }, mark).hasPassed;
    for (const mark of range(101)) {
      expect(passes(mark / 100, mark) && passes(1 - (100 - mark) / 100, mark), `${mark}`).to.be
        .true;
      expect(passes(mark / 100 - 1e-6, mark), `${mark}`).to.be.false;
    }
  });
});

describe('a duration', () => {
  it('is spelt as each version demands', () => {
    const spell = (version) => [0, 59_999, 65_123, 360_000_000].map(DIALECTS[version].duration);
    expect(spell('scorm12')).to.deep.equal(['00:00:00', '00:01:00', '00:01:05', '100:00:00']);
    expect(spell('scorm2004')).to.deep.equal(['PT0S', 'PT60S', 'PT65.12S', 'PT360000S']);
  });
});

describe('suspended data', () => {
  it('holds the longest snake and the latest marks in 4,096 characters', () => {
    const cells = range(4090).map((i) => [(i >> 6) % 2 ? 63 - (i % 64) : i % 64, i >> 6]);
    const attributes = {
      cols: '64',
      rows: '64',
      snake: cells.reverse().join(' '),
      seed: '𝔰'.repeat(64),
    };
    const match = openMatch(snakeGame, createMatch('snake-game', attributes).save());
    const ledger = range(300).map((i) => [2 ** 32 - 1 - i, 4095]);
    const memory = { setup: 2 ** 32 - 1, score: 0.875, isGraded: true, ledger };

    const text = writeMemory(memory, (maxLength) => match.save(maxLength));
    expect(text.length).to.be.at.most(4096);
    const { record, ...read } = readMemory(text);
    expect(read).to.deep.include({ setup: memory.setup, score: 0.875, isGraded: true });
    expect(read.ledger).not.to.be.empty;
    expect(read.ledger).to.deep.equal(ledger.slice(-read.ledger.length));
    expect(loadMatch(record).state).to.deep.equal(match.state);
  });

  it('is not read when it is empty, foreign or from a newer version', () => {
    for (const text of ['', '{}', '20000-']) expect(readMemory(text)).to.be.undefined;
  });
});
