import { strFromU8, unzipSync } from 'fflate';
import { readFile } from 'node:fs/promises';
import { after, before, describe, it } from 'node:test';
import { encode } from 'uqr';
import { CATALOG, TAGS } from '../../dist/games/catalog.js';
import { generate, generatePuzzle } from '../../dist/games/sudoku-board/rules.js';
import { format } from '../../dist/kit/kernel/text.js';
import { attributeNames } from '../../dist/tools/fields.js';
import { pack } from '../../dist/tools/pack.js';
import {
  bestText,
  button,
  choose,
  downloadFrom,
  offered,
  preview,
  startSite,
  stateOf,
} from '../support/site.js';
import assert from 'node:assert/strict';

import lz from 'lz-string';

const AWKWARD = `="a" <b> & </script> ] سلام`;

const PUZZLES = [...'abcdefgh'].map((seed) => generate({ seed, size: 6 }).join(''));

describe('the builder', () => {
  let site;
  before(async () => (site = await startSite()));
  after(() => site.stop());

  it('has a field for every attribute of every game', async (t) => {
    const page = await site.visit(t, `${site.hosted}#build`);
    for (const tag of TAGS) {
      await page.locator(`[name=game][value=${tag}]`).check();
      await page.getByText('A daily or weekly column').click();
      await page.getByLabel('Make this a column').check();
      // The ending, which is asked beside each product, stands for `share`.
      const ids = await page.locator('[id^=field-]').evaluateAll((all) => all.map(({ id }) => id));
      for (const name of attributeNames(tag).filter((name) => name !== 'share'))
        assert.equal(ids.filter((id) => id === `field-${name}`).length, 1, `${tag} ${name}`);
    }
  });

  it('previews the options, keeps them through a reload, and gives a snippet that plays', async (t) => {
    const page = await site.visit(t, `${site.hosted}#build`);
    await choose(page, 'Snake');
    await page.getByLabel('Apples to win').fill('۱۰');
    await page.getByLabel('Edges').selectOption('Solid walls');
    await page.getByText('More options').click();
    await page.getByLabel('Step by step').check();
    await page.locator('#field-seed').fill(AWKWARD);
    await choose(page, 'My own site');
    const state = await stateOf(preview(page));
    const { rules, goal, walls, stepwise, seed } = state.settings;
    assert.deepEqual([rules, goal, walls, stepwise, seed], ['arcade', 10, 'solid', true, AWKWARD]);

    const snippet = await bestText(page);
    assert.ok(snippet.includes(`src="${site.hosted}dist/`));
    await page.reload();
    assert.equal(await page.locator('#field-seed').inputValue(), AWKWARD);
    assert.equal(await bestText(page), snippet);
    await site.paste(page, snippet);
    assert.deepEqual(await stateOf(page.locator('snake-game')), state);
  });

  it('gives Moodle a snippet, and anyone a link, that play the same game', async (t) => {
    const query = new URLSearchParams({ game: 'sum-levels', min: '-5', seed: AWKWARD });
    const page = await site.visit(t, `${site.hosted}#build?${query}&where=moodle`);
    const state = await stateOf(preview(page));
    await page.getByText('Other ways').click();
    const snippet = await page.getByLabel('Part of a Page').inputValue();
    await choose(page, 'Just a link');
    await page.goto(await bestText(page));
    assert.deepEqual(await stateOf(page.locator('sum-levels')), state);

    await site.paste(page, snippet);
    assert.deepEqual(await stateOf(page.locator('sum-levels')), state);
  });

  it('gives an iframe that holds each game without scrolling, on a phone or a laptop', async (t) => {
    const page = await site.visit(t, `${site.hosted}#build?game=sudoku-board&where=canvas`);
    const frames = [];
    for (const tag of TAGS) {
      await page.locator(`[name=game][value=${tag}]`).check();
      frames.push(await bestText(page));
    }
    await site.paste(page, frames.join(''));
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
    await site.openOffline(page, await downloadFrom(button(page, 'Download the HTML file')));
    assert.equal(await page.title(), AWKWARD);
    assert.deepEqual(await stateOf(page.locator('sum-levels')), state);
  });

  it('makes the same SCORM zip as the command, once the pass mark is right', async (t) => {
    const page = await site.visit(t, `${site.hosted}#build?game=snake-game&where=moodle`);
    await page.getByText('this has no score').first().waitFor();
    await page.getByLabel('Version').selectOption('2004');
    await page.getByText('Choose SCORM 1.2 instead').waitFor();
    await page.getByLabel('Apples to win').fill('10');
    await page.getByLabel('Pass mark').fill('150');
    await page.getByText('The pass mark must be a number from 0 to 100.').waitFor();
    await page.getByLabel('Pass mark').fill('0.8');
    await page.getByText('Did you mean 80?').waitFor();
    await button(page, 'Use 80').click();
    const { name, bytes } = await downloadFrom(button(page, 'Download the SCORM zip'));
    const order = {
      tag: 'snake-game',
      attributes: { goal: '10' },
      format: 'scorm2004',
      passMark: 80,
      retry: true,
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
    await button(page, 'Copy the code').click();
    await page.getByText('Copied.').waitFor();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    assert.equal(copied, '[game-widget game="snake-game" goal="10" share="true"]');
    const { bytes } = await downloadFrom(button(page, 'Download the plugin'));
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
    assert.equal(await page.locator('text-card :is(textarea, a)').count(), 0);
  });

  it('makes nothing from a bad option, and leads to its field', async (t) => {
    const page = await site.visit(t, `${site.hosted}#build?game=sum-levels&target=7&where=site`);
    assert.equal(
      await page.locator('#field-target-problem').textContent(),
      '“7” won’t work here. Use it together with “Your own first round”.',
    );
    assert.deepEqual(await offered(page), []);
    await page.getByText('More options').click();
    await button(page, 'Show me').click();
    await page.keyboard.press('ControlOrMeta+A');
    await page.keyboard.press('Delete');
    assert.deepEqual(await offered(page), ['Two lines of HTML']);
  });

  it('starts from a preset, with its aim and questions, and names the file after it', async (t) => {
    const page = await site.visit(t, `${site.hosted}#build?game=sum-levels&where=file`);
    const family = CATALOG['sum-levels'].presets.filter((preset) => preset.family);
    const preset = family.findLast((other) => other.family === family[0].family);
    await page.getByRole('button', { name: `${preset.family.english} Ages` }).click();
    await page.locator('.about-preset select').selectOption(format(preset.name));
    const about = await page.locator('.about-preset').textContent();
    for (const phrase of [preset.aim, ...preset.discuss]) assert.ok(about.includes(format(phrase)));
    const { settings } = await stateOf(preview(page));
    await site.openOffline(page, await downloadFrom(button(page, 'Download the HTML file')));
    assert.equal(await page.title(), format(preset.name));
    assert.deepEqual((await stateOf(page.locator('sum-levels'))).settings, settings);
  });

  it('gives back the author’s own options after a preset has replaced them', async (t) => {
    const page = await site.visit(t, `${site.hosted}#build?game=sum-levels&questions=1 2; 3 4`);
    const field = page.locator('#field-questions');
    await page.locator('.presets button').first().click();
    await page.locator('.presets button').nth(1).click();
    assert.equal(await field.inputValue(), '');
    await button(page, 'My own options').click();
    assert.equal(await field.inputValue(), '1 2; 3 4');
  });

  it('says when its address was cut short', async (t) => {
    const page = await site.visit(t, `${site.hosted}#build?game=game-lesson&steps=[{"te`);
    await page.getByRole('alert').getByText('That link could not be read').waitFor();
  });

  it('gives a public link a QR code and a way into Classroom, and a local one neither', async (t) => {
    const query = new URLSearchParams({ game: 'sum-levels', title: AWKWARD, where: 'link' });
    const page = await site.visit(t, `${site.hosted}#build?${query}`);
    const link = await bestText(page);
    const share = page.getByRole('link', { name: 'Google Classroom' });
    const { origin, searchParams } = new URL(await share.getAttribute('href'));
    assert.equal(origin, 'https://classroom.google.com');
    assert.deepEqual(Object.fromEntries(searchParams), { url: link, title: AWKWARD });
    const path = await page.locator('.qr path').getAttribute('d');
    const dark = new Set(path.match(/(?<=M)\d+ \d+/g));
    const { data } = encode(link, { border: 4, boostEcc: true });
    assert.deepEqual(
      data.map((row, y) => row.map((_, x) => dark.has(`${x} ${y}`))),
      data,
    );
    const { bytes } = await downloadFrom(button(page, 'Save the picture'));
    assert.equal(bytes.toString('latin1', 1, 4), 'PNG');

    await page.goto(`${site.local}#build?${query}`);
    await page.getByText('it will not work for others').waitFor();
    assert.equal((await share.count()) + (await page.locator('.qr').count()), 0);
  });

  it('prints as many sheets as are asked for, and saves the same ones', async (t) => {
    const page = await site.visit(t, `${site.hosted}#build?game=sudoku-board&size=4&where=paper`);
    await page.getByLabel('How many different sheets').fill('201');
    await page.getByText('Use a whole number from 1 to 200.').waitFor();
    await page.getByLabel('How many different sheets').fill('3');
    await page.getByLabel('How many on a page').selectOption('2');
    await page.getByLabel('Paper size').selectOption('A4');
    const printed = page.evaluate(
      () =>
        new Promise((resolve) => {
          const listen = ({ target }) => {
            if (target.matches?.('.printing'))
              target.contentWindow.print = () => resolve(target.srcdoc);
          };
          document.addEventListener('load', listen, true);
        }),
    );
    await button(page, 'Print').click();
    const saved = await downloadFrom(button(page, 'Download to print later'));
    assert.equal(`${saved.bytes}`, await printed);
    assert.match(await printed, /size: 210mm 297mm/);
    await site.openOffline(page, saved);
    assert.equal(await page.locator('.sheet').count(), 3);
    assert.equal(await page.locator('.sheet .exercises > li').count(), 6);
  });

  it('makes a weekly column from a list, whose readers share and hand nothing in', async (t) => {
    const page = await site.visit(t, `${site.hosted}#build?game=sudoku-board&seed=a&where=site`);
    await page.getByText('Your own puzzle').first().click();
    await page.getByLabel('Your own puzzle').fill(PUZZLES.join('\n'));
    await page.getByText('A daily or weekly column').click();
    await page.getByLabel('Make this a column').check();
    await page.getByText('People who share a browser').waitFor();
    await page.getByLabel('First date').fill('2020-01-06');
    await page.getByLabel('A new game every').selectOption('Week');
    await page.getByLabel('Open on one date').fill('2020-01-22');
    const snippet = await bestText(page);
    await choose(page, 'Just a link');
    const link = await bestText(page);
    assert.equal(new URL(link).searchParams.get('ending'), 'share');

    await page.goto(link);
    assert.equal((await stateOf(page.locator('sudoku-board'))).givens.join(''), PUZZLES[2]);
    await site.paste(page, snippet);
    assert.equal((await stateOf(page.locator('sudoku-board'))).givens.join(''), PUZZLES[2]);
    assert.equal(await page.locator('sudoku-board').getAttribute('storage-key'), 'column');
  });

  describe('with an author’s own puzzles', () => {
    async function openPicker(t) {
      const page = await site.visit(t, `${site.hosted}#build?game=sudoku-board&where=link`);
      await page.getByText('Your own puzzle').first().click();
      const field = page.getByLabel('Your own puzzle');
      return { page, field, problem: page.locator('#field-puzzle-problem') };
    }
    const upload = (page, name, buffer) =>
      page.getByLabel('Open a file').setInputFiles({ name, mimeType: 'text/plain', buffer });

    it('keeps a file’s list and the choice through a reload and another game', async (t) => {
      const { page } = await openPicker(t);
      const text = `\ufeff${PUZZLES.join('\r\n').replaceAll('0', '.')}`;
      await upload(page, 'week.txt', Buffer.from(text, 'utf16le'));
      await page.getByText('Found: 8. Chosen: 8.').waitFor();
      await button(page, 'Choose none').click();
      await page.getByLabel('No. 2').check();
      await button(page, 'Later').click();
      await page.getByLabel('No. 8').check();
      await choose(page, 'Snake');
      await page.reload();
      await choose(page, 'Sudoku');
      await page.getByText('Found: 8. Chosen: 2.').waitFor();
      const link = new URL(await bestText(page));
      assert.equal(link.searchParams.get('puzzle'), `${PUZZLES[1]}\n${PUZZLES[7]}`);
      assert.equal((await stateOf(preview(page))).givens.join(''), PUZZLES[1]);

      await upload(page, 'huge.txt', Buffer.alloc(10 * 2 ** 20 + 1));
      await page.getByText('huge.txt: This file is larger than 10 MB').waitFor();
      assert.equal(await bestText(page), link.href);
    });

    it('keeps the list through a preset, an edit, Choose none and another game', async (t) => {
      const { page, field } = await openPicker(t);
      await field.fill(PUZZLES.slice(0, 3).join('\n'));
      await page.getByLabel('No. 2').uncheck();
      await field.fill(PUZZLES.slice(0, 4).join('\n'));
      await page.getByText('Found: 4. Chosen: 3.').waitFor();
      const link = await bestText(page);

      await page.getByRole('button', { name: 'Sums in cages' }).click();
      await page.getByLabel('Hints allowed').fill('2');
      await button(page, 'My options from before').click();
      await page.getByText('Found: 4. Chosen: 3.').waitFor();
      assert.equal(await bestText(page), link);

      await button(page, 'Choose none').click();
      await choose(page, 'Snake');
      await choose(page, 'Sudoku');
      await page.getByText('Found: 4. Chosen: 0.').waitFor();
      assert.equal(await field.inputValue(), PUZZLES.slice(0, 4).join('\n'));
    });

    it('names and shows the bad one of a long list, which stays unticked', async (t) => {
      const { page, field, problem } = await openPicker(t);
      const list = [...PUZZLES, '5'.padEnd(36, '0')].join('\n');
      await field.fill(list);
      await problem.getByText('No. 9 cannot be played').waitFor();
      await page.getByRole('checkbox', { name: 'No. 9' }).uncheck();
      await field.fill(`${list}\n${generate({ seed: 'z', size: 6 }).join('')}`);
      await page.getByText('Found: 10. Chosen: 9.').waitFor();
      await page.getByRole('heading', { name: 'A link to the game' }).waitFor();
    });

    it('keeps a typo, and shows and makes nothing in its place, even after a reload', async (t) => {
      const { page, field, problem } = await openPicker(t);
      for (const [text, cause] of [
        ['55'.padEnd(81, '.'), /row 1/i],
        [`${PUZZLES[0]}\n${'5'.padEnd(81, '0')}`, /untick it.*more than one/],
        ['5'.padEnd(80, '0'), /80/],
      ]) {
        await field.fill(text);
        await problem.getByText(cause).waitFor();
        assert.deepEqual(await offered(page), []);
      }
      await page.reload();
      await problem.getByText(/80/).waitFor();
      assert.equal(await field.inputValue(), '5'.padEnd(80, '0'));
      assert.equal(await page.locator('.preview sudoku-board, .product').count(), 0);
      await button(page, 'Clear').click();
      assert.deepEqual(await offered(page), ['A link to the game']);
    });

    it('takes an f-puzzles link with its cages, and names a rule that we lack', async (t) => {
      const { page, field, problem } = await openPicker(t);
      const { cages } = generatePuzzle({
        variant: 'killer',
        size: 6,
        difficulty: 'hard',
        seed: 'a',
      });
      const name = (cell) => `R${Math.floor(cell / 6) + 1}C${(cell % 6) + 1}`;
      const killer = {
        size: 6,
        grid: Array(6).fill(Array(6).fill({})),
        killercage: cages.map(({ sum, cells }) => ({ value: `${sum}`, cells: cells.map(name) })),
      };
      const linkTo = (puzzle) =>
        `https://www.f-puzzles.com/?load=${lz.compressToBase64(JSON.stringify(puzzle))}`;
      await field.fill(linkTo({ ...killer, antiknight: true }));
      await problem.getByText(/knight/i).waitFor();
      await field.fill(linkTo(killer));
      await page.goto(await bestText(page));
      assert.equal((await stateOf(page.locator('sudoku-board'))).cages.length, cages.length);
    });
  });
});
