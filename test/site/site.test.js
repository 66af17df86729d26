import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { after, before, describe, it } from 'node:test';
import { createServer } from 'vite';
import { createMatch } from '../../dist/engine.js';
import { assertAccessible, button, downloadFrom, startSite, stateOf } from '../support/site.js';

const SUM = { numbers: '1 2; 3 4', target: '6' };
const pick = (level, index) => ({ type: 'pick', level, index });

/** A line as a pupil hands it in, for a sum that was wrong before it was right. */
function lineOf(name) {
  const match = createMatch('sum-levels', { ...SUM, seed: 'a' });
  const [start, check, oops] = ['start', 'check', 'oops'].map((type) => ({ type }));
  for (const move of [start, pick(0, 0), pick(1, 0), check, oops, pick(0, 1), pick(1, 1), check])
    assert.ok(match.play(move));
  return `game-widgets | ${name} | ${match.save()}`;
}

describe('the site', () => {
  let site;
  before(async () => (site = await startSite()));
  after(() => site.stop());

  const pasteResults = async (page, text) => {
    await page.getByLabel('What your pupils sent').fill(text);
    await page.getByRole('table').waitFor();
  };

  it('has a gallery in which all five play, and nothing takes the focus', async (t) => {
    const page = await site.visit(t, site.hosted);
    await stateOf(page.locator('sudoku-board'));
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
      await button(page.locator(tag), name).click();
    }
    await button(page, 'Snake').click();
    await page.keyboard.press('ArrowDown');
    assert.equal(await page.evaluate(() => new Set(window.started).size), 5);
  });

  it('takes a keyboard from a game in the gallery to its zip, and back to the game', async (t) => {
    const page = await site.visit(t, site.hosted);
    await button(page, 'Against the computer').click();
    await button(page.locator('avoid-primes'), 'Roll').click();
    const state = await stateOf(page.locator('avoid-primes'));
    await page.getByRole('link', { name: 'Add Avoid Primes' }).press('Enter');
    await page.locator('site-build h1:focus').waitFor();
    const tabTo = async (selector) => {
      for (let i = 0; i < 40 && !(await page.locator(`${selector}:focus`).count()); i++)
        await page.keyboard.press('Tab');
    };
    await tabTo('[name=where]');
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('ArrowRight');
    await tabTo('.best button');
    const [zip] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('Enter')]);
    assert.equal(zip.suggestedFilename(), 'avoid-primes-scorm12.zip');
    assert.match(page.url(), /opponent=easy&assist=true&where=moodle$/);
    await page.goBack();
    assert.deepEqual(await stateOf(page.locator('site-play avoid-primes')), state);
  });

  it('reads what a pupil copied from the player among a class’s worth, and exports it', async (t) => {
    const player = `${site.local}dist/standalone/player.html?game=sum-levels&${new URLSearchParams(SUM)}`;
    const page = await site.visit(t, player, { permissions: ['clipboard-read'] });
    await stateOf(page.locator('sum-levels'));
    await page
      .locator('sum-levels')
      .evaluate(
        (game, moves) => moves.forEach((move) => game.play(move)),
        [{ type: 'start' }, pick(0, 1), pick(1, 1), { type: 'check' }],
      );
    await page.getByLabel('Your name').fill('=سارا "<b>"');
    await button(page, 'Copy result').click();
    const copied = await page.evaluate(() => navigator.clipboard.readText());

    await page.goto(`${site.local}#results`);
    const lines = [copied, 'Dear teacher,', lineOf('Ben'), lineOf('Cy'), lineOf('Di').slice(0, -4)];
    await pasteResults(page, lines.join('\n'));
    const rows = await page.locator('tbody tr').allInnerTexts();
    assert.equal(rows.length, 4);
    assert.match(rows[0], /^=سارا "<b>"\s+Sum Levels.*target: 6\s+0:\d\d\s+1 of 1 .*100%/s);
    assert.match(rows[1], /^Ben\s+Same record as Cy.*0 of 1 round.*\s0%/s);
    assert.match(rows[3], /^Di\s+This saved game is damaged/);

    const { bytes } = await downloadFrom(button(page, 'Download as CSV'));
    const csv = bytes.toString().split('\r\n');
    assert.match(csv[1], /^"'=سارا ""<b>""","Sum Levels",.*,100,"",/);
    assert.match(csv[3], /^"Cy",.*,0,"Ben",/);
  });

  it('steps through a game by keyboard, and gives the focus back', async (t) => {
    const page = await site.visit(t, `${site.hosted}#results`);
    await pasteResults(page, lineOf('Ben'));
    await page.getByRole('button', { name: 'Step through' }).press('Enter');
    await page.locator('[type=range]:focus').waitFor();
    for (let i = 0; i < 4; i++) await page.keyboard.press('ArrowRight');
    await page.getByText('Move 4 of 8').waitFor();
    assert.equal((await stateOf(page.locator('.still > *'))).phase, 'wrong');
    await button(page, 'Back').click();
    assert.equal((await stateOf(page.locator('.still > *'))).phase, 'picking');
    await page.keyboard.press('Escape');
    await page.locator('td button:focus').waitFor();
  });

  it('says when a paste holds no result, or too many', async (t) => {
    const page = await site.visit(t, `${site.hosted}#results`);
    await page.getByLabel('What your pupils sent').fill('I did it, honestly.');
    await page.getByText('There is no result in this text.').waitFor();
    await page.getByLabel('What your pupils sent').fill('game-widgets | A '.repeat(1001));
    await page.getByText('Paste up to 1,000 results').waitFor();
  });

  for (const [colorScheme, width] of [
    ['light', 1280],
    ['dark', 320],
  ]) {
    it(`has no axe violation and no sideways scroll, ${colorScheme} at ${width} px`, async (t) => {
      const viewport = { width, height: 800 };
      const page = await site.visit(t, site.local, { colorScheme, viewport });
      await stateOf(page.locator('sudoku-board'));
      await assertAccessible(page);

      const puzzle = '1030000020000004%0A1100000000000000';
      await page.goto(`${site.local}#build?game=sudoku-board&puzzle=${puzzle}`);
      await button(page, 'Show me').waitFor();
      await assertAccessible(page);
      await page.goto(`${site.local}#build?game=sum-levels&where=moodle&title=Sums`);
      await page.getByText('Other ways').click();
      await assertAccessible(page);

      await page.goto(`${site.local}#results`);
      await pasteResults(
        page,
        [lineOf('A'.repeat(80)), lineOf('Cy'), 'game-widgets | Di'].join('\n'),
      );
      await assertAccessible(page);
      await page.getByRole('button', { name: 'Step through' }).first().click();
      await assertAccessible(page);
    });
  }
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
      'dist/game-widgets-wordpress.zip',
    ]) {
      const served = await (await fetch(`${address}${file}?game=snake-game`)).arrayBuffer();
      assert.ok((await readFile(file)).equals(Buffer.from(served)), file);
    }
    assert.equal((await fetch(`${address}dist/standalone/missing.js`)).status, 404);
  });
});
