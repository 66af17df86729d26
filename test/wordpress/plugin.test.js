import assert from 'node:assert/strict';
import { after, afterEach, before, describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { fieldsOf } from '../../dist/tools/embed.js';
import { shortcode } from '../../dist/tools/snippets.js';
import { launchChrome } from '../../scripts/lib/browser.js';
import { addOneAndOne, AWKWARD, gameIn, ONE_AND_ONE, stateOf } from '../support/pages.js';
import { installPackages, WordPress } from '../support/wordpress.js';

const PLUGIN = fileURLToPath(new URL('../../dist/game-widgets-wordpress.zip', import.meta.url));

installPackages();

describe('the plugin in WordPress', () => {
  const site = new WordPress();
  let browser;
  let editor;

  async function newPage() {
    const page = await browser.newPage({
      baseURL: site.url,
      viewport: { width: 1280, height: 900 },
    });
    page.setDefaultTimeout(120_000);
    // The editor would fetch pictures from other sites.
    await page.route(
      ({ origin }) => origin !== site.url,
      (route) => route.abort(),
    );
    return page;
  }

  async function logIn(user, path) {
    const page = await newPage();
    await page.request.get('/wp-login.php');
    await page.request.post('/wp-login.php', {
      form: { log: user, pwd: site.password },
      maxRedirects: 0,
    });
    await page.goto(path);
    return page;
  }

  /** Publishes a post as the author, whose content WordPress filters. Returns its address. */
  const publish = (content) =>
    editor.evaluate(async (content) => {
      const data = { title: 'A game', status: 'publish', content };
      return (await window.wp.apiFetch({ path: '/wp/v2/posts', method: 'POST', data })).link;
    }, content);

  /** A post as a visitor sees it, with the plugin's scripts that it loaded. */
  async function read(link) {
    const page = await newPage();
    const scripts = [];
    page.on('request', (request) =>
      scripts.push(...(/plugins\/game-widgets\/.*\/([^/?]+)/.exec(request.url())?.slice(1) ?? [])),
    );
    await page.goto(link);
    return { page, scripts };
  }

  const attributesOf = (game) =>
    game.evaluate(({ attributes }) =>
      Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
    );

  before(async () => {
    await site.start();
    browser = await launchChrome();
    const admin = await logIn('admin', '/wp-admin/plugin-install.php?tab=upload');
    await admin.locator('#pluginzip').setInputFiles(PLUGIN);
    await admin.getByRole('button', { name: 'Install Now' }).click();
    await admin.getByRole('link', { name: 'Activate Plugin' }).click();
    await admin.getByText('Plugin activated.').first().waitFor();
    await admin.close();
    editor = await logIn('author', '/wp-admin/post-new.php');
  });
  afterEach(() => assert.deepEqual(site.complaints, []));
  after(async () => {
    await browser?.close();
    await site.stop();
  });

  it('is needed: an author’s own tag is removed, and such a post loads no script', async () => {
    const { page, scripts } = await read(await publish('<snake-game></snake-game>Text'));
    assert.equal(await page.locator('snake-game').count(), 0);
    assert.deepEqual(scripts, []);
  });

  it('plays a game from a shortcode, loading only that game’s script', async () => {
    const { page, scripts } = await read(
      await publish('[game-widget game="snake-game" goal=”1″ apple="2,3" stepwise]'),
    );
    const game = await gameIn(page);
    await game.locator('[part=board]').click();
    await page.keyboard.press('ArrowDown');
    await game.getByText('Score: 100%').waitFor();
    assert.deepEqual(scripts, ['snake-game.min.js']);
  });

  it('passes on only declared attributes, and each as text', async () => {
    const attributes = { numbers: '1 2\n\n1 2', seed: `${AWKWARD} [gallery]` };
    const byHand = `storage-key='a"onclick="b & c' onclick="alert(1)" style="color:red" goal="3" without="help" name="a" required disabled record="a"`;
    const written = shortcode({ tag: 'sum-levels', attributes });
    const { page } = await read(await publish(`${written.slice(0, -1)} ${byHand}]`));
    const expected = { ...attributes, 'storage-key': 'a"onclick="b & c', without: 'help' };
    assert.deepEqual(await attributesOf(await gameIn(page)), expected);
  });

  it('explains a wrong game, a missing one and a wrong value', async () => {
    const { page, scripts } = await read(
      await publish(
        '[game-widget game="%3Cscript%3E"] [game-widget] [game-widget game="color-race" cols="99"]',
      ),
    );
    const [wrong, missing] = await page.locator('.game-widget-error').allTextContents();
    assert.match(wrong, /^game="<script>" is not allowed\. Use one of avoid-primes, /);
    assert.match(missing, /^game="" is not allowed/);
    assert.match(await (await gameIn(page)).getByRole('alert').textContent(), /cols="99"/);
    assert.deepEqual(scripts, ['color-race.min.js']);
  });

  it('plays a lesson from a shortcode, in a language that needs its own script', async () => {
    const steps = [
      {
        text: `${AWKWARD}\n[gallery]`,
        game: 'sum-levels',
        attributes: ONE_AND_ONE,
        weight: 2,
        minimum: 50,
      },
      { game: 'sudoku-board', attributes: { size: '4' } },
    ];
    const lesson = { id: 'week-3', lang: 'de', passMark: 60, steps };
    const written = shortcode({ tag: 'game-lesson', lesson, attributes: { theme: 'dark' } });
    const { page, scripts } = await read(await publish(written));
    const element = page.locator('game-lesson');
    const expected = { lang: 'de', 'pass-mark': '60', 'lesson-id': 'week-3', theme: 'dark' };
    assert.deepEqual(await attributesOf(element), expected);
    assert.deepEqual(await element.locator('section > p[dir]').allTextContents(), [
      AWKWARD,
      '[gallery]',
    ]);

    assert.equal(await page.locator('sum-levels').getAttribute('data-minimum'), '50');
    await addOneAndOne(page.locator('sum-levels'));
    assert.equal((await stateOf(element)).score, 2 / 3);
    assert.equal(await page.locator('sum-levels [part=frame]').getAttribute('lang'), 'de');
    const names = ['de', 'game-lesson', 'sudoku-board', 'sum-levels'];
    assert.deepEqual(
      scripts.sort(),
      names.map((name) => `${name}.min.js`),
    );
  });

  it('explains a lesson that it cannot read', async () => {
    const broken = ['{', '"text"', '{"steps":[{"text":[]}]}'];
    const written = broken.map((json) => `[game-widget lesson="${encodeURIComponent(json)}"]`);
    const { page, scripts } = await read(await publish(written.join(' ')));
    assert.equal(await page.getByText('This lesson cannot be read.').count(), broken.length);
    assert.deepEqual(scripts, []);
  });

  it('speaks the site’s language', async () => {
    const link = await publish('[game-widget] [game-widget game="color-race"]');
    site.setLocale('es_ES');
    try {
      const { page, scripts } = await read(link);
      assert.match(await page.locator('.game-widget-error').textContent(), /no está permitido/);
      assert.deepEqual(scripts, ['es.min.js', 'color-race.min.js']);
    } finally {
      site.setLocale('en_US');
    }
  });

  it('has a block whose sidebar drives a live preview, and which plays once published', async () => {
    await editor.getByRole('dialog').getByRole('button', { name: /Close/ }).click();
    await editor.getByRole('textbox', { name: 'Add title' }).fill('Sums');
    await editor.keyboard.press('Enter');
    await editor.keyboard.type('/sudoku');
    await editor.getByRole('option', { name: 'Game' }).click();
    await editor.locator('sudoku-board [part=board]').waitFor();

    const sidebar = editor.locator('.block-editor-block-inspector');
    const field = (label) => sidebar.getByLabel(label, { exact: true });
    await field('Game').selectOption('color-race');
    await field('Show the probability lab').check();
    await editor.locator('color-race[lab]').waitFor();
    await field('Game').selectOption('sum-levels');
    const values = { numbers: '1 2; 1 2', target: '2', seed: AWKWARD, theme: 'dark' };
    for (const { name, label, options } of fieldsOf('sum-levels')) {
      if (!(name in values)) continue;
      if (options) await field(label).selectOption(values[name]);
      else await field(label).fill(values[name]);
    }
    await editor.locator('sum-levels[theme=dark]').waitFor();
    assert.equal((await stateOf(await gameIn(editor))).settings.seed, AWKWARD);

    await editor.getByRole('button', { name: 'Publish', exact: true }).click();
    await editor.locator('.editor-post-publish-panel .editor-post-publish-button').click();
    const link = await editor
      .getByRole('link', { name: 'View Post', exact: true })
      .first()
      .getAttribute('href');
    const { page, scripts } = await read(link);
    const game = await gameIn(page);
    assert.deepEqual(await attributesOf(game), values);
    await addOneAndOne(game);
    await game.getByRole('status').getByText('You won!').waitFor();
    assert.deepEqual(scripts, ['sum-levels.min.js']);
  });

  it('previews in the site’s language, in a frame that names none', async () => {
    site.setLocale('es_ES');
    try {
      await editor.goto('/wp-admin/post-new.php');
      // From 6.3 the canvas is always such a frame. In 6.1 it is for a tablet's preview.
      await editor.evaluate(() => {
        const { data, blocks } = window.wp;
        data.dispatch('core/edit-post').__experimentalSetPreviewDeviceType('Tablet');
        data.dispatch('core/block-editor').insertBlocks(blocks.createBlock('game-widgets/game'));
      });
      const canvas = editor.frameLocator('[name=editor-canvas]');
      await canvas.locator('sudoku-board [part=frame][lang=es]').waitFor();
      assert.equal(await canvas.locator('html').getAttribute('lang'), null);
    } finally {
      site.setLocale('en_US');
    }
  });
});
