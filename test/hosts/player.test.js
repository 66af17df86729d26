import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { describe, it } from 'node:test';
import { loadMatch } from '../../dist/engine.js';
import { pack } from '../../dist/tools/pack.js';
import { parseHandIns } from '../../dist/tools/hand-ins/read.js';
import { player as arabic } from '../../dist/locales/ar/runtime.js';
import { SCENES } from '../../scripts/lib/scenes.js';
import {
  addOneAndOne,
  AWKWARD,
  call,
  gameIn,
  loadScript,
  ONE_AND_ONE,
  play,
  STANDALONE,
  stateOf,
  usePages,
} from '../support/pages.js';

const pages = usePages();
const SUMS = { game: 'sum-levels', ...ONE_AND_ONE };
const query = (parameters) => `player.html?${new URLSearchParams(parameters)}`;

/** The player under a strict policy, in a frame of another origin. `window.heard` has its messages. */
async function framed(parameters, { attributes = 'width="352"' } = {}) {
  const page = await pages.open();
  const src = pages.url(`/strict/${query(parameters)}`, 'localhost');
  const host = `<!doctype html>
    <script>heard = []; onmessage = ({ data }) => heard.push(data)</script>
    <iframe ${attributes} height="666" src="${src}"></iframe>`;
  await page.goto(pages.serve('/host.html', host));
  return { page, frame: page.frames()[1] };
}

const heard = async (page, test) =>
  (await page.waitForFunction(`heard.findLast(${test})`)).jsonValue();
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

async function violationsIn(page) {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core/axe.min.js') });
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations.map(({ id }) => id);
}

describe('the player page', () => {
  it('takes a game’s own attributes from its URL as text, and nothing else', async () => {
    const strays = {
      onclick: 'alert(1)',
      style: 'display:none',
      hidden: '',
      difficulty: 'x',
      disabled: '',
    };
    const given = { Game: 'Snake-Game', COLS: '9', stepwise: '', seed: AWKWARD, theme: 'dark' };
    const { frame } = await framed({ ...given, ...strays, lang: 'fa-IR' });
    const game = await gameIn(frame);
    const names = await game.evaluate((element) => element.getAttributeNames());
    assert.deepEqual(names.sort(), ['cols', 'seed', 'stepwise', 'theme']);
    const { cols, stepwise, seed } = (await stateOf(game)).settings;
    assert.deepEqual([cols, stepwise, seed], [9, true, AWKWARD]);
    const look = ({ lang, dir, style }) => [lang, dir, style.colorScheme];
    assert.deepEqual(await frame.locator('html').evaluate(look), ['fa', 'rtl', 'dark']);
    assert.match(await frame.title(), /^[\p{Script=Arabic} ]+$/u);
  });

  it('plays from a file, and loads only the script of its game', async () => {
    const page = await pages.open();
    const files = [];
    page.on('request', (request) => files.push(new URL(request.url()).pathname.split('/').at(-1)));
    await page.goto(new URL(query(SUMS), STANDALONE).href);
    await addOneAndOne(await gameIn(page));
    await page.getByRole('status').getByText('You won!').waitFor();
    assert.deepEqual(files, ['player.html', 'player.js', 'sum-levels.js']);
  });

  const wrong = [
    [{}, /^This address names no game\. Add \?game= and one of avoid-primes, color-race/],
    [{ game: '../<i>' }, /^game="\.\.\/<i>" is not allowed\. Use one of avoid-primes/],
    [{ game: 'chess', lang: 'fr' }, /^game="chess" n’est pas valide/],
    [{ game: 'snake-game', ending: 'bow' }, /^ending="bow" is not allowed/],
    [{ game: 'snake-game', players: 'two' }, /^players="two" is not allowed/],
    [{ lesson: 'q1YqLkktKFa' }, /damaged or cut short|not JSON/],
    [{ lesson: '{"steps":[{"game":"x-y"}]}' }, /^game="x-y" is not allowed/],
    [{ game: 'snake-game', cols: '<b>' }, /^cols="<b>" is not allowed.* 2 to 64/],
  ];
  for (const [parameters, expected] of wrong) {
    it(`explains ${JSON.stringify(parameters)} to the reader and to its parent`, async () => {
      const { page, frame } = await framed(parameters);
      assert.match((await frame.getByRole('alert').textContent()).trim(), expected);
      assert.match(
        (await heard(page, ({ type }) => type === 'game-error')).detail.message,
        expected,
      );
    });
  }

  it('fetches its own language, and takes a page’s rewording', async () => {
    const { frame } = await framed({ ...SUMS, lang: 'ar' });
    await addOneAndOne(await gameIn(frame));
    await frame.getByLabel(arabic.yourName).waitFor();
    assert.equal(await frame.locator('html').getAttribute('dir'), 'rtl');
    await frame.evaluate(() => window.GameWidgets.addMessages('sum-levels', 'ar', { copy: 'X' }));
    await frame.getByRole('button', { name: 'X' }).waitFor();
  });

  it('follows the language and theme of a page of its own site', async () => {
    const page = await pages.open();
    const host = `<html lang="es" style="color-scheme: dark"><iframe src="${query(SUMS)}">`;
    await page.goto(pages.serve('/spanish.html', host));
    const game = await gameIn(page.frames()[1]);
    const look = (element) => [
      element.closest('[lang]').lang,
      getComputedStyle(element).colorScheme,
    ];
    assert.deepEqual(await game.evaluate(look), ['es', 'dark']);
  });

  it('fits a low frame, and still asks for its natural height', async () => {
    const { page, frame } = await framed(SUMS, { attributes: 'width="714" height="350"' });
    const game = await gameIn(frame);
    const { height } = await heard(page, ({ subject }) => subject === 'lti.frameResize');
    assert.ok((await game.boundingBox()).height <= 350 && height > 450);
    await page.locator('iframe').evaluate((iframe, height) => (iframe.height = height), height);
    await frame.waitForFunction(
      (height) => Math.ceil(document.documentElement.getBoundingClientRect().height) === height,
      height,
    );
  });

  it('greets an H5P resizer that loads late, and no more once it has answered', async () => {
    const page = await pages.openApart();
    await page.clock.install();
    await page.goto(pages.serve('/late.html', `<iframe src="${query(SUMS)}"></iframe>`));
    await gameIn(page.frames()[1]);
    await page.evaluate(() => {
      window.heard = [];
      window.onmessage = ({ source, data }) => {
        window.heard.push(data);
        if (data.action === 'hello') source.postMessage(data, '*');
      };
    });
    await page.clock.runFor(5000);
    await heard(page, ({ action }) => action === 'resize');
    await page.evaluate(() => {
      window.heard = [];
      window.frames[0].postMessage({ context: 'h5p', action: 'ready' }, '*');
    });
    await heard(page, ({ action }) => action === 'resize');
    assert.ok(await page.evaluate(() => window.heard.every(({ action }) => action !== 'hello')));
  });

  for (const [ending, offers] of [
    ['hand-in', [1, 0]],
    ['share', [0, 1]],
    ['none', [0, 0]],
  ]) {
    it(`ends a dated game with ${ending} alone`, async () => {
      const { frame } = await framed({ ...SUMS, date: '2020-01-01', ending });
      const game = await gameIn(frame);
      await addOneAndOne(game);
      await game.evaluate((element) => element.ready);
      const count = (name) => frame.getByRole('button', { name, exact: true }).count();
      assert.deepEqual([await count('Copy result'), await count('Share')], offers);
    });
  }

  it('plays a game whose script its host has added', async () => {
    const page = await pages.open();
    const own = `customElements.define('own-sums', class extends customElements.get('sum-levels') {})`;
    const scripts = `<script src="sum-levels.js"></script><script type="module">${own}</script>`;
    pages.serve('/own/player.html', (await loadScript('player.html')) + scripts);
    await page.goto(pages.url(`/own/${query({ ...SUMS, game: 'own-sums' })}`));
    await addOneAndOne(page.locator('own-sums'));
    await page.getByRole('button', { name: 'Copy result' }).waitFor();
  });

  it('says which script is missing', async () => {
    const page = await pages.open();
    pages.serve('/partial/color-race.js', null);
    await page.goto(pages.url(`/partial/${query({ game: 'color-race' })}`));
    assert.match(await page.getByRole('alert').textContent(), /color-race\.js did not arrive/);
    assert.match(pages.errors.splice(0).join(), /404/);
  });

  it('passes every event to its parent, from a sandbox', async () => {
    const sandbox = { attributes: 'width="352" sandbox="allow-scripts"' };
    const { page, frame } = await framed({ ...SUMS, 'storage-key': 'blocked' }, sandbox);
    await addOneAndOne(await gameIn(frame));
    const end = await heard(page, ({ type }) => type === 'game-end');
    assert.equal(end.source, 'game-widgets');
    assert.deepEqual(loadMatch(end.detail.record).result, end.detail.result);
    const types = (await page.evaluate(() => window.heard)).flatMap(({ type }) => type ?? []);
    assert.deepEqual(
      types.filter((type) => type !== 'game-resize'),
      ['game-deal', 'game-start', ...Array(4).fill('game-move'), 'sum-check', 'game-end'],
    );
  });

  it('reports its height to Canvas, H5P and any parent, once it has one', async () => {
    const { page, frame } = await framed(SUMS, { attributes: 'width="352" hidden' });
    await gameIn(frame);
    const reports = (from = 0) =>
      page.evaluate(
        (from) => window.heard.slice(from).filter(({ type }) => type !== 'game-deal'),
        from,
      );
    assert.deepEqual(await reports(), []);

    for (const width of [352, 714]) {
      await page.locator('iframe').evaluate((iframe, width) => {
        window.heard.length = 0;
        Object.assign(iframe, { width, hidden: false });
      }, width);
      await heard(page, ({ action }) => action === 'resize');
      const height = Math.ceil((await frame.locator('main').boundingBox()).height);
      assert.deepEqual(await reports(-4), [
        { source: 'game-widgets', type: 'game-resize', detail: { game: 'sum-levels', height } },
        { subject: 'lti.frameResize', height },
        { context: 'h5p', action: 'hello' },
        { context: 'h5p', action: 'resize', scrollHeight: height },
      ]);
    }

    await page.evaluate(() => {
      window.heard.length = 0;
      window.frames[0].postMessage({ context: 'h5p', action: 'ready' }, '*');
    });
    await heard(page, ({ action }) => action === 'resize');
  });

  for (const [tag, scene] of Object.entries(SCENES)) {
    it(`fits ${tag} in Moodle’s frames from start to hand-in, and after`, async () => {
      const { page, frame } = await framed({ game: tag, lang: 'fr', ...scene.attributes });
      const game = await gameIn(frame);
      const size = ({ scrollWidth, scrollHeight }) => [scrollWidth, scrollHeight];
      for (const act of [
        () => {},
        scene.play,
        scene.finish,
        (game) => (game.newGame(), game.ready),
      ]) {
        await game.evaluate(act);
        for (const width of [352, 714]) {
          await page.locator('iframe').evaluate((iframe, width) => (iframe.width = width), width);
          await frame.waitForFunction((width) => innerWidth === width, width);
          assert.deepEqual(await frame.locator('html').evaluate(size), [width, 666]);
          if (act !== scene.finish) continue;
          const outer = await game.boundingBox();
          const inner = await frame.locator('.hand-in').boundingBox();
          assert.ok(inner.y + inner.height <= outer.y + outer.height, 'The form is cut off.');
        }
      }
    });
  }
});

describe('handing in from the player page', () => {
  it('copies the name with the record, even from a sandbox', async () => {
    const { page, frame } = await framed(SUMS, {
      attributes: 'width="352" sandbox="allow-scripts"',
    });
    const game = await gameIn(frame);
    assert.equal(await frame.locator('.hand-in').count(), 0);
    await addOneAndOne(game);
    await frame.getByRole('button', { name: 'Copy result' }).click();
    await frame.getByText('Type your name first.').waitFor();
    await page.keyboard.insertText(AWKWARD);
    await page.keyboard.press('Enter');
    await frame.getByText('Copied.').waitFor();
    const record = await game.evaluate((element) => element.save());
    assert.deepEqual(parseHandIns(await clipboard(page)), [{ name: AWKWARD, record }]);

    await call(game, 'newGame');
    assert.equal(await frame.locator('.hand-in').count(), 0);
  });

  it('saves a small file with the name, the date and the teacher’s title', async () => {
    const page = await pages.openApart();
    await page.clock.setFixedTime(new Date(2026, 11, 24, 12));
    await page.goto(pages.url(`/${query({ ...SUMS, title: 'Week 3: <sums>' })}`));
    const game = await gameIn(page);
    await addOneAndOne(game);
    await page.getByLabel('Your name').fill('Zoé / 4B');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Save my result' }).click(),
    ]);
    assert.equal(download.suggestedFilename(), 'Zoé-4B_2026-12-24_Week-3-sums.txt');
    const record = await game.evaluate((element) => element.save());
    assert.deepEqual(parseHandIns(await readFile(await download.path(), 'utf8')), [
      { name: 'Zoé / 4B', record, date: '2026-12-24', title: 'Week 3: <sums>' },
    ]);
  });

  it('keeps a result that was not copied before the next game', async () => {
    const { page, frame } = await framed(SUMS);
    const game = await gameIn(frame);
    await addOneAndOne(game);
    const record = await game.evaluate((element) => element.save());
    await call(game, 'newGame');
    await frame.getByText('Your last result').waitFor();
    await frame.getByLabel('Your name').fill('A');
    await frame.getByRole('button', { name: 'Copy result' }).click();
    await frame.getByText('Copied.').waitFor();
    assert.deepEqual(parseHandIns(await clipboard(page)), [{ name: 'A', record }]);
  });

  it('takes back “Copied” when the name is changed', async () => {
    const { page, frame } = await framed(SUMS);
    await addOneAndOne(await gameIn(frame));
    await frame.getByLabel('Your name').fill('Sar');
    await page.keyboard.press('Enter');
    await frame.getByText('Copied.').waitFor();
    await page.keyboard.press('a');
    await frame.getByText('To hand this in').waitFor();
  });

  it('shows the line, selected, where copying is refused', async () => {
    const { frame } = await framed(SUMS);
    await addOneAndOne(await gameIn(frame));
    await frame.evaluate(() => {
      document.execCommand = () => false;
      navigator.clipboard.writeText = () => Promise.reject(new Error('Refused.'));
    });
    await frame.getByLabel('Your name').fill('Sara');
    await frame.getByRole('button', { name: 'Copy result' }).click();
    const selected = await frame
      .getByLabel('Copy this for your teacher')
      .evaluate(({ value, selectionStart, selectionEnd }) =>
        value.slice(selectionStart, selectionEnd),
      );
    assert.equal(loadMatch(parseHandIns(selected)[0].record).result.score, 1);
  });

  it('offers classic Snake’s best steered run under the game', async () => {
    const snake = { game: 'snake-game', snake: '0,0', apple: '1,0', walls: 'solid', stepwise: '' };
    const { page, frame } = await framed({ ...snake, rows: '30' });
    const game = await gameIn(frame);
    await play(
      game,
      ...['east', 'north', 'north'].map((direction) => ({ type: 'turn', direction })),
    );
    await frame.getByText('Best run: 1 apple').waitFor();
    assert.equal(await frame.evaluate(() => document.documentElement.scrollHeight), 666);
    await frame.getByLabel('Your name').pressSequentially('wasd');
    await page.keyboard.press('Enter');
    await frame.getByText('Copied.').waitFor();
    const [{ name, record }] = parseHandIns(await clipboard(page));
    assert.deepEqual([name, loadMatch(record).result.eaten], ['wasd', 1]);
  });

  it('is there for a stored game that was finished, with no axe violation', async () => {
    const page = await pages.openApart({ colorScheme: 'dark' });
    await page.goto(pages.url(`/${query({ ...SUMS, 'storage-key': 'homework', lang: 'fa' })}`));
    await addOneAndOne(await gameIn(page));
    await page.reload();
    await page.getByLabel('نام شما').waitFor();
    assert.deepEqual(await violationsIn(page), []);
  });
});

describe('a computer that pupils share', () => {
  const game = { tag: 'sum-levels', attributes: { ...ONE_AND_ONE, seed: 'a' } };
  const steps = [{ game: game.tag, attributes: ONE_AND_ONE }];
  const lesson = { tag: 'game-lesson', attributes: {}, lesson: { id: 'week', seed: 'a', steps } };
  const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
  const pick = (index) => [0, 1].map((level) => ({ type: 'pick', level, index }));
  const miss = [{ type: 'start' }, ...pick(1), { type: 'check' }];
  const mend = [{ type: 'oops' }, ...pick(0), { type: 'check' }];
  const phaseIn = async (page) => (await stateOf(await gameIn(page))).phase;
  const storedIn = (page) => page.evaluate(() => Object.keys(localStorage));
  const pressAndReload = (page, name) =>
    Promise.all([page.waitForEvent('load'), press(page, name)]);

  async function openPacked(order) {
    const page = await pages.openApart();
    await page.goto(
      pages.serve('/packed.html', await pack({ ...order, format: 'html' }, loadScript)),
    );
    return page;
  }

  async function begin(page, name) {
    await page.getByLabel('Your name').fill(name);
    await page.keyboard.press('Enter');
  }

  for (const order of [game, lesson]) {
    it(`gives ${order.tag} no fresh first try at a reload, but one to the next child`, async () => {
      const page = await openPacked(order);
      await play(await gameIn(page), ...miss);
      await page.reload();
      await play(await gameIn(page), ...mend);
      assert.equal(await page.locator(order.tag).evaluate(({ result }) => result.score), 0);
      assert.deepEqual(await storedIn(page), []);

      await press(page, 'Someone else is playing');
      await pressAndReload(page, 'Clear it');
      assert.equal(await phaseIn(page), 'idle');
      assert.equal(await page.locator('.hand-in').count(), 0);
      await play(await gameIn(page), { type: 'start' }, ...mend.slice(1));
      assert.equal(await page.locator(order.tag).evaluate(({ result }) => result.score), 1);
    });

    it(`keeps ${order.tag} apart for each name, and removes a name with its progress`, async () => {
      const page = await openPacked({ ...order, players: 'ask' });
      await begin(page, 'Al');
      await play(await gameIn(page), ...miss);
      await pressAndReload(page, 'Someone else is playing');
      await begin(page, 'Al / B');
      assert.equal(await phaseIn(page), 'idle');
      await play(await gameIn(page), { type: 'start' }, ...mend.slice(1));
      assert.equal(await page.getByLabel('Your name').inputValue(), 'Al / B');
      await page.reload();
      await begin(page, ' al');
      assert.equal(await phaseIn(page), 'wrong');
      assert.equal(await page.locator('.hand-in:visible').count(), 0);

      await page.reload();
      for (const name of ['Remove a name', 'Al', 'Remove', 'Al / B']) await press(page, name);
      assert.equal(await phaseIn(page), 'right');
      await page.reload();
      for (const name of ['Remove a name', 'Al / B', 'Remove']) await press(page, name);
      assert.deepEqual(await storedIn(page), []);
    });
  }

  it('asks who is playing on the player page too, with no axe violation', async () => {
    const page = await pages.openApart({ colorScheme: 'dark' });
    await page.goto(pages.url(`/${query({ ...SUMS, players: 'ask', 'storage-key': 'week' })}`));
    await begin(page, 'Ada');
    assert.equal(await (await gameIn(page)).getAttribute('storage-key'), '@Ada/week');
    await page.reload();
    await page.getByRole('button', { name: 'Ada' }).waitFor();
    assert.deepEqual(await violationsIn(page), []);
  });
});
