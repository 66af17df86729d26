// What only a page of its own can show. The rest of this is in test/conformance/pages.test.ts.
import assert from 'node:assert/strict';
import { copyFile, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launchChrome } from '../../scripts/lib/browser.js';
import { SCENES } from '../../scripts/lib/scenes.js';
import { TAGS } from '../../scripts/lib/tags.js';

let browser;
let folder;

before(async () => {
  browser = await launchChrome();
  folder = await mkdtemp(join(tmpdir(), 'game-widgets-'));
});

after(async () => {
  await browser.close();
  await rm(folder, { recursive: true });
});

for (const tag of TAGS) {
  test(`<${tag}> plays from a file with no charset, and the browser has nothing to report`, async () => {
    const { attributes, play, finish } = SCENES[tag];
    const written = Object.entries(attributes).map(([name, text]) => `${name}="${text}"`);
    const [file, script] = ['html', 'js'].map((type) => join(folder, `${tag}.${type}`));
    await copyFile(`dist/standalone/${tag}.js`, script);
    await writeFile(
      file,
      `<!doctype html><script src="${tag}.js"></script><${tag} lang="fa" ${written.join(' ')}></${tag}>`,
    );

    const page = await browser.newPage({ viewport: { width: 320, height: 666 } });
    const [noise, requests] = [[], []];
    page.on('console', (message) => noise.push(message.text()));
    page.on('pageerror', ({ message }) => noise.push(message));
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(pathToFileURL(file).href);

    const game = page.locator(tag);
    for (const act of [() => {}, play, finish]) {
      await game.evaluate(act);
      await game.evaluate((game) => game.ready);
      const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
      assert.ok(overflow <= 0, `a 320 px page scrolls sideways by ${overflow} px`);
    }
    assert.notEqual(await game.evaluate((game) => game.result), null);
    assert.equal(await game.getByRole('button', { name: 'روش بازی' }).count(), 1);
    assert.deepEqual(noise, []);
    assert.deepEqual(requests, [pathToFileURL(file).href, pathToFileURL(script).href]);
    assert.deepEqual(await page.context().cookies(), []);
    await page.close();
  });
}
