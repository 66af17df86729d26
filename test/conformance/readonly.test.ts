import { expect } from '@open-wc/testing';
import { eachGame } from './games.js';
import { expectNoViolations } from '../support/browser/axe.js';
import { centreOf, click, drive, itWith, press } from '../support/browser/input.js';
import { control, controls, nameOf, part, status } from '../support/browser/sight.js';
import { frames, heard, mount, play } from '../support/browser/stage.js';

eachGame('when readonly', ({ tag, short, turns, moves }) => {
  const shown = (count) =>
    mount(tag, { ...short, readonly: '' }).then(async (game) => {
      await play(game, moves.slice(0, count));
      game.heard.length = 0;
      return game;
    });

  it('takes no key or click, from a player or a screen reader', async () => {
    const game = await shown(1);
    const record = game.save();
    game.focus();
    await press(...turns[1].keys.filter((key) => key !== 'Tab'));
    await drive('click', ...(await centreOf(part(game, 'board'))));
    for (const element of game.shadowRoot.querySelectorAll(':is(.stage, #panel) :is(button, td)'))
      element.click();
    await frames();
    expect([game.save(), game.heard]).to.eql([record, []]);
  });

  it('shows no button that would do nothing, and still explains itself', async () => {
    const game = await shown(Infinity);
    const offBoard = controls(game).filter((element) => !element.closest('[part~=board]'));
    expect(['Full screen', 'How to play', 'Put aside']).to.include.members(offBoard.map(nameOf));
    await expectNoViolations(game, 'at the end');
    await click(control(game, 'How to play'));
    await click(control(game, 'Close'));
    expect(part(game, 'sheet')).to.equal(null);
  });

  itWith('readAccessibilityTree', 'can be read by a screen reader', async () => {
    const game = await shown(1);
    const names = (await drive('readAccessibilityTree')).map(({ name }) => name ?? '');
    expect(names.join(' ').replace(/\s+/g, ' ')).to.include(status(game));
    expect(names).to.include(part(game, 'frame').ariaLabel);
  });

  it('can be played on once that is switched off', async () => {
    const game = await shown(1);
    game.readonly = false;
    await game.ready;
    for (const name of turns[1].controls) await click(control(game, name));
    expect(heard(game, 'game-move').map(({ move }) => move)).to.eql([moves[1]]);
  });
});
