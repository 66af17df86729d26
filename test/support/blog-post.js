// One post with a game and a lesson in it, for every blog engine to build.
import assert from 'node:assert/strict';
import { addOneAndOne, ONE_AND_ONE, stateOf } from './pages.js';

/** All that Markdown, Liquid, Vue, JSX or a shortcode would take for more than text. */
const SEED = `"a" 'b' {{ c }} {% d %} <i>&amp; \\ 8% %41 +;# >}} بازی`;
const LINES = ['1. Is *2* _a_ [b](c) `d` $e$ @f -- "g"... :smile: www.example.org', SEED];

export const GAME = {
  tag: 'sum-levels',
  attributes: { ...ONE_AND_ONE, seed: SEED, without: 'help' },
};

export const LESSON = {
  tag: 'game-lesson',
  attributes: { theme: 'dark' },
  lesson: {
    id: 'week-3',
    passMark: 70,
    steps: [
      {
        text: LINES.join('\n'),
        game: 'sum-levels',
        attributes: ONE_AND_ONE,
        weight: 3,
        minimum: 50,
      },
      { game: 'sudoku-board', attributes: { size: '4' } },
    ],
  },
};

export const postOf = (write) =>
  `Before.\n\n${write(GAME)}\n\nBetween.\n\n${write(LESSON)}\n\nThe *end*.\n`;

export async function assertPostPlays(page) {
  const game = page.locator('sum-levels:not(game-lesson *)');
  await addOneAndOne(game);
  const { seed, without, result } = await game.evaluate(({ seed, without, result }) => ({
    seed,
    without,
    result,
  }));
  assert.deepEqual([seed, without, result.success], [SEED, 'help', true]);

  const lesson = page.locator('game-lesson');
  await lesson.scrollIntoViewIfNeeded();
  await addOneAndOne(lesson.locator('sum-levels'));
  const { steps, score } = await stateOf(lesson);
  assert.deepEqual([steps.map(({ game }) => game), score], [['sum-levels', 'sudoku-board'], 0.75]);
  const lines = await lesson.locator('section p[dir]').allTextContents();
  // Pandoc puts line ends round a paragraph's text.
  assert.deepEqual(
    lines.map((line) => line.trim()),
    LINES,
  );
  const written = await lesson.evaluate((it) => [
    it.passMark,
    it.theme,
    it.getAttribute('lesson-id'),
    it.querySelector('sum-levels').dataset.minimum,
  ]);
  assert.deepEqual(written, [70, 'dark', 'week-3', '50']);

  for (const words of ['Between.', 'The end.'])
    assert.ok(await page.getByText(words, { exact: true }).isVisible(), `“${words}” is hidden.`);
  assert.equal(await page.locator('a[href*="player.html"]:visible').count(), 0);
}
