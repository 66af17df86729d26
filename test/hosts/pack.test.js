import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { parseHandIns } from '../../dist/tools/hand-ins/read.js';
import { pack } from '../../dist/tools/pack.js';
import { SCENES } from '../../scripts/lib/scenes.js';
import { upload } from '../support/lms.js';
import {
  addOneAndOne,
  AWKWARD,
  call,
  gameIn,
  loadScript,
  ONE_AND_ONE,
  stateOf,
  usePages,
} from '../support/pages.js';

const pages = usePages();
const awkward = { tag: 'sum-levels', attributes: { seed: AWKWARD, lang: '"><i>' }, title: AWKWARD };

async function assertStaysText(page) {
  assert.equal((await stateOf(await gameIn(page))).settings.seed, AWKWARD);
  assert.equal(await page.title(), AWKWARD);
  assert.equal(await page.evaluate(() => document.querySelector('i')), null);
}

describe('a packed HTML file', () => {
  for (const [tag, { attributes, play, finish }] of Object.entries(SCENES)) {
    it(`plays ${tag} to its hand-in with no other file`, async () => {
      const page = await pages.open();
      const url = pages.serve(
        `/alone/${tag}.html`,
        await pack({ tag, attributes, format: 'html' }, loadScript),
      );
      const requests = [];
      page.on('request', (request) => requests.push(request.url()));
      await page.goto(url);
      const game = await gameIn(page);
      await game.evaluate(play);
      await game.evaluate(finish);
      await page.getByLabel('Your name').waitFor();
      assert.deepEqual(requests, [url]);
    });
  }

  it('keeps its title and values as text', async () => {
    const page = await pages.open();
    await page.goto(
      pages.serve('/awkward.html', await pack({ ...awkward, format: 'html' }, loadScript)),
    );
    await assertStaysText(page);
  });

  it('keeps a finished result through Reset and a reload, until it is copied', async () => {
    const page = await pages.openApart();
    const order = { tag: 'sum-levels', attributes: ONE_AND_ONE, format: 'html' };
    await page.goto(pages.serve('/homework.html', await pack(order, loadScript)));
    const game = await gameIn(page);
    await addOneAndOne(game);
    const record = await game.evaluate((element) => element.save());
    await call(game, 'restart');
    await page.getByText('Your last result').waitFor();
    await page.reload();
    await page.getByLabel('Your name').fill('A');
    await page.getByRole('button', { name: 'Copy result' }).click();
    await page.getByText('Copied.').waitFor();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    assert.deepEqual(parseHandIns(copied), [{ name: 'A', record }]);

    await page.reload();
    await gameIn(page);
    assert.equal(await page.locator('.hand-in').count(), 0);
  });

  it('carries a language that is not built in', async () => {
    const page = await pages.open();
    const order = { tag: 'sum-levels', attributes: { ...ONE_AND_ONE, lang: 'de' }, format: 'html' };
    await page.goto(pages.serve('/german.html', await pack(order, loadScript)));
    await addOneAndOne(await gameIn(page));
    await page.getByLabel('Dein Name').waitFor();
    await page.getByRole('button', { name: 'Neues Spiel' }).first().waitFor();
  });

  it('shows the author’s title, but does not repeat the game’s own', async () => {
    for (const [title, isShown] of [
      ['Week 3', true],
      [undefined, false],
    ]) {
      const page = await pages.open();
      const order = { tag: 'sum-levels', attributes: {}, format: 'html', title };
      await page.goto(pages.serve(`/${isShown}.html`, await pack(order, loadScript)));
      assert.equal((await page.locator('h1').boundingBox()).height > 1, isShown);
    }
  });

  it('keeps a script whole, whatever its strings hold', async () => {
    const page = await pages.open();
    const tricky = '<!--<script></SCRIPT>';
    const bytes = await pack({ ...awkward, format: 'html' }, async () => `found = '${tricky}'`);
    await page.goto(pages.serve('/tricky.html', bytes));
    assert.equal(await page.evaluate(() => window.found), tricky);
  });
});

for (const format of ['scorm12', 'scorm2004']) {
  describe(`a packed ${format} zip`, () => {
    it('has a manifest at its root that lists every file and leaves passing to the package', async () => {
      const order = { ...awkward, title: `\0${AWKWARD}\n`, format, passMark: 80 };
      const { 'imsmanifest.xml': manifest, ...files } = unzipSync(await pack(order, loadScript));
      const page = await pages.open();
      await page.goto('about:blank');
      const found = await page.evaluate((text) => {
        const xml = new DOMParser().parseFromString(text, 'application/xml');
        const all = (name) => [...xml.querySelectorAll(name)];
        return {
          titles: all('title').map(({ textContent }) => textContent),
          files: all('file').map((file) => file.getAttribute('href')),
          version: xml.querySelector('schemaversion').textContent,
          resource: xml.querySelector('resource').getAttributeNames(),
        };
      }, strFromU8(manifest));
      // The schemas do not notice the wrong case here.
      const type = format === 'scorm12' ? 'adlcp:scormtype' : 'adlcp:scormType';
      assert.deepEqual(found, {
        titles: [AWKWARD, AWKWARD],
        files: Object.keys(files),
        version: format === 'scorm12' ? '1.2' : '2004 4th Edition',
        resource: ['identifier', 'type', type, 'href'],
      });
      assert.doesNotMatch(strFromU8(manifest), /masteryscore|minNormalizedMeasure/i);
    });

    it('keeps its title and values as text', async () => {
      const page = await pages.open();
      await page.goto(pages.url(await upload(pages, { ...awkward, format })));
      await assertStaysText(page);
    });

    it('is the same bytes whether or not the scripts come with their byte-order mark', async () => {
      const asFetched = async (file) => (await loadScript(file)).slice(1);
      const order = { ...awkward, format };
      assert.deepEqual(await pack(order, asFetched), await pack(order, loadScript));
    });
  });
}
