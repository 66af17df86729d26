import assert from 'node:assert/strict';
import { readdir, readFile } from 'node:fs/promises';
import { after, before, describe, it } from 'node:test';
import { createServer } from 'vite';
import { createMatch } from '../../dist/engine.js';
import { CATALOG, TAGS } from '../../dist/games/catalog.js';
import { assertAccessible, button, choose, downloadFrom } from '../support/site.js';
import { startSite, stateOf } from '../support/site.js';

const inGallery = (page, tag) => page.locator(`#about-${tag} ${tag}`);

describe('the site', () => {
  let site;
  before(async () => (site = await startSite()));
  after(() => site.stop());

  it('has a gallery in which all five play, and nothing takes the focus', async (t) => {
    const page = await site.visit(t, site.hosted);
    await stateOf(inGallery(page, 'sudoku-board'));
    assert.ok(await page.evaluate(() => document.activeElement === document.body));
    await page.evaluate(() => {
      window.started = [];
      addEventListener('game-start', ({ detail }) => window.started.push(detail.game));
    });
    for (const [tag, name] of [
      ['sudoku-board', 'Hint'],
      ['avoid-primes', 'Roll'],
      ['sum-levels', 'Start'],
      ['color-race', 'Roll'],
    ]) {
      await button(inGallery(page, tag), name).click();
    }
    await button(page, 'Snake').click();
    await page.keyboard.press('ArrowDown');
    assert.equal((await stateOf(inGallery(page, 'snake-game'))).settings.rules, 'arcade');
    assert.equal(await page.evaluate(() => new Set(window.started).size), 5);
  });

  it('takes a keyboard from a game in the gallery to its zip, and back to the same place', async (t) => {
    const page = await site.visit(t, site.hosted);
    await button(page, 'Against the computer').click();
    await button(inGallery(page, 'avoid-primes'), 'Roll').click();
    const state = await stateOf(inGallery(page, 'avoid-primes'));
    const link = page.getByRole('link', { name: 'Add Avoid Primes' });
    await link.focus();
    const top = await page.evaluate(() => scrollY);
    await link.press('Enter');
    await page.locator('site-build h1:focus').waitFor();
    const tabTo = async (selector) => {
      for (let i = 0; i < 60 && !(await page.locator(`${selector}:focus`).count()); i++)
        await page.keyboard.press('Tab');
    };
    await tabTo('[name=where]');
    for (let i = 0; i < 3; i++) await page.keyboard.press('ArrowRight');
    await tabTo('.best button');
    const [zip] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('Enter')]);
    assert.equal(zip.suggestedFilename(), 'avoid-primes-scorm12.zip');
    assert.match(page.url(), /opponent=easy&assist=true&where=moodle$/);
    await page.goBack();
    await link.and(page.locator(':focus')).waitFor();
    assert.ok(top > 0);
    assert.equal(await page.evaluate(() => scrollY), top);
    assert.deepEqual(await stateOf(inGallery(page, 'avoid-primes')), state);
  });

  it('follows the browser’s language, remembers a switch, and makes files in it', async (t) => {
    const page = await site.visit(t, `${site.hosted}#build?game=snake-game&where=file`, {
      locale: 'ar-EG',
    });
    await page.getByRole('heading', { name: 'اختر لعبة' }).waitFor();
    assert.equal(await page.locator('html').getAttribute('dir'), 'rtl');
    await page.getByRole('banner').getByRole('combobox').selectOption('Deutsch');
    await page.getByRole('heading', { name: 'Spiel wählen' }).waitFor();
    await page.reload();
    await site.openOffline(page, await downloadFrom(button(page, 'HTML-Datei herunterladen')));
    await page.locator('snake-game').getByRole('button', { name: 'Neues Spiel' }).waitFor();
  });

  it('stays as it is, and says so, when a language cannot be fetched', async (t) => {
    const page = await site.visit(t, `${site.hosted}#build`);
    await page.getByRole('heading', { name: 'Choose a game' }).waitFor();
    await page.context().setOffline(true);
    await page.getByRole('banner').getByRole('combobox').selectOption('Español');
    await page.getByText('That language could not be fetched.').waitFor();
    assert.equal(await page.locator('html').getAttribute('lang'), 'en-US');
  });

  it('offers the builder as one file, which makes from disk what the site makes', async (t) => {
    const page = await site.visit(t, `${site.hosted}#build?game=sum-levels&lang=es&where=lms`);
    const hosted = await downloadFrom(button(page, 'Download the SCORM zip'));
    const { hash } = new URL(page.url());
    await site.openOffline(page, await downloadFrom(page.getByText('Download the builder')));
    await page.getByText('Links and snippets need a copy of this site on the web.').waitFor();
    await page.goto(page.url().replace(/#.*/, hash));
    const fromDisk = await downloadFrom(button(page, 'Download the SCORM zip'));
    assert.ok(fromDisk.bytes.equals(hosted.bytes));
    await choose(page, 'On paper');
    const sheets = await downloadFrom(button(page, 'Download to print later'));
    assert.match(`${sheets.bytes}`, /<html lang="es"/);

    await page.getByRole('banner').getByRole('combobox').selectOption('فارسی');
    await page.getByRole('navigation').getByRole('link').last().click();
    const record = createMatch('sum-levels', { seed: 'a' }).save();
    await page.locator('site-results textarea').first().fill(`game-widgets | سارا | ${record}`);
    await page.getByRole('rowheader', { name: 'سارا' }).first().waitFor();
  });

  for (const [colorScheme, width, locale] of [
    ['light', 1280, 'en'],
    ['dark', 320, 'fa'],
  ]) {
    it(`has no axe violation and no sideways scroll, ${colorScheme} in ${locale} at ${width} px`, async (t) => {
      const viewport = { width, height: 800 };
      const page = await site.visit(t, site.hosted, { colorScheme, viewport, locale });
      await stateOf(inGallery(page, 'sudoku-board'));
      await assertAccessible(page);

      const puzzle = '1030000020000004\n1100000000000000';
      const steps = JSON.stringify([{ text: 'Hello' }, { game: 'sum-levels' }]);
      for (const [query, control] of [
        [{ game: 'sudoku-board', puzzle, since: '2026-01-01' }, '.presets button'],
        [
          { game: 'sum-levels', where: 'moodle', title: 'Sums', 'pass-mark': 0.7 },
          'summary:has(+ * text-card)',
        ],
        [{ game: 'game-lesson', where: 'paper', steps }, '.lesson-steps li:last-child .name'],
      ]) {
        await page.goto(`${site.hosted}#build?${new URLSearchParams(query)}`);
        await page.locator(control).first().waitFor();
        if (!query.puzzle) await page.locator(control).click();
        await assertAccessible(page);
      }
    });
  }
});

describe('the site’s source', () => {
  it('names no game, and no setting that holds a game’s own deals', async () => {
    const names = TAGS.flatMap((tag) => [tag, CATALOG[tag].game.ownDeals ?? []].flat());
    const files = (await readdir('src/site', { recursive: true })).filter(
      (file) =>
        // The entry alone defines the elements.
        /\.(ts|css)$/.test(file) && file !== 'main.ts',
    );
    assert.ok(files.length);
    for (const file of files) {
      const source = await readFile(`src/site/${file}`, 'utf8');
      assert.deepEqual(
        names.filter((name) => source.includes(name)),
        [],
        file,
      );
    }
  });
});

describe('npm start', () => {
  it('serves the page, and the files for downloads exactly as they were built', async (t) => {
    const vite = await createServer({
      logLevel: 'silent',
      server: { port: 0, watch: null, preTransformRequests: false },
      optimizeDeps: { noDiscovery: true },
    });
    t.after(() => vite.close());
    const [address] = (await vite.listen()).resolvedUrls.local;
    assert.match(await (await fetch(address)).text(), /src\/site\/main\.ts/);
    for (const file of [
      'dist/standalone/snake-game.js',
      'dist/standalone/player.html',
      'dist/standalone/lang/de.js',
      'dist/auto/loader.min.js',
      'dist/builder.html',
      'dist/game-widgets-wordpress.zip',
    ]) {
      const served = await (await fetch(`${address}${file}?game=snake-game`)).arrayBuffer();
      assert.ok((await readFile(file)).equals(Buffer.from(served)), file);
    }
    assert.equal((await fetch(`${address}dist/standalone/missing.js`)).status, 404);
  });
});
