// A stranger's game: examples/nim, copied out of the checkout and given only our tarball.
import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { unzipSync } from 'fflate';
import { CHROME_FLAGS, findChrome } from '../../scripts/lib/browser.js';
import { activityIn, launch, openLms } from '../support/lms.js';
import { usePages } from '../support/pages.js';
import { pack, run, scratch } from './install.js';

const folder = join(scratch, 'nim');
const read = (path) => readFileSync(join(folder, path));

/** The runner would look for Chrome by itself, and cannot start it as root. */
const RUNNER_CONFIG = `import { chromeLauncher } from '@web/test-runner';
  const launchOptions = ${JSON.stringify({ executablePath: findChrome(), args: CHROME_FLAGS })};
  export default {
    browsers: [chromeLauncher({ launchOptions })],
    browserStartTimeout: 120000,
    testsStartTimeout: 120000,
    testFramework: { config: { timeout: 60000 } },
  };`;

/** With two equal heaps left for it, the computer has no good move. */
async function win(page) {
  for (const name of ['Take 2 from row 2', 'Take 1 from row 2'])
    await page.getByRole('button', { name }).click();
  await page.getByText('You took the last stone!').first().waitFor();
}

describe('Nim, in a package of its own', () => {
  const pages = usePages();
  const command = (line) => run(`npm exec --no -- game-widgets ${line}`, folder);

  before(() => {
    cpSync('examples/nim', folder, { recursive: true });
    run(`npm install --prefer-offline --no-audit --no-fund "${pack()}"`, folder);
    run('npm run zip', folder);
  });

  it('passes the conformance suite, with chance and without', () => {
    writeFileSync(join(folder, 'web-test-runner.config.js'), RUNNER_CONFIG);
    assert.match(run('npm test', folder), /30 passed, 0 failed/);
  });

  it('reports its score from a SCORM zip', async () => {
    command('pack nim-game --game dist/nim-game.js --heaps "1 3" --format scorm12 --out easy.zip');
    for (const [name, bytes] of Object.entries(unzipSync(read('easy.zip'))))
      pages.serve(`/nim/${name}`, bytes);
    const lms = await openLms(pages, 'scorm12');
    const frame = await launch(lms, '/nim/index.html');
    await activityIn(frame);
    await win(frame);
    await lms.waitForFunction(() => window.stored['cmi.core.score.raw'] === '100');
    assert.equal(await lms.evaluate(() => window.stored['cmi.core.lesson_status']), 'completed');
  });

  it('is graded by its weight in a lesson, packed as an HTML file', async () => {
    const steps = [
      { game: 'nim-game', attributes: { heaps: '1 3' }, weight: 3 },
      { game: 'nim-game', attributes: { heaps: '1 1' } },
    ];
    writeFileSync(join(folder, 'lesson.json'), JSON.stringify({ passMark: 80, steps }));
    command('pack lesson.json --game dist/nim-game.js --format html --out lesson.html');
    const page = await pages.open();
    await page.goto(pages.serve('/lesson.html', read('lesson.html')));
    await win(page);
    const lesson = page.locator('game-lesson');
    await lesson.evaluate((element) => element.goTo(1));
    await page.getByRole('button', { name: 'Take 1 from row 1' }).click();
    await page.waitForFunction(() => document.querySelector('game-lesson').result);
    assert.deepEqual(await lesson.evaluate(({ result }) => result), {
      success: false,
      score: 0.75,
    });
  });
});
