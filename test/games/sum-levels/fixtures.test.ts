// A record holds no numbers for a round beyond the classic, so what a seed deals must never change.
import { expect } from '@open-wc/testing';
import { openMatch } from '../../../src/kit/kernel/match.js';
import { sumLevels } from '../../../src/games/sum-levels/game.js';
import { questions } from '../../../src/games/sum-levels/questions.js';
import { started } from './paths.js';

const read = async (file) =>
  (await fetch(new URL(`../../fixtures/${file}`, import.meta.url))).json();
const look = ({ operation, levels, target }) => `${operation}: ${levels.join('; ')} = ${target}`;

describe('every version of Sum Levels', () => {
  it('deals the same for a seed, and opens a record in its second round', async () => {
    for (const { attributes, first, record, second } of await read('sum-levels-records.json')) {
      const match = openMatch(sumLevels, record);
      expect([look(started(attributes).state), look(match.state)]).to.eql([first, second]);
      expect([match.state.picks, questions.answers(match).length]).to.eql([[1], 1]);
    }
  });

  it('tells which rounds were right in a record of the first release', async () => {
    const records = await read('records.json');
    for (const { record } of records.filter(({ note }) => note.startsWith('sum-levels'))) {
      const match = openMatch(sumLevels, record);
      const { round, phase, penalties } = match.position;
      const answers = questions.answers(match);
      expect(answers.length).to.be.at.least(phase === 'right' ? round : round - 1);
      expect(answers.map(([check]) => 1 - (check % 2))).to.eql(penalties.slice(0, answers.length));
    }
  });
});
