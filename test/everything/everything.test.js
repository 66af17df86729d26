// Whatever the builder offers must play. The list comes from the catalogue, so it grows by itself.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { classicScript } from '../../scripts/build/bundle.js';
import { startSite } from '../support/site.js';

const ENTRY = `import * as page from './test/everything/everything.page.ts'; Object.assign(window, page);`;

/** A link, a file, a package, a snippet, a placeholder and paper. */
const FEWEST_PRODUCTS = 6;

it('plays every preset, edition and ready-made lesson to its end, from every destination', async (t) => {
  const site = await startSite();
  const page = await site.visit(t, 'about:blank');
  t.after(() => site.stop());
  await site.paste(page, `<script type="module" src="dist/auto/loader.min.js"></script>`);
  await page.addScriptTag({
    content: await classicScript(ENTRY),
  });

  const names = await page.evaluate(() => window.names);
  assert.ok(names.length);
  for (const [index, name] of names.entries()) {
    await t.test(name, { timeout: 120_000 }, async () => {
      const { failures, count } = await page.evaluate(
        (index) => window.tryEverywhere(index),
        index,
      );
      assert.deepEqual(failures, []);
      assert.ok(count >= FEWEST_PRODUCTS);
    });
  }
});
