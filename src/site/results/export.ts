// All that the page shows, as the cells of one spreadsheet.
import type { Localize } from '../../kit/kernel/localize.js';
import type { Text } from '../../kit/kernel/text.js';
import { byActivity, columnsOf, missedIn, spreadOf, type Column } from './analysis.js';
import type { Cell } from './csv.js';
import { texts } from './messages.js';
import { isRead, othersWith, refusalOf, type PupilRow, type Row } from './rows.js';

/** Programs may read the first eight by their places, which are as released. */
const HEADINGS = [
  texts.name,
  texts.game,
  texts.settings,
  texts['csv.seconds'],
  texts.result,
  texts['csv.score'],
  texts['csv.sameAs'],
  texts['csv.record'],
  texts['csv.latest'],
  texts.tries,
  texts['csv.sender'],
];

const percent = (score: number | null) => (score === null ? null : Math.round(100 * score));

/** The mark comes first, so a spreadsheet takes no answer for a date, a number or a formula. */
const marked = (isRight: boolean, answer: string) => `${isRight ? '✓' : '✗'} ${answer}`.trim();

function answerCell({ cells, prompt }: Column, row: PupilRow): Cell {
  const question = cells.get(row)?.question;
  if (!question) return null;
  const own = question.prompt === prompt ? '' : ` (${question.prompt})`;
  return marked(question.isRight, question.answer) + own;
}

function pupilCells(row: Row, columns: Column[], localize: Localize): Cell[] {
  const { name, sender = '' } = row;
  if (!isRead(row)) {
    const cells = [name, '', '', null, refusalOf(row, localize), null, '', row.record];
    return [...cells, null, null, sender, ...columns.map(() => null)];
  }
  const { title, settings, timePlayed, outcome, score } = row.best.played;
  return [
    ...[name, title, settings, Math.floor(timePlayed / 1000), outcome, percent(score)],
    ...[othersWith(row, localize), row.best.record],
    ...[percent(row.latest.played.score), row.tries.length, sender],
    ...columns.map((column) => answerCell(column, row)),
  ];
}

function activityCells(rows: PupilRow[], localize: Localize): Cell[][] {
  const words = (...headings: Text[]) => headings.map((heading) => localize.text(heading));
  const { title } = rows[0]!.best.played;
  const bands = spreadOf(rows, localize)?.bands ?? [];
  const missed = missedIn(rows).map(({ asked: { question }, count, wrong, wrongAnswers }) => [
    ...[question.prompt, title, count, wrong, marked(true, question.expected)],
    ...wrongAnswers.flatMap(({ answer, count }) => [marked(false, answer), count]),
  ]);
  const section = (headings: Cell[], body: Cell[][]) =>
    body.length ? [[], headings, ...body] : [];
  return [
    ...section(
      words(texts.spread, texts.game, texts.pupils),
      bands.map(({ label, count }) => [label, title, count]),
    ),
    ...section(
      words(
        texts.mostMissed,
        texts.game,
        texts.pupils,
        texts.wrong,
        texts.rightAnswer,
        texts.wrongAnswers,
      ),
      missed,
    ),
  ];
}

/** The pupils, and under them the spread and the missed questions of each game or lesson. */
export function tableOf(rows: readonly Row[], localize: Localize): Cell[][] {
  const read = rows.filter(isRead);
  const columns = columnsOf(read, localize);
  const headingOf = ({ number, prompt }: Column) => {
    const label = localize.text(texts.questionNumbered, { number });
    return prompt ? localize.text(texts.setting, { label, value: prompt }) : label;
  };
  return [
    [...HEADINGS.map((heading) => localize.text(heading)), ...columns.map(headingOf)],
    ...rows.map((row) => pupilCells(row, columns, localize)),
    ...byActivity(read).flatMap((own) => activityCells(own, localize)),
  ];
}
