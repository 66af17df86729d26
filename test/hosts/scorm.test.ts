import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { range } from '../../src/kit/kernel/data.js';
import { openMatch } from '../../src/kit/kernel/match.js';
import { createMatch, loadMatch } from '../../src/engine.js';
import { snakeGame } from '../../src/games/snake-game/game.js';
import { readBookmark, writeBookmark } from '../../src/runtime/activity/bookmark.js';
import { isRightScore } from '../../src/runtime/activity/report.js';
import { grade } from '../../src/runtime/activity/standing.js';
import { DIALECTS } from '../../src/runtime/scorm/dialects.js';
import { interaction } from '../../src/runtime/scorm/interactions.js';
import { readSuspended, writeSuspended } from '../../src/runtime/scorm/suspended.js';
import { holds } from '../support/property.js';

describe('a pass mark', () => {
  it('is met by exactly that score, and missed by the least bit less', () => {
    const passes = (score, passMark) => grade(score, true, { passMark, retry: false }).hasPassed;
    for (const mark of range(101)) {
      expect(passes(mark / 100, mark) && passes(1 - (100 - mark) / 100, mark), `${mark}`).to.be
        .true;
      expect(passes(mark / 100 - 1e-6, mark), `${mark}`).to.be.false;
    }
  });

  const statuses = [
    [0.6, false, 'failed', 'completed failed'],
    [0.6, true, 'incomplete', 'incomplete failed'],
    [0.7, false, 'passed', 'completed passed'],
    [0.7, true, 'passed', 'completed passed'],
  ];
  for (const [score, retry, ...expected] of statuses) {
    it(`of 70 makes ${score} ${expected[0]} ${retry ? 'with' : 'without'} retry`, () => {
      const standing = grade(score, true, { passMark: 70, retry });
      const said = Object.values(DIALECTS).map(({ status }) => Object.values(status(standing)));
      expect(said.map((words) => words.join(' '))).to.eql(expected);
    });
  }
});

describe('a duration', () => {
  it('is spelt as each version demands', () => {
    const spell = (version) => [0, 59_999, 65_123, 360_000_000].map(DIALECTS[version].duration);
    expect(spell('scorm12')).to.deep.equal(['00:00:00', '00:01:00', '00:01:05', '100:00:00']);
    expect(spell('scorm2004')).to.deep.equal(['PT0S', 'PT60S', 'PT65.12S', 'PT360000S']);
  });
});

describe('an interaction', () => {
  it('calls a score right or wrong only where that is plain', () => {
    const resultOf = ([score, mark]) => {
      const isRight = isRightScore(score, mark);
      const line = { is: 'score', place: '', game: 'a', score, isRight, durationMs: 0 };
      return interaction(line, 0, DIALECTS.scorm12)['cmi.interactions.0.result'];
    };
    const scores = [
      [0, null],
      [0, 0],
      [0.875, null],
      [0.875, 70],
      [0.875, 90],
      [1, null],
    ];
    expect(scores.map(resultOf).join(' ')).to.equal('wrong wrong neutral correct wrong correct');
  });

  const fieldsOf = (prompt, version) => {
    const question = { prompt, answer: prompt, expected: prompt, isRight: false };
    return interaction({ is: 'question', place: '2.5', question }, 0, DIALECTS[version]);
  };

  it('has its question in its id in SCORM 1.2', () => {
    expect(fieldsOf('6 × 7 − 2', 'scorm12')['cmi.interactions.0.id']).to.equal('2.5:_6_x_7_-_2');
  });

  it('begins with a valid id and keeps every field short, whatever the question', () => {
    const prompts = fc.string({ unit: 'binary', maxLength: 600, size: 'max' });
    holds([prompts, fc.constantFrom('scorm12', 'scorm2004')], (prompt, version) => {
      const [[name, id], ...others] = Object.entries(fieldsOf(prompt, version));
      expect(name).to.equal('cmi.interactions.0.id');
      expect(id).to.match(/^[!-~]{1,250}$/);
      // An LMS's script fails on half a character when it encodes what it sends.
      for (const [, text] of others) expect(decodeURI(encodeURI(text)).length).to.be.at.most(250);
    });
  });
});

describe('suspended data', () => {
  it('holds the longest snake and the latest penalties in 4,096 characters', () => {
    const cells = range(4090).map((i) => [(i >> 6) % 2 ? 63 - (i % 64) : i % 64, i >> 6]);
    const attributes = {
      cols: '64',
      rows: '64',
      snake: cells.reverse().join(' '),
      seed: '𝔰'.repeat(64),
    };
    const match = openMatch(snakeGame, createMatch('snake-game', attributes).save());
    const ledger = range(300).map((i) => [2 ** 32 - 1 - i, 4095]);
    const progress = { playedAt: 6e12, isGraded: true, ledger, aside: match.save() };
    const suspended = {
      standing: { score: 0.875, isComplete: true, hasPassed: false },
      interactions: 250,
      practice: { knowledge: `sum_levels.${'k'.repeat(400)}`, days: 60, lastDay: 22_000 },
    };

    const text = writeSuspended(suspended, 1e6, (room) =>
      writeBookmark(progress, (maxLength) => match.save(maxLength), room),
    );
    expect(text.length).to.be.at.most(4096);
    expect(readSuspended(text)).to.deep.include(suspended);
    const read = readBookmark(readSuspended(text).saved);
    expect(read).to.include({ playedAt: 6e12, isGraded: true });
    expect(read.ledger).not.to.be.empty;
    expect(read.ledger).to.deep.equal(ledger.slice(-read.ledger.length));
    expect(loadMatch(read.record).state).to.deep.equal(match.state);
  });

  it('is not read when it is empty, foreign or from a newer version', () => {
    for (const text of ['', '{}', '200000', '300000-', '400000-a-b'])
      expect(readSuspended(text)).to.be.undefined;
  });
});
