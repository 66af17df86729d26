import { expect } from '@open-wc/testing';
import { SumLevels } from '../../src/index.js';
import { mount } from '../support/browser/stage.js';

it('a page’s subclass may have a Lit property of its own', async () => {
  class Labelled extends SumLevels {
    static properties = { pupilName: { attribute: 'pupil-name' } };
  }
  customElements.define('labelled-sums', Labelled);
  const game = await mount('labelled-sums', { 'pupil-name': 'A', rounds: '4' });
  expect([game.pupilName, game.state.settings.rounds, game.error]).to.eql(['A', 4, null]);
});
