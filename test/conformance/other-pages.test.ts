// Old browsers, and other people's libraries, each simulated by the habit of theirs that matters.
import { expect } from '@open-wc/testing';
import { eachGame } from './games.js';
import { gameIn, markup, openPage, script, shareClock } from '../support/browser/guest-page.js';
import { click, press } from '../support/browser/input.js';
import {
  control,
  endMotion,
  findAll,
  focused,
  textNodes,
  textOf,
  wording,
} from '../support/browser/sight.js';
import { mount, play, setAttributes, stage } from '../support/browser/stage.js';
import { take, toursOf } from './tours.js';

const COLOURS = ['color', 'backgroundColor', 'borderTopColor', 'fill', 'stroke'];

const coloursOf = (game) => {
  endMotion(game);
  return findAll(game, '*').map((element) => {
    const style = getComputedStyle(element);
    return [element.localName, ...COLOURS.map((name) => style[name])].join(' ');
  });
};

const isNested = (rule) =>
  rule.selectorText ? rule.cssRules?.length > 0 : [...(rule.cssRules ?? [])].some(isNested);

async function mountIn(page, tag, attributes) {
  const game = page.document.createElement(tag);
  setAttributes(game, attributes);
  page.document.body.replaceChildren(game);
  await game.ready;
  return game;
}

eachGame('in other pages', ({ tag, short, turns, moves, settings }) => {
  it('has its colours, and no nested style, in Safari 16.4 and Chrome 111', async () => {
    const pages = [
      await openPage(script('old-browser') + script(tag)),
      await openPage(script(tag)),
    ];
    for (const theme of ['light', 'dark']) {
      const games = await Promise.all(pages.map((page) => mountIn(page, tag, { ...short, theme })));
      for (const move of moves) {
        for (const game of games) await play(game, [move]);
        expect(coloursOf(games[0]), theme).to.eql(coloursOf(games[1]));
      }
      expect(games[0].shadowRoot.adoptedStyleSheets.some(isNested)).to.equal(false);
    }
  });

  it('shows everything in an old browser, beside Prototype.js', async () => {
    const page = await openPage(['old-browser', 'old-library', tag].map(script).join(''));
    shareClock(page);
    for (const tour of toursOf(tag)) {
      const game = await mountIn(page, tag, tour.attributes);
      const twin = await mount(tag, tour.attributes);
      expect([game.save(), wording(game)], tour.name).to.eql([twin.save(), wording(twin)]);
      twin.remove();
      for await (const when of take(game, tour)) expect(game.error, when).to.equal(null);
    }
    expect([...page.noise]).to.eql([]);
  });

  it('keeps its progress beside Prototype.js', async () => {
    const attributes = { ...short, 'storage-key': 'old' };
    const page = await openPage(script('old-library') + script(tag) + markup(tag, attributes));
    const game = await gameIn(page, tag);
    await play(game, moves.slice(0, 2));
    expect(structuredClone(game.state)).to.eql((await mount(tag, attributes)).state);
  });

  it('takes the focus in a carousel that cancels every press', async () => {
    stage.addEventListener('pointerdown', (event) => event.preventDefault());
    const game = await mount(tag, short);
    for (const name of turns[0].controls) await click(control(game, name));
    expect(focused(game)).not.to.equal(null);
    for (const { keys } of turns.slice(1)) await press(...keys);
    expect(game.result?.success).to.equal(true);
  });

  it('goes on changing its words after a page translator has swapped them', async () => {
    const [game, twin] = [await mount(tag, short), await mount(tag, short)];
    for (const move of moves) {
      for (const node of textNodes(game).filter((text) => !text.parentElement.matches('font'))) {
        const font = document.createElement('font');
        font.appendChild(document.createElement('font')).textContent = node.data;
        node.replaceWith(font);
      }
      for (const each of [game, twin]) await play(each, [move]);
      expect(textOf(game.shadowRoot)).to.equal(textOf(twin.shadowRoot));
    }
  });

  it('takes a setting as unset when Vue unsets it', async () => {
    const game = await mount(tag);
    for (const [name, [fallback, [, value, needs]]] of Object.entries(settings)) {
      if (needs || !(name in game)) continue;
      game[name] = value;
      await game.ready;
      // Vue writes what is nothing for the property's present type, and then removes the attribute.
      game[name] = { number: 0, string: '', boolean: false }[typeof game[name]] ?? null;
      game.removeAttribute(name);
      await game.ready;
      expect([game[name], game.error], name).to.eql([fallback, null]);
    }
  });
});

describe('the script with every game', () => {
  it('uses nothing that Prototype.js breaks', async () => {
    const code = await (await fetch('/guest/game-widgets.js')).text();
    // Its `Array.from` can still copy an array, which is all that Lit asks of it.
    expect(code.match(/.{30}((?<!isArray\(\w+\)\?)\bArray\.from\(|\.entries\(\))/g)).to.equal(null);
  });
});
