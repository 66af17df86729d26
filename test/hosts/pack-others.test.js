// Someone else's game, made with the kit: examples/nim, bundled as its author would.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { buildLibrary } from '../../scripts/build/bundle.js';
import { stateOf, usePages } from '../support/pages.js';

const pages = usePages();
const folder = mkdtempSync(join(tmpdir(), 'game-widgets-'));
const LESSON = {
  steps: [{ game: 'nim-game', attributes: { heaps: '1 2' } }, { game: 'sum-levels' }],
};
let script;

before(async () => {
  // The example is a package of its own, and here has no installed copy of ours.
  const kit = { 'game-widgets/kit/rules': 'rules', 'game-widgets/kit': 'index' };
  const plugin = {
    name: 'kit',
    enforce: 'pre',
    resolveId: (id) => kit[id] && resolve(`src/kit/${kit[id]}.ts`),
  };
  const entry = { nim: 'examples/nim/nim-game.ts' };
  [{ code: script }] = await buildLibrary(entry, { format: 'iife', plugins: [plugin] });
  writeFileSync(join(folder, 'nim.js'), script);
  writeFileSync(join(folder, 'week.json'), JSON.stringify(LESSON));
});
after(() => rmSync(folder, { recursive: true }));

function pack(subject, format, ...more) {
  const args = ['pack', subject, '--game', 'nim.js', '--format', format, '--out', 'out', ...more];
  const command = resolve('dist/tools/command/main.js');
  const { stderr } = spawnSync(process.execPath, [command, ...args], {
    cwd: folder,
    encoding: 'utf8',
  });
  return stderr || readFileSync(join(folder, 'out'));
}

async function gamesOfLesson(page) {
  await page.locator('game-lesson nim-game [part~=board]').waitFor();
  return (await stateOf(page.locator('game-lesson'))).steps.map(({ game }) => game);
}

describe('someone else’s game', () => {
  it('is packed in a SCORM zip that lists its script, with its own settings', () => {
    const files = unzipSync(pack('nim-game', 'scorm12', '--heaps', '2 3', '--pass-mark', '50'));
    assert.deepEqual(Object.keys(files), [
      'imsmanifest.xml',
      'index.html',
      'game-1.js',
      'scorm.js',
    ]);
    assert.match(strFromU8(files['imsmanifest.xml']), /<title>Nim<\/title>[^]*game-1\.js/);
    assert.match(strFromU8(files['index.html']), /<nim-game heaps="2 3"/);
  });

  it('plays in a packed lesson, beside one of ours', async () => {
    const page = await pages.open();
    await page.goto(pages.serve('/alone/week.html', pack('week.json', 'html')));
    assert.deepEqual(await gamesOfLesson(page), ['nim-game', 'sum-levels']);
  });

  it('is refused for a wrong tag, a wrong value or a worksheet', () => {
    assert.match(pack('chess-game', 'html'), /nim\.js defines nim-game, and not chess-game/);
    assert.match(pack('nim-game', 'html', '--heaps', 'x'), /heaps="x" is not allowed/);
    assert.match(pack('nim-game', 'worksheet'), /has no worksheet/);
  });

  it('plays in a lesson’s placeholder, however late its script is', async () => {
    const page = await pages.open();
    await page.goto(
      pages.serve(
        '/late.html',
        `<!doctype html><script src="game-widgets.js"></script><div data-game="game-lesson">
          <div data-game="nim-game" data-heaps="1 2"></div><div data-game="sum-levels"></div></div>`,
      ),
    );
    assert.equal(await page.locator('game-lesson').count(), 0);
    await page.addScriptTag({ content: script });
    assert.deepEqual(await gamesOfLesson(page), ['nim-game', 'sum-levels']);
    assert.equal(await page.locator('nim-game').getAttribute('heaps'), '1 2');
  });
});
