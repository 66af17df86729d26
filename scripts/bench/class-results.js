// A year group's hand-ins, pasted into Class results in the one-file builder.
import { dealing } from '../../dist/kit/kernel/deal.js';
import { finish } from '../../dist/kit/kernel/work.js';
import { boardOf } from '../../dist/lesson/board.js';
import { planOf } from '../../dist/tools/check-lesson.js';
import { lessonHash } from '../../dist/lesson/plan.js';
import { NOT_BEGUN, tryOf, withMatch } from '../../dist/lesson/progress.js';
import { writeLessonRecord } from '../../dist/lesson/record.js';
import { playRounds } from '../../test/support/sum-rounds.js';
import { SCENES } from '../lib/scenes.js';
import { Page } from './page.js';
import { ms } from './table.js';

const PUPILS = 1000;
const TARGET_MS = 2000;
const BUILDER = new URL('../../dist/builder.html', import.meta.url);

/** What is round each line in a long paste. */
const CHATTER = '\nThank you, and see you in class on Monday.'.repeat(105);

const SUMS = { game: 'sum-levels', attributes: { rounds: '10', max: '20' } };
const SUDOKU = { game: 'sudoku-board' };
const LESSON = {
  seed: 'bench',
  steps: [SUMS, SUMS, SUMS, { ...SUDOKU, attributes: { size: '6' } }],
};

/** A finished game. Pupils share a deal, as with a seed, but no two have the same record. */
function play({ game, settings }, pupil) {
  const match = finish(dealing(game, settings, 1, 0));
  const outcomes = pupil.toString(2).padStart(10, '0').replaceAll('0', '+').replaceAll('1', '-');
  if (game.tag === SUMS.game) playRounds(match, outcomes);
  else SCENES[game.tag].finish(match);
  match.saved.timePlayed = 60_000 + pupil;
  return match;
}

const gameRecord = (step) => (pupil) => play(planOf({ steps: [step] }).games[0], pupil).save();

function lessonRecord(pupil) {
  const plan = planOf(LESSON);
  const steps = plan.games.map((step) => {
    const match = play(step, pupil);
    const deal = tryOf(step, match);
    const board = (cut) => boardOf(match, deal, cut);
    return { progress: withMatch(NOT_BEGUN, match, deal), play: { board, ledger: [] } };
  });
  return writeLessonRecord({ hash: lessonHash(plan), step: 0, steps }, 4096);
}

/** Runs in the page, and resolves once every row has been painted. */
async function paste([text, count]) {
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const tasks = [0];
  new PerformanceObserver((list) =>
    tasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: 'longtask' });
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  await painted();
  tasks.length = 1;

  const start = performance.now();
  const box = document.querySelector('#hand-ins');
  box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
  while (document.querySelectorAll('.pupils tbody tr').length < count) await painted();
  await painted();
  if (document.querySelector('.pupils .refused')) throw new Error('Not every result was read.');
  return { clock: performance.now() - start, longest: Math.max(...tasks) };
}

export const results = {
  title: 'Class results',
  heads: ['1,000 results of', 'Paste to table', 'Processor time', 'Longest task'],
  async *measure(browser) {
    for (const [name, recordOf, chatter = ''] of [
      ['Sum Levels, ten rounds', gameRecord(SUMS)],
      ['Sudoku, 9 × 9', gameRecord(SUDOKU)],
      ['A lesson of four games', lessonRecord],
      ['Sum Levels, in 5 MB of mail', gameRecord(SUMS), CHATTER],
    ]) {
      const lines = Array.from(
        { length: PUPILS },
        (_, i) => `game-widgets | Pupil ${i} | ${recordOf(i)}${chatter}`,
      );
      const { clock, cpu, longest } = await Page.median(browser, async (measured) => {
        const query = new URLSearchParams({ lesson: JSON.stringify(LESSON) });
        await measured.page.goto(`${BUILDER}#results?${query}`);
        await measured.page.locator('#hand-ins').waitFor();
        const before = await measured.busyTime();
        const times = await measured.evaluate(paste, [lines.join('\n'), PUPILS]);
        return { ...times, cpu: (await measured.busyTime()) - before };
      });
      yield {
        cells: [name, ms(clock), ms(cpu), longest ? ms(longest) : `under ${ms(50)}`],
        target: `under ${ms(TARGET_MS)}`,
        isMet: clock < TARGET_MS,
      };
    }
  },
};
