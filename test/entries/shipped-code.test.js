// What must hold of the built files themselves, for old browsers and for hosts that rework scripts.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { Features, transform } from 'lightningcss';
import { parseAst as parse, Visitor } from 'vite';
import { LANGS } from '../../scripts/lib/languages.js';
import { ELEMENTS, TAGS } from '../../scripts/lib/tags.js';
import { LOADER, useLoaderSite } from '../support/loader-site.js';
import { usePages } from '../support/pages.js';

const pages = usePages();
const site = useLoaderSite();

const visit = (program, callbacks) => new Visitor(callbacks).visit(program);
const read = (path) => readFileSync(`dist/${path}`, 'utf8');
const script = (path) => `<script src="/dist/standalone/${path}.js"></script>`;

describe('the built files', () => {
  it('have the same bytes under their .min.js names', () => {
    const names = [...ELEMENTS, 'game-widgets', ...LANGS.map((lang) => `lang/${lang}`)];
    for (const name of ['auto/loader', ...names.map((name) => `standalone/${name}`)])
      assert.ok(read(`${name}.js`) === read(`${name}.min.js`), name);
  });

  it('have no nested CSS, and keep light-dark()', () => {
    const sheets = [];
    const note = (text) => /^[^<]*{[a-z-]+:[^]*}$/.test(text) && sheets.push(text);
    for (const path of readdirSync('dist', { recursive: true }).filter((it) => it.endsWith('.js')))
      visit(parse(read(path)), {
        Literal: ({ value }) => typeof value === 'string' && note(value),
        TemplateElement: ({ value }) => note(value.cooked.trim()),
      });
    const written = (text, include) =>
      `${transform({ filename: 'a.css', code: Buffer.from(text), include, errorRecovery: true }).code}`;
    assert.ok(sheets.length > 3 * ELEMENTS.length, `only ${sheets.length} style sheets were found`);
    for (const sheet of new Set(sheets))
      assert.equal(written(sheet, 0), written(sheet, Features.Nesting));
    assert.ok(sheets.some((sheet) => sheet.includes('light-dark(')));
    assert.ok(!sheets.some((sheet) => sheet.includes('--lightningcss')));
  });

  it('have a loader in the syntax of the first browsers with import()', () => {
    const newer = (node) => assert.fail(read('auto/loader.js').slice(node.start, node.end));
    visit(parse(read('auto/loader.js')), {
      ChainExpression: newer,
      PropertyDefinition: newer,
      LogicalExpression: (node) => node.operator === '??' && newer(node),
      AssignmentExpression: (node) => /^(\?\?|\|\||&&)=/.test(node.operator) && newer(node),
      CatchClause: (node) => !node.param && newer(node),
    });
  });
});

describe('standalone scripts', () => {
  it('can be joined after a statement with no semicolon, and before a bracket', async () => {
    const ours = ['lang/de', 'sum-levels', 'game-lesson', 'snake-game'];
    const joined = ours.map(
      (name) => `window.a = function () {}\n${read(`standalone/${name}.js`)}(() => {})();`,
    );
    site.serve(`\ufeff${joined.join('')}`, '/joined.js');
    const page = await pages.open();
    await page.goto(
      site.serve(
        '<script src="joined.js"></script><sum-levels lang="de"></sum-levels><snake-game></snake-game>',
      ),
    );
    await page.locator('sum-levels [part=frame][lang=de]').waitFor();
    await page.locator('snake-game [part=board]').waitFor();
    assert.equal(await page.evaluate(() => typeof window.a), 'function');
  });

  it('take a language that comes after them', async () => {
    const page = await pages.open();
    await page.goto(
      site.serve(`${script('color-race')}<color-race lang="ar"></color-race>${script('lang/ar')}`),
    );
    await page.locator('[part=frame][lang=ar][dir=rtl]').waitFor();
  });

  for (const tag of TAGS) {
    it(`for a snippet of ${tag} speak every language with no other file`, async () => {
      const page = await pages.open();
      const games = LANGS.map((lang) => `<${tag} lang="${lang}"></${tag}>`);
      await page.goto(site.serve(script(`multilingual/${tag}.min`) + games.join('')));
      for (const lang of LANGS) await page.locator(`[part=frame][lang=${lang}]`).waitFor();
      const statuses = await page.locator('[part~=status]').allTextContents();
      assert.equal(new Set(statuses).size, LANGS.length);
      assert.deepEqual(site.asked, [tag]);
    });
  }
});

describe('a browser that is too old', () => {
  for (const [name, tag] of Object.entries({ loader: LOADER, script: script('sum-levels') })) {
    it(`gets the fallback from the ${name}, or a sentence where there is none`, async () => {
      const page = await pages.openApart();
      await page.addInitScript(() => delete Document.prototype.adoptedStyleSheets);
      await page.goto(
        site.serve(
          `${tag}<div data-game="sum-levels"><a>Link</a></div><sum-levels lang="fr"></sum-levels>`,
        ),
      );
      await page.getByText('Ce jeu demande un navigateur plus récent.').waitFor();
      assert.equal(await page.locator('div').innerHTML(), '<a>Link</a>');
      assert.equal(await page.evaluate(() => customElements.get('sum-levels')), undefined);
    });
  }
});
