// What becomes of a snippet in someone's page: its place, Markdown, MDX, hydration and morphing.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { compile } from '@mdx-js/mdx';
import MarkdownIt from 'markdown-it';
import remarkGfm from 'remark-gfm';
import { transformWithOxc } from 'vite';
import { CATALOG } from '../../dist/games/catalog.js';
import { loadLanguage } from '../../dist/locales/load.js';
import { markdownSnippet, mdxSnippet } from '../../dist/tools/blog-snippets.js';
import { placeholder, snippet } from '../../dist/tools/snippets.js';
import { classicScript } from '../../scripts/build/bundle.js';
import { TAGS } from '../../scripts/lib/tags.js';
import { assertPostPlays, GAME, LESSON, postOf } from '../support/blog-post.js';
import { LOADER, useLoaderSite } from '../support/loader-site.js';
import { addOneAndOne, stateOf, usePages } from '../support/pages.js';

const pages = usePages();
const site = useLoaderSite();
const address = () => `${site.origin()}/`;

async function open(html) {
  site.policy = '';
  const page = await pages.open();
  await page.goto(site.serve(html));
  return page;
}

const withoutScript = (markup) => markup.replace(/<script.*?<\/script>/, '');

describe('the text under a snippet', () => {
  const COLUMNS = [
    [320, 16],
    [375, 14],
    [576, 16],
    [600, 16],
    [680, 20],
    [720, 16],
    [1100, 18],
  ];
  const WINDOW_HEIGHTS = [1000, 560, 340];

  /** For each column, its height and the game's own, in em. */
  const measure = (page) =>
    page.evaluate(() =>
      [...document.querySelectorAll('main')].map((column) => {
        const em = parseFloat(column.style.fontSize);
        const own = column.querySelector('div > *').shadowRoot?.querySelector('[part=frame]');
        return {
          name: column.style.cssText,
          px: column.offsetHeight,
          spare: (column.offsetHeight - own?.offsetHeight) / em,
        };
      }),
    );

  async function assertStill(embed, maxSpare) {
    await loadLanguage('de');
    const markup = withoutScript(snippet(embed, address()));
    const page = await open(
      COLUMNS.map(
        ([width, size]) =>
          `<main lang="de" style="width:${width}px;font:${size}px/1.5 sans-serif">${markup}</main>`,
      ).join(''),
    );
    const measureAll = async () => {
      const found = [];
      for (const height of WINDOW_HEIGHTS) {
        await page.setViewportSize({ width: 1280, height });
        found.push(
          ...(await measure(page)).map((it) => ({ ...it, name: `${it.name} in ${height}` })),
        );
      }
      return found;
    };
    const before = await measureAll();
    for (const file of ['lang/de', 'game-widgets'])
      await page.addScriptTag({ url: `/dist/standalone/${file}.js` });
    await page.locator(embed.tag).evaluateAll((all) => Promise.all(all.map(({ ready }) => ready)));
    const after = await measureAll();
    assert.deepEqual(
      after
        .filter(({ px }, i) => Math.abs(px - before[i].px) > 1)
        .map((it) => `${it.name}: +${it.px - before[after.indexOf(it)].px}`),
      [],
    );
    assert.deepEqual(
      after.filter(({ spare }) => spare > maxSpare),
      [],
    );
  }

  const games = [
    ...TAGS.map((tag) => [tag, {}]),
    ['color-race', { lab: '' }],
    ['color-race', { fair: '' }],
    ['snake-game', { cols: '8', rows: '16' }],
    ['snake-game', { program: '' }],
    ['sum-levels', { adaptive: '', ask: 'result' }],
    ['sudoku-board', { without: 'panel', size: '4' }],
    ['avoid-primes', { since: '2020-01-01', prove: '' }],
  ];
  for (const [tag, attributes] of games) {
    it(`stays put, with little room to spare, under ${tag} ${JSON.stringify(attributes)}`, () => {
      for (const name in attributes)
        assert.ok(name in CATALOG[tag].game.settings || ['without', 'since'].includes(name), name);
      return assertStill({ tag, attributes }, 3);
    });
  }

  it('stays put under a lesson', () => {
    const text = `${'Rechne die Aufgaben in Ruhe aus. '.repeat(6)}\nViel Erfolg!`;
    const steps = [
      { text, game: 'avoid-primes', attributes: { opponent: 'easy' } },
      ...Array(5).fill({ game: 'sum-levels' }),
    ];
    return assertStill(
      { tag: 'game-lesson', lesson: { passMark: 70, steps }, attributes: {} },
      Infinity,
    );
  });
});

describe('a post with a game and a lesson', () => {
  it('plays after markdown-it', async () => {
    const markdown = new MarkdownIt({ html: true, linkify: true, typographer: true });
    const post = postOf((embed) => markdownSnippet(embed, address()));
    await assertPostPlays(await open(markdown.render(post)));
  });

  /** Renders an app on the server, and hydrates it once the games are in the page. */
  async function hydrated(app, until) {
    const script = await classicScript(
      `${app}
      import { hydrateRoot } from 'react-dom/client';
      import { renderToString } from 'react-dom/server';
      import { createElement as h, useEffect as onMount } from 'react';
      const Page = ({ onReady }) => (onMount(onReady, []), h(App));
      window.serverMarkup = renderToString(h(Page, { onReady() {} }));
      window.hydrate = () => new Promise((onReady) => hydrateRoot(document.body.firstChild, h(Page, { onReady })));`.replaceAll(
        'process.env',
        'env',
      ),
    );
    site.serve(`\ufeffwindow.process = { env: { NODE_ENV: 'development' } };${script}`, '/app.js');
    const server = await open('<script src="/app.js"></script>');
    const markup = await server.evaluate(() => window.serverMarkup);
    const page = await open(
      `<script src="/app.js"></script>${until.head ?? ''}<body><main>${markup}</main>`,
    );
    for (const selector of until.drawn) await page.locator(selector).first().waitFor();
    await page.evaluate(() => window.hydrate().then(() => {}));
    return page;
  }

  const DRAWN = ['sum-levels [part~=board]', 'game-lesson [part~=progress]'];

  it('plays after MDX, and React has no complaint when it hydrates', async () => {
    const post = postOf((embed) => mdxSnippet(embed, address()));
    const module = String(await compile(post, { remarkPlugins: [remarkGfm] }));
    const app = module.replace('export default function MDXContent', 'function App');
    await assertPostPlays(await hydrated(app, { drawn: DRAWN }));
  });

  it('is heard by the guide’s React component once that is hydrated', async () => {
    const [, jsx] = /```jsx\n([^]*?)```/.exec(readFileSync('docs/embedding/blogs.md', 'utf8'));
    const { code } = await transformWithOxc(jsx, 'race.jsx');
    const app = code
      .replace('game-widgets/color-race', './src/entries/color-race.ts')
      .replace('export function Race', 'function App');
    const page = await hydrated(app, { drawn: ['color-race [part~=board]'] });
    await page.getByRole('button', { name: 'Roll' }).click();
    await page.locator('output', { hasText: /^1$/ }).waitFor();
  });

  it('plays from placeholders with data-shadow, which React hydrates after they are filled', async () => {
    const post = `<div data-game="color-race" data-shadow=""><a href="/">Play</a></div>

<div data-game="game-lesson" data-shadow=""><section><div data-game="sum-levels" data-numbers="1 2; 1 2" data-target="2" /></section></div>`;
    const app = String(await compile(post)).replace(
      'export default function MDXContent',
      'function App',
    );
    const page = await hydrated(app, {
      head: LOADER,
      drawn: ['color-race [part~=board]', DRAWN[1]],
    });
    assert.equal(await page.getByRole('link').isVisible(), false);
    await addOneAndOne(page.locator('game-lesson sum-levels'));
    assert.equal((await stateOf(page.locator('game-lesson'))).score, 1);
  });
});

describe('a placeholder in a page that morphs', () => {
  for (const embed of [GAME, LESSON]) {
    it(`keeps the ${embed.tag} that is under way, unless it is asked for another`, async () => {
      const markup = placeholder(embed, address());
      const page = await open(markup);
      await addOneAndOne(page.locator('sum-levels'));
      const element = page.locator(embed.tag);
      const played = await stateOf(element);

      // As Turbo does: the div stays, and its attributes and content become the server's again.
      const morph = (change) =>
        page.evaluate(
          ([markup, change]) => {
            const [now, next] = [
              document,
              new DOMParser().parseFromString(markup, 'text/html'),
            ].map((it) => it.querySelector('[data-game]'));
            Object.assign(now.dataset, change);
            now.replaceChildren(...next.childNodes);
          },
          [markup, change],
        );
      await morph({});
      assert.deepEqual(await stateOf(element), played);
      await morph({ seed: 'another' });
      assert.deepEqual(await element.evaluate(({ seed, result }) => [seed, result]), [
        'another',
        null,
      ]);
    });
  }
});
