import { expect } from '@open-wc/testing';
import { hosted } from '../../src/kit/element/hosted.js';
import { activityOf } from '../../src/runtime/activity/index.js';
import { dealSomethingElse } from '../../src/runtime/scorm/preview.js';
import { withEverySetting } from '../../src/tools/embed.js';
import { mountFile } from '../support/lesson.js';

/** Each with what must not be seen in a preview. */
const SET_WORK = [
  ['sudoku-board', { size: '6' }, ({ givens }) => givens],
  ['sudoku-board', { size: '6', date: '2030-01-02' }, ({ givens }) => givens],
  ['sudoku-board', { puzzle: '0234301221434320' }, ({ givens }) => givens],
  ['sum-levels', { max: '99', seed: 'own' }, ({ levels }) => levels],
  ['sum-levels', { questions: '101 202; 303 505 = 707' }, ({ levels }) => levels],
  ['sum-levels', { numbers: '101 202; 303 505', target: '707' }, ({ levels }) => levels],
  ['sum-levels', { ask: 'result', questions: '17 x 18' }, ({ levels }) => levels],
  ['avoid-primes', { practice: '', dice: '6 6 1 2' }, ({ settings }) => settings.dice],
  ['color-race', { fair: '' }, ({ settings }) => [settings.cols, settings.rows]],
  ['color-race', { fair: '', cols: '9', rows: '9' }, ({ settings }) => settings.cols],
  ['snake-game', { map: 'E..o' }, ({ apples }) => apples],
  ['snake-game', { program: '', map: 'E.o/.#./o.o', tiles: '4' }, ({ apples }) => apples],
];

describe('a preview', () => {
  for (const [tag, given, secretIn] of SET_WORK) {
    it(`does not show ${tag} with ${Object.keys(given).join(' and ')} as it will count`, async () => {
      const { attributes } = withEverySetting({ tag, attributes: given });
      const file = { seed: 'a', passMark: 50, steps: [{ game: tag, attributes }] };
      const [counted, preview] = [await mountFile(file), await mountFile(file)];
      dealSomethingElse(activityOf(preview));
      await preview.ready;
      const secrets = [counted, preview].map(({ games: [game], error }) => {
        expect([error, !!hosted(game).match]).to.eql([null, true]);
        game.play({ type: 'start' });
        return secretIn(game.state);
      });
      expect(secrets[1]).not.to.eql(secrets[0]);
    });
  }
});
