import assert from 'node:assert/strict';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { generate } from '../../dist/games/sudoku-board/rules.js';
import { TAGS } from '../../dist/games/catalog.js';
import { attributeNames } from '../../dist/hosts/embed.js';
import { pack } from '../../dist/hosts/pack.js';
import { button, downloadFrom, startSite, stateOf } from '../support/site.js';

const AWKWARD = `="a" <b> & </script> ] سلام`;

describe('the builder', () => {
  let site;
  before(async () => (site = await startSite()));
  after(() => site.stop());

  const choose = (page, name) => page.getByRole('radio', { name }).check();
  const preview = (page) => page.locator('.preview > :last-child');
  const offered = (page) => page.locator('.product h3:visible').allTextContents();
  const bestText = (page) => page.locator('.best textarea').inputValue();

  /** Opens some markup as a page of somebody else's site. */
  async function paste(page, markup) {
    const html = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><body style="margin:0">${markup}`;
    await writeFile(join(site.folder, 'pasted.html'), html);
    await page.goto(`${site.local}pasted.html`);
  }

  it('has a field for every attribute of every game', async (t) => {
    const page = await site.visit(t, `${site.hosted}#build`);
    for (const tag of TAGS) {
      await page.locator(`[name=game][value=${tag}]`).check();
      for (const name of attributeNames(tag))
        assert.equal(await page.locator(`label[for=field-${name}]`).count(), 1, `${tag} ${name}`);
    }
  });

  it('previews the options, keeps them through a reload, and gives a snippet that plays', async (t) => {
    const page = await site.visit(t, `${site.hosted}#build`);
    await choose(page, 'Snake');
    await page.getByLabel('Apples to win').fill('۱۰');
    await page.getByLabel('Edges').selectOption('Solid walls');
    await page.getByLabel('Step by step').check();
    await page.locator('#field-seed').fill(AWKWARD);
    await choose(page, 'My own site');
    const state = await stateOf(preview(page));
    const { goal, walls, stepwise, seed } = state.settings;
    assert.deepEqual([goal, walls, stepwise, seed], [10, 'solid', true, AWKWARD]);

    const snippet = await bestText(page);
    assert.ok(snippet.startsWith(`<script src="${site.hosted}dist/standalone/snake-game.js">`));
    await page.reload();
    assert.equal(await page.locator('#field-seed').inputValue(), AWKWARD);
    assert.equal(await bestText(page), snippet);
    await paste(page, snippet);
    assert.deepEqual(await stateOf(page.locator('snake-game')), state);
  });

  it('gives Moodle a snippet, and anyone a link, that play the same game', async (t) => {
    const query = new URLSearchParams({ game: 'sum-levels', min: '-5', seed: AWKWARD });
    const page = await site.visit(t, `${site.hosted}#build?${query}&where=moodle`);
    const state = await stateOf(preview(page));
    const snippet = await page.getByLabel('Part of a Page').inputValue();
    await choose(page, 'Just a link');
    await page.goto(await bestText(page));
    assert.deepEqual(await stateOf(page.locator('sum-levels')), state);
    assert.match(snippet, /^<span class="nolink">/);
    await paste(page, snippet);
    assert.deepEqual(await stateOf(page.locator('sum-levels')), state);
  });

  it('gives an iframe that holds each game without scrolling, on a phone or a laptop', async (t) => {
    const page = await site.visit(t, `${site.hosted}#build?game=sudoku-board&where=canvas`);
    const frames = [];
    for (const tag of TAGS) {
      await page.locator(`[name=game][value=${tag}]`).check();
      frames.push(await bestText(page));
    }
    await paste(page, frames.join(''));
    for (const width of [352, 560, 1200]) {
      await page.setViewportSize({ width, height: 3600 });
      for (const [i, tag] of TAGS.entries()) {
        const game = page.frameLocator(`iframe >> nth=${i}`).locator(tag);
        await stateOf(game);
        const excess = await game.evaluate(
          () => document.documentElement.scrollHeight - innerHeight,
        );
        assert.equal(excess, 0, `${tag} at ${width} px`);
      }
    }
  });

  it('on localhost says so, and leads with a file that plays offline and a zip', async (t) => {
    const query = new URLSearchParams({ game: 'sum-levels', seed: AWKWARD, title: AWKWARD });
    const page = await site.visit(t, `${site.local}#build?${query}`);
    await page.getByText('This site is running on localhost').waitFor();
    const [file, zip] = ['One file that works offline', 'An activity for your gradebook'];
    assert.deepEqual(await offered(page), [file, zip]);
    await choose(page, 'Canvas');
    assert.deepEqual(await offered(page), [zip, file]);

    const state = await stateOf(preview(page));
    const { name, bytes } = await downloadFrom(button(page, 'Download the HTML file'));
    await writeFile(join(site.folder, name), bytes);
    await page.context().setOffline(true);
    await page.goto(pathToFileURL(join(site.folder, name)).href);
    assert.equal(await page.title(), AWKWARD);
    assert.deepEqual(await stateOf(page.locator('sum-levels')), state);
  });

  it('makes the same SCORM zip as the command, once the pass mark is right', async (t) => {
    const page = await site.visit(t, `${site.hosted}#build?game=snake-game&where=moodle`);
    await page.getByText('Without it there is no score').waitFor();
    await page.getByLabel('Apples to win').fill('10');
    await page.getByLabel('Pass mark').fill('150');
    await page.getByText('The pass mark must be a number from 0 to 100.').waitFor();
    await page.getByLabel('Pass mark').fill('80');
    await page.getByLabel('SCORM version').selectOption('2004');
    const { name, bytes } = await downloadFrom(button(page, 'Download the SCORM zip'));
    const order = {
      tag: 'snake-game',
      attributes: { goal: '10' },
      format: 'scorm2004',
      passMark: 80,
    };
    const packed = await pack(order, (file) => readFile(`dist/standalone/${file}`, 'utf8'));
    assert.equal(name, 'snake-game-scorm2004.zip');
    assert.ok(bytes.equals(packed));
  });

  it('says so when a download cannot be made', async (t) => {
    const page = await site.visit(t, `${site.local}#build`);
    await page.context().setOffline(true);
    await button(page, 'Download the HTML file').click();
    await page.getByRole('alert').getByText('could not be fetched').waitFor();
  });

  it('gives WordPress the plugin and copies a shortcode', async (t) => {
    const url = `${site.local}#build?game=snake-game&goal=10&where=wordpress`;
    const page = await site.visit(t, url, { permissions: ['clipboard-read', 'clipboard-write'] });
    await button(page, 'Copy the shortcode').click();
    await page.getByText('Copied.').waitFor();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    assert.equal(copied, '[game-widget game="snake-game" goal="10"]');
    const { bytes } = await downloadFrom(page.getByRole('link', { name: 'Download the plugin' }));
    assert.match(strFromU8(unzipSync(bytes)['game-widgets/game-widgets.php']), /Plugin Name/);
  });

  it('selects the text where there is no clipboard', async (t) => {
    const page = await site.visit(t, `${site.hosted}#build?game=snake-game&where=link`);
    await button(page, 'Copy the link').click();
    await page.getByText('It is selected').waitFor();
    assert.equal(await page.evaluate(() => `${getSelection()}`), await bestText(page));
  });

  it('uses the address that the author gives, says so, and refuses a bad one', async (t) => {
    const page = await site.visit(t, `${site.local}#build?game=snake-game&where=link`);
    await page.getByLabel('Address of the hosted site').pressSequentially('example.org/games');
    const link = 'https://example.org/games/dist/standalone/player.html?game=snake-game';
    assert.equal(await bestText(page), link);
    await page.getByText('load the game from https://example.org/games/').waitFor();
    await page.getByLabel('Address of the hosted site').fill('javascript:alert(1)');
    await page.getByText('Give a web address').waitFor();
    assert.equal(await page.locator('.product :is(textarea, a)').count(), 0);
  });

  it('makes nothing from a bad option, and leads to its field', async (t) => {
    const page = await site.visit(t, `${site.hosted}#build?game=sum-levels&target=7&where=site`);
    assert.equal(
      await page.locator('#field-target-problem').textContent(),
      '“Your own target” (7) is not allowed. Use it together with “Your own first round”.',
    );
    assert.deepEqual(await offered(page), []);
    await page.getByText('More options').click();
    await button(page, 'Show me').click();
    await page.keyboard.press('ControlOrMeta+A');
    await page.keyboard.press('Delete');
    assert.deepEqual(await offered(page), ['Two lines of HTML']);
  });

  it('opens a sudoku file, and uses the puzzles that are chosen from it', async (t) => {
    const lines = [...'abcdefgh'].map((seed) => generate({ seed }).join(''));
    const text = `\ufeff${lines.join('\r\n').replaceAll('0', '.')}`;
    const page = await site.visit(t, `${site.hosted}#build?game=sudoku-board&where=link`);
    await page.getByText('Use your own puzzles').click();
    const file = { name: 'week.txt', mimeType: 'text/plain', buffer: Buffer.from(text, 'utf16le') };
    await page.getByLabel('Open a puzzle file').setInputFiles(file);
    await page.getByText('8 puzzles found, 1 chosen').waitFor();
    await page.getByLabel('No. 1 easy').uncheck();
    await page.getByText('Choose from 1 to 50 puzzles.').waitFor();
    await page.getByLabel('No. 2').check();
    await button(page, 'Later').click();
    await page.getByLabel('No. 8').check();
    const link = new URL(await bestText(page));
    assert.equal(link.searchParams.get('puzzle'), `${lines[1]}\n${lines[7]}`);
    await page.reload();
    await page.getByText('2 puzzles found, 2 chosen').waitFor();
    assert.equal((await stateOf(preview(page))).givens.join(''), lines[1]);
  });

  it('says what is wrong with a pasted puzzle, keeps the text, and makes nothing', async (t) => {
    const page = await site.visit(t, `${site.hosted}#build?game=sudoku-board&where=link`);
    await page.getByText('Use your own puzzles').click();
    const field = page.getByLabel('Your own puzzle');
    const problem = page.locator('#field-puzzle-problem');
    for (const [text, cause] of [
      ['5'.padEnd(80, '0'), /80/],
      ['55'.padEnd(81, '.'), /row 1/i],
      ['5'.padEnd(81, '0'), /more than one/],
    ]) {
      await field.fill(text);
      assert.match(await problem.textContent(), cause);
      assert.equal(await field.inputValue(), text);
      assert.deepEqual(await offered(page), []);
    }
    const buffer = Buffer.alloc(10 * 2 ** 20 + 1);
    const file = { name: 'huge.txt', mimeType: 'text/plain', buffer };
    await page.getByLabel('Open a puzzle file').setInputFiles(file);
    await problem.getByText('huge.txt: The text is larger than 10 MB.').waitFor();
    await button(page, 'Clear').click();
    assert.deepEqual(await offered(page), ['A link to the game']);
  });
});
