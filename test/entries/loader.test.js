import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { describe, it } from 'node:test';
import { LANGS } from '../../scripts/lib/languages.js';
import { SCENES } from '../../scripts/lib/scenes.js';
import { TAGS } from '../../scripts/lib/tags.js';
import { LOADER, useLoaderSite } from '../support/loader-site.js';
import { addOneAndOne, stateOf, usePages } from '../support/pages.js';

const pages = usePages();
const site = useLoaderSite();

const GAP = '<div style="height: 400vh"></div>';
const SUM = 'numbers="1 2; 1 2" target="2"';
const standalone = (name) => `<script src="/dist/standalone/${name}.js"></script>`;

async function open(html) {
  const page = await pages.open();
  await page.goto(site.serve(html));
  return page;
}

async function drawn(page, selector) {
  const element = page.locator(selector);
  await element.locator('[part]').first().waitFor({ state: 'attached' });
  await element.evaluate((element) => element.ready);
  return element;
}

const languageOf = (game) => game.locator('[part=frame]').getAttribute('lang');
const sorted = (names) => names.toSorted().join(' ');

/** By when the page's observers have reported, and whatever they asked for has reached the server. */
const settled = (page) =>
  page.evaluate(async () => {
    for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
    await fetch('/');
  });

describe('the loader', () => {
  it('fetches a game only when it nears the screen, and only that game', async () => {
    const page = await pages.openApart();
    // However slow the machine, the page must not seem to have been quiet for long.
    await page.addInitScript(() =>
      Object.defineProperty(navigator.connection, 'saveData', { value: true }),
    );
    await page.goto(
      site.serve(`${LOADER}${GAP}<sum-levels ${SUM}></sum-levels>${GAP}<snake-game></snake-game>`),
    );
    await settled(page);
    assert.deepEqual(site.asked, ['loader']);
    await page.evaluate(() => scrollTo(0, 3 * innerHeight - 100));
    await addOneAndOne(await drawn(page, 'sum-levels'));
    assert.equal(await page.locator('sum-levels').evaluate((game) => game.result.success), true);
    assert.ok(!site.asked.some((name) => /snake|-(fa|fr)$/.test(name)), `${site.asked}`);
  });

  it('finds a game and a placeholder that are added later, but no other data-game', async () => {
    const page = await open(
      `${LOADER}<p data-game="snake-game">Mine</p><div data-game="chess">Mine</div>`,
    );
    await page.evaluate(() => {
      const placeholder = document.createElement('div');
      Object.assign(placeholder.dataset, { game: 'Color-Race', encoded: '', seed: '8%2Do' });
      document.body.append(placeholder, document.createElement('sum-levels'));
    });
    assert.equal((await stateOf(await drawn(page, 'color-race'))).settings.seed, '8-o');
    await drawn(page, 'sum-levels');
    assert.equal(await page.getByText('Mine').count(), 2);
    assert.ok(!site.asked.includes('snake-game'));
  });

  it('fetches the language in use, before it draws, and another when that changes', async () => {
    const page = await open(`${LOADER}<main lang="de-AT"><sum-levels></sum-levels></main>`);
    const game = await drawn(page, 'sum-levels');
    assert.equal(await languageOf(game), 'de');
    await game.evaluate((game) => ((game.lang = 'ar'), Promise.resolve().then(() => game.ready)));
    assert.equal(await languageOf(game), 'ar');
    const languages = site.asked.filter((name) => LANGS.includes(name.split('-').at(-1)));
    assert.equal(sorted(languages), 'shared-ar shared-de sum-levels-ar sum-levels-de');
  });

  const lessons = {
    lesson: `<game-lesson pass-mark="50" storage-key="k"><section>Go!<sum-levels ${SUM} data-weight="3">
      </sum-levels></section><sudoku-board size="4"></sudoku-board></game-lesson>`,
    'lesson’s placeholder': `<div data-game="game-lesson" data-pass-mark="50"><section>Go!
      <div data-game="sum-levels" data-numbers="1 2; 1 2" data-target="2" data-weight="3"></div></section>
      <div data-game="sudoku-board" data-size="4"></div><p data-fallback>Link</p></div>`,
  };
  for (const [name, html] of Object.entries(lessons)) {
    const scripts = {
      'the loader': LOADER,
      'standalone scripts': ['game-lesson', 'sum-levels', 'sudoku-board'].map(standalone).join(''),
    };
    for (const [how, script] of Object.entries(scripts)) {
      it(`plays a ${name}, with its hidden steps, by ${how}`, async () => {
        const page = await pages.openApart();
        await page.goto(site.serve(script + html));
        const lesson = await drawn(page, 'game-lesson');
        await addOneAndOne(page.locator('sum-levels'));
        const { steps, score } = await stateOf(lesson);
        assert.deepEqual(
          [steps.map(({ game }) => game), score],
          [['sum-levels', 'sudoku-board'], 0.75],
        );
        assert.equal(await lesson.evaluate(({ passMark }) => passMark), 50);
        assert.equal(await page.getByText('Link').count(), 0);
      });
    }
  }

  it('draws no game of a lesson before the lesson itself has arrived', async () => {
    site.slow = ['lesson'];
    const page = await pages.openApart();
    await page.addInitScript(() => {
      const hasLesson = () => !!customElements.get('game-lesson');
      window.wasLessonFirst = customElements.whenDefined('sum-levels').then(hasLesson);
    });
    await page.goto(site.serve(LOADER + lessons.lesson));
    assert.equal(await page.evaluate(() => window.wasLessonFirst), true);
  });

  const demanding = [
    '<sudoku-board lang="fa" variant="killer" storage-key="a" since="2020-01-01"></sudoku-board>',
    '<sudoku-board lang="es" puzzle="2x2:2_3b4_1a3_1a3_4b1_2" storage-key="b"></sudoku-board>',
    '<div data-game="sum-levels" data-kind="fractions" data-lang="fr" data-seed="daily"></div>',
    '<color-race lab storage-key="c"></color-race>',
    '<avoid-primes practice opponent="perfect" seed="daily"></avoid-primes>',
    lessons.lesson,
  ];
  for (const html of demanding) {
    const [, tag] = /(?:<|data-game=")([a-z]+-[a-z]+)/.exec(html);
    it(`is at most two round trips ahead of ${html.split('>')[0]}>`, async () => {
      const page = await pages.openApart();
      const held = [];
      await page.route(/\.[\da-f]{8}\.min\.js/, (route) => held.push(route));
      await page.goto(site.serve(LOADER + html));
      // Each round answers all that the page could ask for without hearing more.
      for (let trips = 0; trips < 2; trips++) {
        await settled(page);
        const arrivals = held.splice(0).map((route) => {
          const url = route.request().url();
          return route.continue().then(() => url);
        });
        const urls = await Promise.all(arrivals);
        await page.evaluate(
          (urls) => Promise.all(urls.map((url) => import(url))).then(() => {}),
          urls,
        );
        await page.locator(`${tag} [part]`).first().waitFor({ state: 'attached' });
      }
      await settled(page);
      assert.deepEqual(
        held.map((route) => route.request().url()),
        [],
      );
      const element = await drawn(page, tag);
      assert.equal(await element.evaluate(({ error }) => error), null);
    });
  }

  it('works from another origin, under a policy that names only that', async () => {
    const other = site.origin('localhost');
    site.policy = `default-src 'none'; script-src ${other}; require-trusted-types-for 'script'; trusted-types lit-html`;
    const page = await open(
      `${LOADER.replace('/dist', `${other}/dist`)}<sum-levels lang="fa" ${SUM}></sum-levels>`,
    );
    const game = await drawn(page, 'sum-levels');
    await addOneAndOne(game);
    assert.equal(await languageOf(game), 'fa');
  });

  it('leaves a standalone script its games, lends it a language, and shares addMessages', async () => {
    const page = await open(
      `${LOADER}${LOADER.replace('.min', '')}${standalone('color-race')}<sum-levels></sum-levels>
      <color-race id="fr" lang="fr"></color-race><color-race id="es" lang="es"></color-race>`,
    );
    await drawn(page, 'sum-levels');
    await page.locator('#es [part=frame][lang=es]').waitFor();
    await page.evaluate(() =>
      window.GameWidgets.addMessages('sum-levels', 'en', { start: '<Go>' }),
    );
    await page.getByRole('button', { name: '<Go>' }).waitFor();
    const ofTheRace = site.asked.filter((name) => /^color-race|-(es|fr)$/.test(name));
    assert.equal(sorted(ofTheRace), 'color-race color-race-es shared-es');
  });

  it('fetches on request a game that it cannot see', async () => {
    const page = await open(LOADER);
    const state = await page.evaluate(async () => {
      const game = document.createElement('snake-game');
      document.body.attachShadow({ mode: 'open' }).append(game);
      await window.GameWidgets.load('snake-game');
      return game.ready.then(() => game.state);
    });
    assert.equal(state.eaten, 0);
  });

  it('names every file but itself after its contents, so that it may be cached for ever', () => {
    const unhashed = readdirSync('dist/auto').filter(
      (file) => !/\.[\da-f]{8}\.min\.js$/.test(file),
    );
    assert.deepEqual(unhashed, ['loader.js', 'loader.min.js']);
  });

  it('fetches a game far down the page once that has been quiet, so that it prints', async () => {
    for (const saveData of [false, true]) {
      const page = await pages.openApart();
      await page.addInitScript(
        (value) => Object.defineProperty(navigator.connection, 'saveData', { value }),
        saveData,
      );
      await page.clock.install();
      site.asked = [];
      await page.goto(site.serve(`${LOADER}${GAP}<sum-levels><a>Link</a></sum-levels>`));
      await page.clock.runFor(3000);
      await settled(page);
      if (saveData) assert.deepEqual(site.asked, ['loader']);
      else await page.locator('sum-levels [part~=board]').waitFor();
    }
  });

  it('has rules that never wait: each member answers at once', async () => {
    const page = await open(`${LOADER}<snake-game></snake-game><color-race></color-race>`);
    const snake = await drawn(page, 'snake-game');
    const race = await drawn(page, 'color-race');
    assert.equal(await snake.evaluate((game) => game.watch('garbage')), false);
    const answers = await race.evaluate((game) => {
      game.storageKey = 'rules';
      const isPlayed = game.play({ type: 'roll' });
      game.date = '2020/1/2';
      return [isPlayed, game.date, game.state !== null];
    });
    assert.deepEqual(answers, [true, '2020-01-02', true]);
  });

  for (const tag of TAGS) {
    it(`shows all of a <${tag}> just as its standalone script does`, async () => {
      const { attributes, play, finish } = SCENES[tag];
      const written = Object.entries({ ...attributes, share: '', 'storage-key': 'k' });
      const html = `<${tag} ${written.map(([name, text]) => `${name}="${text}"`).join(' ')}></${tag}>`;
      const seen = [];
      for (const script of [standalone(tag), LOADER]) {
        const page = await pages.openApart();
        await page.clock.install();
        await page.goto(site.serve(script + html));
        await page.clock.pauseAt(Date.now() + 60_000);
        const game = await drawn(page, tag);
        const looks = [];
        for (const act of [() => {}, play, finish]) {
          await game.evaluate(act);
          await game.evaluate((game) => game.ready);
          looks.push(await stateOf(game), await game.ariaSnapshot());
        }
        seen.push(looks);
      }
      assert.deepEqual(seen[1], seen[0]);
    });
  }
});
