import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { after, before, describe, it } from 'node:test';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import writeWorkbook from 'write-excel-file/node';
import { createMatch } from '../../dist/engine.js';
import { writeLessonParameter } from '../../dist/runtime/lesson-link.js';
import { pack } from '../../dist/tools/pack.js';
import {
  assertAccessible,
  button,
  choose,
  downloadFrom,
  startSite,
  stateOf,
} from '../support/site.js';
import { loadScript } from '../support/pages.js';
import { CLASS_LIST, STUCK, weekOfFiles } from '../support/simulated-class.js';
import { playRounds } from '../support/sum-rounds.js';

const QUESTIONS = '1 2; 3 5 = 7 | 10 20; 30 50 = 70';
const LESSONS = JSON.parse(await readFile(new URL('../fixtures/lessons.json', import.meta.url)));
const BUILDER_FILE = new URL('../../dist/builder.html', import.meta.url).href;

function lineOf(name, outcomes = '+-') {
  const match = createMatch('sum-levels', { questions: QUESTIONS, seed: 'a' });
  playRounds(match, outcomes);
  return `game-widgets | ${name} | ${match.save()}`;
}

const pasteBox = (page) => page.getByLabel('What your pupils sent');
const pupils = (page) => page.getByRole('table', { name: 'Pupils', exact: true });
const rowsOf = (page) => pupils(page).locator('tbody tr').allInnerTexts();

const isRead = (page) => page.getByRole('heading', { name: 'Week 3' }).waitFor();

async function paste(page, ...lines) {
  await pasteBox(page).fill(lines.join('\n'));
  await pupils(page).waitFor();
}

const openFile = (page, name, content) =>
  page.getByLabel('Open files').setInputFiles({ name, mimeType: '', buffer: Buffer.from(content) });

describe('Class results', () => {
  let site;
  before(async () => (site = await startSite()));
  after(() => site.stop());

  const visit = (t, options) => site.visit(t, `${site.hosted}#results`, options);

  it('shows on the first screen of a class’s week who does not know 7 × 8', async (t) => {
    const page = await visit(t, { viewport: { width: 1366, height: 657 } });
    const files = weekOfFiles().map(([name, text]) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(text),
    }));
    await page.getByLabel('Open files').setInputFiles(files);
    await page.getByText(`27 pupils · ${files.length} results`).waitFor();
    const hardest = page.locator('.hardest .fact').first();
    assert.match(await hardest.locator('h3').innerText(), /7\s×\s8/);
    const { y, height } = await hardest.boundingBox();
    assert.ok(y + height < 657);
    // The game may not have reached this fact with a pupil who has many easier ones to learn.
    const notAsked = await hardest.locator('.help').innerText();
    assert.deepEqual(
      (await hardest.locator('li').allInnerTexts()).sort(),
      STUCK.filter((name) => !notAsked.includes(name)),
    );
    assert.equal((await rowsOf(page)).length, 27);
    assert.equal(await pupils(page).locator('thead th').count(), 1 + 5 + 1);

    await page.getByText('Paste your class list').click();
    await page.locator('.missing textarea').fill(CLASS_LIST.join('\n'));
    await page.locator('.missing dd').first().getByText('Quinn').waitFor();
    await page
      .locator('fact-map')
      .getByRole('button', { name: /7\s×\s8/ })
      .first()
      .click();
    await page
      .locator('fact-map')
      .getByRole('link', { name: /Make practice/ })
      .click();
    const { settings } = await stateOf(page.locator('.preview sum-levels'));
    assert.match(settings.questions, /7 × 8/);
  });

  it('draws a pupil’s program and fair race', async (t) => {
    for (const [tag, attributes, move, shown] of [
      ['snake-game', { program: '', levels: '6' }, { type: 'run', program: '7(F)' }, '7(F)'],
      ['color-race', { fair: '' }, { type: 'check' }, '66.7'],
    ]) {
      const page = await visit(t);
      const match = createMatch(tag, attributes);
      for (const each of [move, { type: 'finish' }]) match.play(each);
      await paste(page, `game-widgets | Ada | ${match.save()}`);
      await pupils(page).locator('tbody button').last().click();
      await page.getByRole('dialog').getByText(shown).first().waitFor();
    }
  });

  it('lists a class, sorts it, keeps it through a reload, and gives it as CSV', async (t) => {
    const page = await visit(t);
    const awkward = lineOf('=سارا "<b>"', '++');
    await paste(
      page,
      awkward,
      'Dear teacher,',
      lineOf('Ben'),
      lineOf('Cy'),
      lineOf('Di').slice(0, -4),
    );
    await page.reload();
    await pupils(page).waitFor();
    const rows = await rowsOf(page);
    assert.equal(rows.length, 4);
    assert.match(rows[0], /^=سارا "<b>"\s+100%\s+2 of 2 .*0:00/s);
    assert.match(rows[1], /^Ben\s+Same record as Cy\s+50%\s+1 of 2 rounds/s);
    assert.match(rows[3], /^Di\s+This saved game is damaged/);

    await button(page, 'Best').click();
    await page.locator('[aria-sort=ascending]').waitFor();
    assert.match((await rowsOf(page))[0], /^Ben/);
    const { bytes } = await downloadFrom(button(page, 'Download as CSV'));
    const csv = bytes.toString().split('\r\n');
    assert.match(csv[2], /^"Cy",.*,50,"Ben",.*"✓ [^"]+","✗ 10 \+ 30/);
    assert.match(csv[3], /^"'=سارا ""<b>""","Sum Levels",.*,100,"",/);
  });

  it('opens the builder on the questions most missed', async (t) => {
    const page = await visit(t);
    await paste(page, lineOf('Ben'));
    await page.getByRole('link', { name: 'Make a follow-up' }).click();
    const preview = page.locator('site-build sum-levels').first();
    await stateOf(preview);
    await preview.evaluate((game) => game.play({ type: 'start' }));
    const { target, settings } = await stateOf(preview);
    assert.deepEqual([target, settings.rounds], [70, 1]);
    await choose(page, 'On paper');
    await page.frameLocator('.sample iframe').locator('.sheet').first().waitFor();
  });

  it('steps through a game by keyboard, and leaves no dialog behind after Back', async (t) => {
    const page = await site.visit(t, site.hosted);
    await page.getByRole('link', { name: 'Class results' }).first().click();
    await paste(page, lineOf('Ben', '--'));
    const open = page.getByRole('button', { name: 'Step through' });
    await open.press('Enter');
    await page.locator('[type=range]:focus').waitFor();
    for (let i = 0; i < 4; i++) await page.keyboard.press('ArrowRight');
    await page.getByText('Move 4 of 16').waitFor();
    assert.equal((await stateOf(page.locator('.still > *'))).phase, 'wrong');
    await page.keyboard.press('Escape');
    await page.locator('td button:focus').waitFor();

    await open.click();
    await page.locator('dialog:modal').waitFor();
    await page.goBack();
    await page.locator('dialog:modal').waitFor({ state: 'detached' });
    await page.getByRole('link', { name: 'Class results' }).first().click();
    await pupils(page).waitFor();
  });

  it('reads a form’s zipped export and a lesson’s file, in the one-file builder from disk', async (t) => {
    const page = await site.visit(t, `${BUILDER_FILE}#results`);
    const [{ file, record }] = LESSONS;
    const csv = `"Timestamp","Username","Result"\n"2030/03/14","ada@example.org","game-widgets | Ada | ${record}"`;
    await openFile(page, 'Week 3.csv.zip', zipSync({ 'Week 3.csv': strToU8(csv) }));
    await page.getByText('Open that lesson’s file').waitFor();
    await openFile(page, 'week-3.json', JSON.stringify(file));
    await isRead(page);
    assert.match((await rowsOf(page))[0], /^Ada\s+Sent by ada@example.org\s+\d+%/);
    await button(page, 'Remove: Week 3.csv.zip').click();
    await pupils(page).waitFor({ state: 'detached' });
  });

  it('reads a workbook and a mail, and gives a workbook, in the one-file builder from disk', async (t) => {
    const page = await site.visit(t, `${BUILDER_FILE}#results`);
    // So long a sheet is unpacked by a worker, which a page from disk must be able to start.
    const notes = Array.from({ length: 9000 }, (_, i) => [`Note number ${i} of a long sheet`]);
    const sheets = [
      {
        data: [
          ['Name', 'Result'],
          ['Zoé', lineOf('Zoé')],
        ],
      },
      { data: notes },
    ];
    await openFile(page, 'form.xlsx', await writeWorkbook(sheets).toBuffer());
    await page.getByText('1 pupil · 1 result').waitFor();
    const mail = `From: ada@example.org\r\nContent-Type: text/html\r\n\r\n<p>${lineOf('Ada', '++')}</p>`;
    await openFile(page, 'ada.eml', mail);
    await page.getByText('2 pupils · 2 results').waitFor();
    const { name, bytes } = await downloadFrom(button(page, 'Download for Excel'));
    const [{ data }] = await readWorkbook(bytes);
    assert.equal(name, 'class-results.xlsx');
    assert.deepEqual(data.slice(1), [
      ['Ada', 100, 100],
      ['Zoé', 50, 50],
    ]);
  });

  it('takes a lesson from its SCORM zip, an older one too', async (t) => {
    const [{ file, record }] = LESSONS;
    const order = { tag: 'game-lesson', lesson: file, attributes: {}, format: 'scorm12' };
    const zip = await pack(order, loadScript);
    const files = unzipSync(zip);
    const older = strFromU8(files['index.html']).replace(/ data-lesson-file="[^"]*"/, '');
    const page = await visit(t);
    await paste(page, `Ada: ${record}`);
    const rows = [];
    for (const bytes of [zip, zipSync({ ...files, 'index.html': strToU8(older) })]) {
      await openFile(page, 'week-3.zip', bytes);
      await isRead(page);
      rows.push(await rowsOf(page));
      await button(page, 'Remove: Week 3').click();
      await page.getByText('Open that lesson’s file').waitFor();
    }
    assert.deepEqual(rows[1], rows[0]);
  });

  it('reads a long paste without showing it, and refuses one that is too long', async (t) => {
    const page = await visit(t);
    const pasteAfter = (padding, text) =>
      pasteBox(page).evaluate(
        (box, [padding, text]) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData('text/plain', 'Thanks\n'.repeat(padding) + text);
          return box.dispatchEvent(
            new ClipboardEvent('paste', { clipboardData, cancelable: true }),
          );
        },
        [padding, text],
      );
    assert.equal(await pasteAfter(100_000, lineOf('Ada')), false);
    await button(page, 'Remove: Pasted text').waitFor();
    assert.equal(await pasteAfter(720_000, lineOf('Ben')), false);
    await page.getByText('Paste up to 5,000,000 characters').waitFor();
    await page.getByText('1 pupil · 1 result').waitFor();
  });

  it('takes a lesson from its link, or from the builder', async (t) => {
    const [{ file, record }] = LESSONS;
    const query = new URLSearchParams({ lesson: writeLessonParameter(file) });
    const page = await visit(t);
    await paste(page, `${site.hosted}dist/standalone/player.html?${query}`, `Ada: ${record}`);
    await isRead(page);
    await paste(page, `Ben: ${record}`);
    await page.getByText('Open that lesson’s file').waitFor();
    await page.goto(
      `${site.hosted}#results?${new URLSearchParams({ lesson: JSON.stringify(file) })}`,
    );
    await isRead(page);
  });

  it('takes a lesson from this tab’s builder, its bookmark or its HTML file', async (t) => {
    const [{ file, record }] = LESSONS;
    const own = await site.visit(t, `${BUILDER_FILE}#results`);
    await paste(own, `Ada: ${record}`);
    await own.goto(`${BUILDER_FILE}#build?game=game-lesson&where=file`);
    await own.getByLabel('Open a lesson file').setInputFiles({
      name: 'week.json',
      mimeType: '',
      buffer: Buffer.from(JSON.stringify(file)),
    });
    const { name, bytes } = await downloadFrom(button(own, 'Download the HTML file'));
    const bookmark = own.url();
    await own.getByRole('link', { name: 'Class results' }).first().click();
    await isRead(own);
    await own.getByRole('link', { name: 'Make a follow-up' }).click();
    await own.locator('site-build .preview').waitFor();
    await own.getByRole('link', { name: 'Class results' }).first().click();
    await own.reload();
    await isRead(own);

    const page = await visit(t);
    await paste(page, `${bookmark}.`, `Ada: ${record}`);
    await isRead(page);
    await paste(page, bookmark.slice(0, -20), `Ada: ${record}`);
    await page.getByRole('alert').waitFor();
    await page.getByText('Open that lesson’s file').waitFor();
    await openFile(page, name, bytes);
    await isRead(page);
  });

  it('suggests a seed where pupils get different questions, as the builder does', async (t) => {
    const page = await visit(t);
    const advice = page.locator('p:visible', { hasText: 'Without a seed' });
    const lines = [...'ABCDEFGH'].map((name) => {
      const match = createMatch('sum-levels', { max: '99', rounds: '1' });
      playRounds(match, '-');
      return `game-widgets | ${name} | ${match.save()}`;
    });
    await paste(page, ...lines);
    await advice.waitFor();
    await paste(page, lineOf('Ada'), lineOf('Ben'));
    await advice.waitFor({ state: 'detached' });
    await page.goto(`${site.hosted}#build?game=sum-levels`);
    await advice.waitFor();
    await page.locator('#field-seed').fill('week 3');
    await advice.waitFor({ state: 'detached' });
  });

  it('says what is wrong with a paste or a file', async (t) => {
    const page = await visit(t);
    await pasteBox(page).fill('I did it, honestly.');
    await page.getByText('There is no result in this text.').waitFor();
    await pasteBox(page).fill('game-widgets | A '.repeat(1001));
    await page.getByText('Paste up to 1000 results').waitFor();
    for (const [name, content, message] of [
      ['class.xlsx', zipSync({ 'xl/workbook.xml': strToU8('<x/>') }), 'This file is damaged'],
      ['class.csv', Buffer.from(lineOf('Zoé'), 'latin1'), '“CSV UTF-8”'],
      ['empty.csv', 'Name,Answer\n', 'There is no result in this file'],
      ['bad.json', '{"steps":[{"game":"chess"}]}', 'Step 1: game="chess"'],
    ]) {
      await openFile(page, name, content);
      await page
        .getByRole('alert')
        .filter({ hasText: name })
        .filter({ hasText: message })
        .waitFor();
    }
  });

  for (const [colorScheme, width] of [
    ['light', 1280],
    ['dark', 320],
  ]) {
    it(`has no axe violation and no sideways scroll, ${colorScheme} at ${width} px`, async (t) => {
      const page = await visit(t, { colorScheme, viewport: { width, height: 800 } });
      await paste(page, lineOf('A'.repeat(80)), lineOf('Cy'), 'game-widgets | Di');
      await assertAccessible(page);
      await page.getByRole('button', { name: 'Step through' }).first().click();
      await assertAccessible(page);
    });
  }
});
