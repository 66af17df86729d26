import { expect } from '@open-wc/testing';
import { eachGame } from './games.js';
import { expectNoViolations } from '../support/browser/axe.js';
import { mount, play } from '../support/browser/stage.js';
import { take, toursOf } from './tours.js';

eachGame('under axe', ({ tag, short, moves }) => {
  for (const theme of ['light', 'dark']) {
    it(`has no violations at the start, in play, at the end or in error: ${theme}`, async () => {
      const game = await mount(tag, { ...short, theme });
      await expectNoViolations(game, 'at the start');
      await play(game, moves.slice(0, -1));
      await expectNoViolations(game, 'in play');
      await play(game, moves.slice(-1));
      await expectNoViolations(game, 'at the end');
      game.seed = 's'.repeat(65);
      await game.ready;
      expect(game.error).to.be.a('string');
      await expectNoViolations(game, 'in error');
    });
  }

  // Axe is slow, so it looks at a stop of a tour only if that shows something of a new kind.
  it('names each button’s part, and has no violations in its options, sheets and cards', async () => {
    const seen = new Set();
    for (const tour of toursOf(tag)) {
      const game = await mount(tag, tour.attributes);
      for await (const when of take(game, tour)) {
        for (const { part, classList, outerHTML } of game.shadowRoot.querySelectorAll('button')) {
          const names = [...part].filter((name) => name !== 'button' && name !== 'primary');
          expect(names, `the part name of ${outerHTML}`).not.to.be.empty;
          expect(part.contains('primary'), `primary on ${outerHTML}`).to.equal(
            classList.contains('primary'),
          );
        }
        const known = seen.size;
        for (const { localName, role, part } of game.shadowRoot.querySelectorAll('*'))
          seen.add([localName, role, part].join());
        if (seen.size === known) continue;
        for (const theme of ['light', 'dark']) {
          game.theme = theme;
          await game.ready;
          await expectNoViolations(game, `${tour.name}, ${when}, ${theme}`);
        }
      }
      game.remove();
    }
  });
});
