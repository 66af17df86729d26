// No pupil should get the score without the arithmetic. These checks are apart from the game's own.
import { expect } from '@open-wc/testing';
import { createMatch } from '../../../src/engine.js';
import { definition } from '../../../src/games/sum-levels/definition.js';
import { drawRound } from '../../../src/games/sum-levels/deal/draw.js';
import { toNumber } from '../../../src/games/sum-levels/terms.js';
import { openMatch } from '../../../src/kit/kernel/match.js';
import { pathsThrough, rightPaths } from './paths.js';

const MOST_LEAD = 0.2;
/** A quick sample settles most settings. One that leaves doubt is followed by a large one. */
const [QUICK, LARGE, DOUBT] = [120, 1500, 0.13];

function dealt(attributes, length = QUICK) {
  const match = createMatch('sum-levels', { rounds: '10', seed: 'fair', ...attributes });
  const { position, settings } = openMatch(definition.game, match.save());
  const rounds = Array.from({ length }, (_, random) =>
    drawRound({ ...position, random }, 1 + (random % 10), settings),
  );
  return { rounds, cautions: definition.cautions(settings) };
}

const bySize = (level) => [...level.keys()].sort((a, b) => toNumber(level[a]) - toNumber(level[b]));
const RULES_OF_THUMB = {
  smallest: (level) => bySize(level)[0],
  largest: (level) => bySize(level).at(-1),
  middle: (level) => bySize(level)[level.length >> 1],
  first: () => 0,
};

/** By how much each rule of thumb beats a guess. */
function leads(rounds) {
  const right = rounds.map((round) => rightPaths(round).map(String));
  const mean = (of) =>
    rounds.reduce((sum, round, i) => sum + of(round, right[i]), 0) / rounds.length;
  const chance = mean((round, paths) => paths.length / pathsThrough(round).length);
  return Object.entries(RULES_OF_THUMB).map(([name, pick]) => [
    name,
    mean(({ levels }, paths) => +paths.includes(`${levels.map(pick)}`)) - chance,
  ]);
}

const RANGES = [{}, { min: '1' }, { min: '2', max: '12' }, { min: '-9', max: '9' }];
const SHAPES = [
  { levels: '2', choices: '3' },
  { levels: '2', choices: '4' },
  { levels: '3', choices: '3' },
];

describe('Sum Levels’ rounds', () => {
  for (const operation of ['add', 'subtract', 'multiply', 'divide', 'mixed']) {
    for (const kind of ['whole', 'tenths', 'hundredths', 'fractions']) {
      it(`vary, and give way to no rule of thumb, or the author is told: ${operation}, ${kind}`, () => {
        for (const more of RANGES.flatMap((range) =>
          SHAPES.map((shape) => ({ ...range, ...shape })),
        )) {
          const name = JSON.stringify(more);
          let sample;
          try {
            sample = dealt({ operation, kind, ...more });
          } catch (error) {
            expect(error.message, name).to.match(/to subtract with min/);
            continue;
          }
          const { rounds, cautions } = sample;
          // Only a `min` that leaves no room under the usual `max` may excuse the rounds.
          if (cautions.length && more.min === '1') continue;
          expect(cautions, name).to.eql([]);
          for (const own of new Set(rounds.map((round) => round.operation))) {
            const targets = rounds
              .filter((round) => round.operation === own)
              .map((it) => it.target);
            expect(new Set(targets).size, `${name} ${own}`).to.be.above(1);
          }
          let found = leads(rounds);
          if (found.some(([, lead]) => lead > DOUBT))
            found = leads(dealt({ operation, kind, ...more }, LARGE).rounds);
          for (const [rule, lead] of found)
            expect(lead, `${name} ${rule}`).to.be.at.most(MOST_LEAD);
        }
      });
    }
  }

  it('still play where they cannot vary, and the author is told', () => {
    const { rounds, cautions } = dealt({ operation: 'subtract', min: '10', levels: '3' });
    expect(rounds.every((round) => rightPaths(round).length)).to.be.true;
    expect(cautions).to.have.length(1);
  });

  it('have more than one target when tenths from 1 are subtracted', () => {
    const { rounds } = dealt({ operation: 'mixed', kind: 'tenths', min: '1' });
    const targets = rounds.filter((it) => it.operation === 'subtract').map((it) => it.target);
    expect(new Set(targets).size).to.be.above(10);
  });

  it('need a negative number, and repeat none, in the preset for those', () => {
    const { attributes } = definition.presets.find((preset) => preset.attributes.min === '-9');
    for (const round of dealt(attributes).rounds) {
      expect(round.levels.map((level) => new Set(level).size)).to.eql([4, 4]);
      for (const path of rightPaths(round))
        expect(path.some((index, level) => round.levels[level][index] < 0)).to.be.true;
    }
  });
});
