import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { bestText, button, choose, downloadFrom, offered, preview } from '../support/site.js';
import { startSite, stateOf } from '../support/site.js';

const AWKWARD = `<img src=x onerror=alert(1)> "a" & ] سلام`;
const LESSON = {
  title: AWKWARD,
  seed: 'week 3',
  passMark: 70,
  steps: [
    { text: AWKWARD },
    { game: 'sum-levels', attributes: { rounds: '3' } },
    { text: 'Now this.', game: 'sudoku-board', attributes: { size: '4' }, weight: 2 },
  ],
};

describe('the lesson editor', () => {
  let site;
  before(async () => (site = await startSite()));
  after(() => site.stop());

  const gamesOf = async (lesson) => {
    await lesson.locator('section:visible').waitFor();
    const { steps } = await lesson.evaluate((lesson) => lesson.ready.then(() => lesson.state));
    return steps.map(({ game }) => game);
  };
  const GAMES = [null, 'sum-levels', 'sudoku-board'];
  const save = async (page) =>
    JSON.parse((await downloadFrom(button(page, 'Save as a file'))).bytes);
  const open = (page, text) =>
    page
      .getByLabel('Open a lesson file')
      .setInputFiles({ name: 'week.json', mimeType: 'text/plain', buffer: Buffer.from(text) });
  async function startWithLesson(t) {
    const page = await site.visit(t, `${site.hosted}#build?game=game-lesson`);
    await open(page, JSON.stringify(LESSON));
    await page.getByText('Opened week.json.').waitFor();
    return page;
  }

  it('adds, moves, copies and removes steps, and keeps them through a reload', async (t) => {
    const page = await site.visit(t, `${site.hosted}#build?game=sum-levels&rounds=3&theme=dark`);
    await choose(page, 'A lesson');
    await page.getByLabel('Title').fill(AWKWARD);
    await page.getByLabel('Pass mark').fill('70');
    await button(page, 'Sudoku').click();
    await page.getByLabel('Instructions for pupils').fill('Now this.');
    await page.locator('#step-size').selectOption('4');
    await page.getByLabel('Weight').fill('2');
    assert.equal((await stateOf(preview(page).locator('sudoku-board'))).givens.length, 16);

    await button(page, 'Just text').click();
    await page.keyboard.insertText(AWKWARD);
    await button(page, 'Move step 3 up').press('Enter');
    await page.keyboard.press('Enter');
    await button(page, 'Copy step 2').click();
    await button(page, 'Remove step 4').click();
    await page.keyboard.press('Enter');
    await button(page, 'Remove step 3').click();
    await page.locator('#field-seed').fill('week 3');
    await page.reload();
    assert.deepEqual(await gamesOf(preview(page)), GAMES);
    assert.deepEqual({ ...(await save(page)), id: 0 }, { ...LESSON, id: 0 });
  });

  it('gives each new lesson its own seed and storage key, which can be removed', async (t) => {
    const [one, other] = [
      await site.visit(t, `${site.hosted}#build`),
      await site.visit(t, `${site.hosted}#build`),
    ];
    for (const page of [one, other]) await choose(page, 'A lesson');
    await one.getByText('share a browser').waitFor();
    await choose(other, 'In a file');
    const file = await downloadFrom(button(other, 'Download the HTML file'));
    for (const name of ['seed', 'storage-key']) {
      const [field, others] = [one, other].map((page) => page.locator(`#field-${name}`));
      assert.notEqual(await field.inputValue(), await others.inputValue());
      assert.match(
        `${file.bytes}`,
        new RegExp(`<game-lesson[^>]* ${name}="${await others.inputValue()}"`),
      );
      await field.fill('');
      await one.reload();
      assert.equal(await field.inputValue(), '');
      await one.locator('details:has(#field-seed)').evaluate((section) => (section.open = true));
    }
  });

  it('names what is wrong with a file and keeps the lesson, and can go back from a good one', async (t) => {
    const page = await startWithLesson(t);
    await open(
      page,
      '{"steps": [{"text": "Hi"}, {"game": "sum-levels", "attributes": {"levels": 99}}]}',
    );
    await page
      .getByRole('alert')
      .getByText(/^week\.json: Step 2: levels="99"/)
      .waitFor();
    await open(page, '{"steps": [{"game": "snake-game"}]}');
    await button(page, 'Back to the lesson before').click();
    assert.deepEqual({ ...(await save(page)), id: 0 }, { ...LESSON, id: 0 });
  });

  it('makes and saves nothing from a bad step, and leads to its field', async (t) => {
    const page = await startWithLesson(t);
    await page.getByRole('button', { name: '2. Sum Levels' }).click();
    await page.getByLabel('Weight').fill('lots');
    await page.getByRole('button', { name: '3. Sudoku' }).click();
    await choose(page, 'Just a link');
    await button(page, 'Save as a file').click();
    await page.getByText('Correct the lesson first').waitFor();
    assert.deepEqual(await offered(page), []);
    await button(page, 'Show me').click();
    await page.locator('#step-weight:focus').fill('');
    await page.getByRole('heading', { name: 'A link to the game' }).waitFor();
  });

  it('takes one step for a double click on Remove, and puts back every one', async (t) => {
    const page = await startWithLesson(t);
    const names = () => page.locator('.lesson-steps .name').allInnerTexts();
    const before = await names();
    await button(page, 'Remove step 1').dblclick();
    assert.equal((await names()).length, 2);
    await button(page, 'Remove step 2').click();
    await button(page, 'Remove step 1').click();
    for (let i = 0; i < 3; i++) await button(page, 'Put it back').click();
    assert.deepEqual(await names(), before);
  });

  it('gives a step a minimum, and refuses it once the step has no score', async (t) => {
    const page = await site.visit(t, `${site.hosted}#build?game=game-lesson&where=link`);
    await button(page, 'Snake').click();
    const minimum = page.getByLabel('Minimum score');
    assert.ok(await minimum.isDisabled());
    await page.getByText('so it cannot have a minimum').waitFor();
    await page.getByLabel('Apples to win').fill('3');
    await minimum.fill('60');
    await page.locator('.preview [data-minimum="60"]').waitFor();
    assert.equal((await save(page)).steps[0].minimum, 60);
    await page.getByLabel('Apples to win').fill('');
    await page.locator('#step-minimum-problem').waitFor();
    assert.deepEqual(await offered(page), []);
    assert.ok(await minimum.isEnabled());
  });

  describe('with a lesson that a pupil has begun', () => {
    const WEEK = {
      id: 'week',
      title: 'Week 3',
      steps: [
        { game: 'sum-levels', attributes: { ask: 'result', questions: '7 x 8' } },
        { game: 'snake-game', attributes: { goal: '3' } },
      ],
    };

    /** Opens the builder's link as the pupil, and gives the lesson's score. */
    async function scoreAt(page, answer) {
      const pupil = await page.context().newPage();
      await button(page, 'Copy the link').click();
      await pupil.goto(await bestText(page));
      const score = await pupil.locator('game-lesson:defined').evaluate(async (lesson, value) => {
        await lesson.ready;
        const game = lesson.querySelector('sum-levels');
        if (value) for (const type of ['start', 'answer', 'next']) game.play({ type, value });
        await lesson.ready;
        return lesson.state.score;
      }, answer);
      await pupil.close();
      return score;
    }

    it('keeps the pupil’s work through a correction, and not in a new lesson', async (t) => {
      const page = await site.visit(t, `${site.hosted}#build?game=game-lesson&where=link`);
      await open(page, JSON.stringify(WEEK));
      assert.equal(await scoreAt(page, '56'), 0.5);

      // The teacher comes back with the file alone, as on another computer.
      await page.evaluate(() => localStorage.removeItem('game-widgets-site:lesson week'));
      await open(page, JSON.stringify(WEEK));
      await page.waitForFunction(() => localStorage.getItem('game-widgets-site:lesson week'));
      await page.getByLabel('Title').fill('Week three');
      await page.getByText('First say whether this is a correction').waitFor();
      assert.deepEqual(await offered(page), []);
      await page.getByRole('button', { name: 'Correct this lesson' }).click();
      assert.equal(await scoreAt(page), 0.5);

      await page.getByLabel('Title').fill('Week 4');
      await page.getByRole('button', { name: 'Make a new lesson from it' }).click();
      assert.equal(await scoreAt(page), 0);
      await page.getByRole('button', { name: /^Week three/ }).click();
      assert.equal(await scoreAt(page), 0.5);
    });

    it('keeps it beside a follow-up', async (t) => {
      const page = await site.visit(t, `${site.hosted}#build?game=game-lesson`);
      await open(page, JSON.stringify(WEEK));
      await page.getByText('Opened week.json.').waitFor();
      const followUp = { game: 'game-lesson', title: 'Again', steps: JSON.stringify(WEEK.steps) };
      await page.goto(`${site.hosted}#build?${new URLSearchParams(followUp)}&new`);
      await page.getByRole('button', { name: /^Week 3/ }).waitFor();
      assert.notEqual((await save(page)).id, WEEK.id);
      await page.getByRole('button', { name: /^Week 3/ }).click();
      assert.deepEqual(await save(page), WEEK);
    });
  });

  it('sends a lesson everywhere that a game goes, with its words as text', async (t) => {
    const page = await startWithLesson(t);
    const textFor = async (place) => choose(page, place).then(() => bestText(page));
    const [link, snippet, shortcode] = [
      await textFor('Just a link'),
      await textFor('My own site'),
      await textFor('WordPress'),
    ];
    assert.match(shortcode, /^\[game-widget lesson="[^"\]<]+" storage-key="[^"]+"\]$/);
    await choose(page, 'Moodle');
    const zip = unzipSync((await downloadFrom(button(page, 'Download the SCORM zip'))).bytes);
    assert.match(strFromU8(zip['index.html']), /<game-lesson[^>]* pass-mark="70"/);
    await choose(page, 'On paper');
    const sheets = await downloadFrom(button(page, 'Download to print later'));
    await choose(page, 'In a file');
    const file = await downloadFrom(button(page, 'Download the HTML file'));

    for (const go of [
      () => page.goto(link),
      () => site.paste(page, snippet),
      () => site.openOffline(page, file),
    ]) {
      await go();
      const lesson = page.locator('game-lesson');
      await lesson.getByRole('button').first().waitFor();
      assert.deepEqual(await gamesOf(lesson), GAMES);
      await lesson.locator('section').getByText(AWKWARD).waitFor();
    }
    await site.openOffline(page, sheets);
    assert.equal(await page.locator('.sheet .exercises').count(), 2);
    assert.equal(await page.locator('.sheet h1').first().textContent(), AWKWARD);
  });
});
