import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { escapeMarkup } from '../../dist/kit/kernel/markup.js';
import { TAGS } from '../../scripts/lib/tags.js';
import { AWKWARD, gameIn, stateOf, usePages } from '../support/pages.js';

const pages = usePages();
const script = (name) => `<script src="${name}.js"></script>`;
const FALLBACK = '<a href="player.html">Play</a>';

async function open(html) {
  const page = await pages.open();
  await page.goto(pages.serve('/strict/post.html', `\ufeff<!doctype html>${html}`));
  return page;
}

const children = (page, selector) =>
  page
    .locator(selector)
    .evaluate(({ childNodes }) => [...childNodes].map(({ localName }) => localName));

describe('a standalone script', () => {
  const placeholder = `<div id="game" data-game="Sudoku-Board" data-size="4" data-lang="fr"
    data-seed="${escapeMarkup(AWKWARD)}" data-onclick="alert(1)" data-without="hint"
    data-name="a" data-required data-disabled data-record="a">${FALLBACK}</div>`;
  const orders = {
    before: script('sudoku-board') + placeholder,
    after: placeholder + script('sudoku-board'),
    'twice, beside the script of all five,':
      placeholder + ['sudoku-board', 'game-widgets', 'sudoku-board'].map(script).join(''),
  };
  for (const [when, html] of Object.entries(orders)) {
    it(`loaded ${when} a placeholder turns it into one game, with its settings`, async () => {
      const page = await open(html);
      const game = await gameIn(page);
      assert.deepEqual(await children(page, '#game'), ['sudoku-board']);
      const names = await game.evaluate((element) => element.getAttributeNames());
      assert.deepEqual(names.sort(), ['lang', 'seed', 'size', 'without']);
      const { size, seed } = (await stateOf(game)).settings;
      assert.deepEqual([size, seed], [4, AWKWARD]);
    });
  }

  it('upgrades placeholders that are added later, and keeps the game of one that moves', async () => {
    const page = await open(`${script('game-widgets')}<main></main><aside></aside>`);
    await page.evaluate(() => {
      const section = document.createElement('section');
      section.appendChild(document.createElement('div')).dataset.game = 'color-race';
      document.querySelector('main').append(section);
    });
    const game = await gameIn(page);
    await game.getByRole('button', { name: 'Roll' }).click();
    const state = await stateOf(game);
    await page.evaluate(() =>
      document.querySelector('aside').append(document.querySelector('section')),
    );
    assert.notEqual(state.die, null);
    assert.deepEqual(await stateOf(game), state);
  });

  it('leaves the fallback of a game that it does not have', async () => {
    const page = await open(`<div data-game="snake-game">${FALLBACK}</div>${script('sum-levels')}`);
    assert.deepEqual(await children(page, 'div'), ['a']);
  });

  for (const tag of TAGS) {
    it(`holds the place of <${tag}> until it is drawn, in a task after the script’s`, async () => {
      const page = await open(script(tag));
      const { before, after } = await page.evaluate(async (tag) => {
        const games = [352, 600, 714, 800].map((width) => {
          const game = document.body.appendChild(document.createElement(tag));
          game.style.width = `${width}px`;
          return game;
        });
        const look = (game) => ({
          height: game.offsetHeight,
          parts: [...game.shadowRoot.children].map((child) => child.getAttribute('part')),
        });
        for (let i = 0; i < 20; i++) await Promise.resolve();
        const before = games.map(look);
        await Promise.all(games.map((game) => game.updateComplete));
        return { before, after: games.map(look) };
      }, tag);
      before.forEach(({ height, parts }, i) => {
        assert.deepEqual([parts, after[i].parts], [[null], ['frame']]);
        assert.ok(Math.abs(height - after[i].height) < 30, `${height}, then ${after[i].height}`);
      });
    });
  }

  it('lets a page play and focus a game that has yet to be drawn', async () => {
    const page = await open(script('avoid-primes'));
    const focused = await page.evaluate(async () => {
      const game = document.body.appendChild(document.createElement('avoid-primes'));
      await Promise.resolve();
      game.focus();
      game.play({ type: 'roll' });
      await game.ready;
      return game.shadowRoot.activeElement.id;
    });
    assert.equal(focused, 'sum');
  });

  it('offers addMessages, whichever script came first', async () => {
    const page = await open(
      `${script('color-race')}${script('sum-levels')}<sum-levels></sum-levels>`,
    );
    await page.evaluate(() =>
      window.GameWidgets.addMessages('sum-levels', 'en', { start: '<Go>' }),
    );
    await page.getByRole('button', { name: '<Go>' }).waitFor();
  });
});
