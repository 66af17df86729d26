// What the builder says about options, and what it asks beside a product.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { bestText, button, choose, downloadFrom, offered, preview } from '../support/site.js';
import { startSite, stateOf } from '../support/site.js';

describe('the builder’s form', () => {
  let site;
  before(async () => (site = await startSite()));
  after(() => site.stop());

  const build = (t, query) => site.visit(t, `${site.hosted}#build?${new URLSearchParams(query)}`);

  it('disables a field that has no effect and says why, and warns of rounds that cannot vary', async (t) => {
    const page = await build(t, { game: 'sum-levels', questions: '1 2; 3 4 = 5' });
    assert.ok(await page.locator('#field-rounds').isDisabled());
    assert.equal(
      await page.locator('#field-rounds-help').innerText(),
      'Your own rounds decide this.',
    );
    await page.getByText('A daily or weekly column').click();
    assert.ok(await page.getByLabel('Make this a column').isDisabled());

    await page.getByRole('button', { name: 'Bonds to 10' }).click();
    await page.locator('#field-rounds').fill('4');
    assert.ok(await page.getByLabel('Make this a column').isEnabled());
    assert.equal((await stateOf(preview(page))).settings.rounds, 4);

    await page.goto(`${site.hosted}#build?game=sum-levels&min=2&max=2&rounds=5&where=file`);
    await page.getByText('the same answer comes again and again').waitFor();
    assert.deepEqual(await offered(page), ['One file that works offline']);
  });

  it('makes nothing while the preview shows an error that no check foresaw', async (t) => {
    const page = await build(t, { game: 'sum-levels', where: 'file' });
    await stateOf(preview(page));
    await preview(page).evaluate((game) => {
      Object.defineProperty(game, 'error', { value: 'Unforeseen.' });
      game.dispatchEvent(new Event('game-error'));
    });
    await page.locator('p.problem').getByText('Unforeseen.').waitFor();
    assert.deepEqual(await offered(page), []);
  });

  it('shows a date of another calendar as it was written, and names the cause', async (t) => {
    const page = await build(t, { game: 'sudoku-board', since: '۱۴۰۵/۰۷/۰۱', where: 'link' });
    await page.locator('#field-since-problem').getByText('Gregorian').waitFor();
    assert.equal(await page.getByLabel('First date').inputValue(), '۱۴۰۵/۰۷/۰۱');
    assert.deepEqual(await offered(page), []);
  });

  it('refuses the address of a file as the site’s', async (t) => {
    const address = 'https://example.org/games/dist/builder.html';
    const page = await build(t, { game: 'snake-game', where: 'link', address });
    await page.getByText('This address ends with a file, dist/builder.html').waitFor();
    await page.getByLabel('Address of the hosted site').fill('example.org/games');
    assert.match(await bestText(page), /^https:\/\/example\.org\/games\/dist\/standalone\//);
  });

  it('leaves out the buttons that are ticked', async (t) => {
    const page = await build(t, { game: 'sudoku-board', size: '4', where: 'link' });
    await button(preview(page), 'Solve').waitFor();
    await page.getByText('Buttons to leave out').click();
    await page.getByLabel('No Solve').check();
    await page.getByLabel('No Fill notes').check();
    await button(preview(page), 'Solve').waitFor({ state: 'hidden' });
    assert.equal(new URL(await bestText(page)).searchParams.get('without'), 'solve fill-notes');
  });

  it('gives each kind of Markdown blog its own code', async (t) => {
    const page = await build(t, { game: 'snake-game', where: 'blog' });
    assert.match(await bestText(page), /^<div [^\n]*<script[^\n]*<snake-game /);
    const pick = (blog) => page.getByLabel('Your blog is made with').selectOption(blog);
    await pick('mdx');
    assert.match(await bestText(page), /^<div style=\{\{/);
    await pick('vitepress');
    assert.doesNotMatch(await bestText(page), /<script/);
    await page.locator('.best code').getByText(`${site.hosted}dist/auto/loader.min.js`).waitFor();
    await pick('hugo');
    assert.match(await bestText(page), /^\{\{< game-widget game="snake-game"/);
    const { name } = await downloadFrom(button(page, 'Download the shortcode'));
    assert.equal(name, 'game-widget.html');
  });

  it('takes a map row by row, in a fixed-width font, and prints it once it is programmed', async (t) => {
    const page = await build(t, { game: 'snake-game', where: 'paper' });
    await page.getByText(/Snake has nothing to print\. Try “/).waitFor();
    await page.locator('summary').getByText('Your own map').click();
    const map = page.locator('textarea#field-map');
    assert.match(await map.evaluate((area) => getComputedStyle(area).fontFamily), /monospace/);
    await map.fill('E.o\n.?.\no.o');
    await page.locator('#field-map-problem').getByText('?').waitFor();
    await map.fill('E.o\n.#.\no.o');
    await page.getByLabel('Program the snake').check();
    await page.getByText('every sheet is the same').waitFor();
    const { bytes } = await downloadFrom(button(page, 'Download to print later'));
    assert.match(`${bytes}`, /class="key".*3\(F F R\)/s);
  });

  describe('for a game that adapts', () => {
    const ADAPTIVE = { game: 'sum-levels', ask: 'result', adaptive: '' };

    it('offers to keep progress, for each player too, and says what Safari does', async (t) => {
      const page = await build(t, { ...ADAPTIVE, where: 'link' });
      assert.equal(await page.getByText('Safari').count(), 0);
      await button(page, 'Keep progress').click();
      await page.getByText('may forget progress after a week').waitFor();
      assert.match(await bestText(page), /storage-key=practice/);
      await choose(page, 'Canvas');
      await page.getByText('forgets progress when it is closed').waitFor();
      await page.getByRole('checkbox', { name: 'Ask who is playing' }).check();
      assert.match(await bestText(page), /players=ask/);

      await choose(page, 'In a file');
      const file = await downloadFrom(button(page, 'Download the HTML file'));
      await site.openOffline(page, file);
      await page.getByText('Who is playing?').waitFor();
    });

    it('asks a package for its days, and downloads nothing while they are wrong', async (t) => {
      const page = await build(t, { ...ADAPTIVE, where: 'lms' });
      const days = page.getByLabel('Days of practice');
      await days.fill('0');
      await button(page, 'Download the SCORM zip').click();
      await page.locator('#scorm-days:focus').waitFor();
      await days.fill('3');
      const { bytes } = await downloadFrom(button(page, 'Download the SCORM zip'));
      assert.match(strFromU8(unzipSync(bytes)['index.html']), /data-days="3"/);
      await page.locator('#field-adaptive').uncheck();
      await days.waitFor({ state: 'detached' });
    });
  });
});
