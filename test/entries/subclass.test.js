// A page's own subclass of an element, written with its own copy of Lit, against the shipped files.
import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { classicScript } from '../../scripts/build/bundle.js';
import { TAGS } from '../../scripts/lib/tags.js';
import { LOADER, useLoaderSite } from '../support/loader-site.js';
import { usePages } from '../support/pages.js';

const pages = usePages();
const site = useLoaderSite();

const PAGES_LIT = `
  import { html } from 'lit';
  import { classMap } from 'lit/directives/class-map.js';
  import { live } from 'lit/directives/live.js';
  import { repeat } from 'lit/directives/repeat.js';
  import { unsafeHTML } from 'lit/directives/unsafe-html.js';
  window.lit = { html, classMap, live, repeat, unsafeHTML };`;

/** Runs in the page. */
async function useSubclass() {
  const { html, classMap, live, repeat, unsafeHTML } = window.lit;
  const heard = [];
  class Mine extends (await customElements.whenDefined('color-race')) {
    moved(turn, ...rest) {
      heard.push(turn.move.type);
      super.moved(turn, ...rest);
    }

    render() {
      return html`${super.render()}
        <aside class=${classMap({ on: true, off: false })}>
          ${repeat(['a', 'b'], (letter) => letter)}${unsafeHTML('<i>c</i>')}
          <input .value=${live('d')} />
          ${/* prettier-ignore */ html`<b title='${'e'}'>${'f'}</b>`}
        </aside>`;
    }
  }
  Mine.addInitializer(() => heard.push('initializer'));
  customElements.define('my-race', Mine);
  const game = document.body.appendChild(new Mine());
  await game.ready;
  game.play({ type: 'roll' });
  await game.ready;
  const aside = game.shadowRoot.querySelector('aside');
  return {
    heard,
    classes: [...aside.classList],
    text: aside.textContent.replace(/\s/g, ''),
    values: ['i', 'input', 'b']
      .map((name) => aside.querySelector(name))
      .map((it) => it.value || it.title || it.textContent),
  };
}

/** Runs in the page: a game with fields of the page's own plays just as one without. */
async function playBeside([tag, moves]) {
  const FIELDS =
    'frame timer status view match session sheet kit game messages localize background language moved dealt automatic';
  await customElements.whenDefined(tag);
  const play = async (fields) => {
    const game = Object.assign(document.createElement(tag), { seed: 'a' });
    for (const name of fields) game[name] = 1;
    await document.body.appendChild(game).ready;
    const isPlayed = moves.some((move) => game.play(move));
    game.restart();
    await game.ready;
    game.remove();
    return {
      isPlayed,
      state: game.state,
      hasBoard: !!game.shadowRoot.querySelector('[part~=board]'),
      areKept: fields.every((name) => game[name] === 1),
    };
  };
  return [await play([]), await play(FIELDS.split(' '))];
}

const ENTRIES = {
  'a standalone script': '<script src="/dist/standalone/game-widgets.js"></script>',
  'the loader': LOADER + TAGS.map((tag) => `<${tag} style="height:0"></${tag}>`).join(''),
};

before(async () => site.serve(await classicScript(PAGES_LIT), '/lit.js'));

for (const [name, markup] of Object.entries(ENTRIES)) {
  describe(`an element from ${name}`, () => {
    async function open() {
      site.policy = '';
      const page = await pages.open();
      await page.goto(site.serve(`<script src="/lit.js"></script>${markup}`));
      return page;
    }

    it('can be subclassed with all that Lit offers', async () => {
      assert.deepEqual(await (await open()).evaluate(useSubclass), {
        heard: ['initializer', 'roll'],
        classes: ['on'],
        text: 'abcf',
        values: ['c', 'd', 'e'],
      });
    });

    it('leaves a page its own fields, whatever they are named', async () => {
      const { CATALOG } = await import('../../dist/games/catalog.js');
      const page = await open();
      for (const tag of TAGS) {
        const [plain, withFields] = await page.evaluate(playBeside, [tag, CATALOG[tag].game.moves]);
        assert.deepEqual(
          withFields,
          { state: plain.state, isPlayed: true, hasBoard: true, areKept: true },
          tag,
        );
      }
    });
  });
}
