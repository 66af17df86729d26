// All that the page shows, as a CSV file or a workbook.
import Papa from 'papaparse';
import type { Localize } from '../../kit/kernel/localize.js';
import type { Text } from '../../kit/kernel/text.js';
import { missedIn, questionColumnsOf, spreadOf, type QuestionColumn } from './marking/analysis.js';
import { averageOf, type Assignment, type Entry, type Markbook } from './marking/markbook.js';
import type { Played } from './marking/marker.js';
import { factsOf } from './marking/needs.js';
import { texts } from './messages.js';
import { fetched } from './reading/contents.js';
import {
  factInWords,
  labelOf,
  nameOf,
  othersWith,
  refusalOf,
  settingsInWords,
  shownPercent,
} from './words.js';

type Cell = string | number | null;
type Table = Cell[][];

/** It makes Excel read the file as UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';
/** Spreadsheets run a cell of a CSV file that begins like this as a formula, even when it is quoted. */
const FORMULA = /^[\s\p{Cf}]*[=+\-@＝＋－＠]|^[\t\r\n]/u;
/** In characters. */
const COLUMN_WIDTH = 18;

/** Programs may read these by their places, which are as released. */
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

const percent = ({ score, passMark }: Pick<Played, 'score' | 'passMark'>) =>
  score === null ? null : shownPercent(score, passMark);

/** The mark comes first, so a spreadsheet takes no answer for a date, a number or a formula. */
const marked = (isRight: boolean, answer: string) => `${isRight ? '✓' : '✗'} ${answer}`.trim();

/** A table with no rows is left out. */
const headed = (headings: Text[], rows: Table, localize: Localize): Table =>
  rows.length ? [headings.map((heading) => localize.text(heading)), ...rows] : [];

function answerCell({ cells, prompt }: QuestionColumn, entry: Entry): Cell {
  const question = cells.get(entry)?.question;
  if (!question) return null;
  const own = question.prompt === prompt ? '' : ` (${question.prompt})`;
  return marked(question.isRight, question.answer) + own;
}

function entryCells(entry: Entry, localize: Localize): Cell[] {
  const { pupil, best, latest, tries } = entry;
  const { played } = best;
  return [
    ...[pupil.name, played.name, settingsInWords(played, localize)],
    ...[Math.floor(played.timePlayed / 1000), played.outcome, percent(played)],
    ...[othersWith(entry, localize), best.handIn.record],
    ...[percent(latest.played), tries.length, pupil.sender ?? ''],
  ];
}

/** A row for each pupil and assignment. Each assignment's questions have columns of their own. */
function resultsTable({ pupils, assignments }: Markbook, localize: Localize): Table {
  const isSeveral = assignments.length > 1;
  const questions = assignments.flatMap((assignment) =>
    questionColumnsOf(assignment.entries, localize).map((column) => ({ assignment, column })),
  );
  const headingOf = (assignment: Assignment, { number, prompt }: QuestionColumn) => {
    const question = localize.text(texts.questionNumbered, { number });
    const label = isSeveral ? `${labelOf(assignment, localize)} · ${question}` : question;
    return prompt ? localize.text(texts.setting, { label, value: prompt }) : label;
  };
  const headings = [
    ...HEADINGS.map((heading) => localize.text(heading)),
    ...(isSeveral ? [localize.text(texts.activity)] : []),
    ...questions.map(({ assignment, column }) => headingOf(assignment, column)),
  ];

  const rows = pupils.flatMap(({ name, sender = '', entries, refused }) => {
    const unread = (why: string, record = '') => [
      ...[name, '', '', null, why, null, '', record, null, null, sender],
      ...headings.slice(HEADINGS.length).map(() => null),
    ];
    if (!entries.size && !refused.length) return [unread(localize.text(texts.notHandedIn))];
    return [
      ...assignments
        .flatMap((assignment) => entries.get(assignment) ?? [])
        .map((entry) => [
          ...entryCells(entry, localize),
          ...(isSeveral ? [labelOf(entry.assignment, localize)] : []),
          ...questions.map(({ column }) => answerCell(column, entry)),
        ]),
      ...refused.map(({ problem, record }) => unread(refusalOf(problem, localize), record)),
    ];
  });
  return [headings, ...rows];
}

/** A row for each pupil, and a column for each assignment. */
const overviewTable = ({ pupils, assignments }: Markbook, localize: Localize): Table => [
  [
    localize.text(texts.name),
    ...assignments.map((assignment) => labelOf(assignment, localize)),
    localize.text(texts.average),
  ],
  ...pupils.map((pupil) => [
    nameOf(pupil, localize),
    ...assignments.map((assignment) => {
      const entry = pupil.entries.get(assignment);
      return entry ? percent(entry.best.played) : null;
    }),
    percent(averageOf(pupil)),
  ]),
];

/** The spread and the missed questions of each assignment, and then the facts that are not known. */
function findingsTable({ pupils, assignments }: Markbook, localize: Localize): Table {
  const tables = assignments.flatMap((assignment) => {
    const { entries } = assignment;
    const label = labelOf(assignment, localize);
    const bands = spreadOf(entries, localize)?.bands ?? [];
    const missed = missedIn(entries).map(({ asked: { question }, count, wrong, wrongAnswers }) => [
      ...[question.prompt, label, count, wrong, marked(true, question.expected)],
      ...wrongAnswers.flatMap(({ answer, count }) => [marked(false, answer), count]),
    ]);
    const { spread, game, pupils, mostMissed, wrong, rightAnswer, wrongAnswers } = texts;
    return [
      headed(
        [spread, game, pupils],
        bands.map((band) => [band.label, label, band.count]),
        localize,
      ),
      headed([mostMissed, game, pupils, wrong, rightAnswer, wrongAnswers], missed, localize),
    ];
  });
  const facts = factsOf(pupils)
    .filter(({ unknownTo }) => unknownTo.length)
    .map((fact) => [
      ...[factInWords(fact, localize), fact.askedCount, fact.unknownTo.length],
      ...fact.unknownTo.map(({ pupil }) => nameOf(pupil, localize)),
    ]);
  tables.push(headed([texts.facts, texts.pupils, texts.wrong, texts.name], facts, localize));
  return tables.flatMap((table) => (table.length ? [[], ...table] : []));
}

export const tableOf = (markbook: Markbook, localize: Localize): Table => [
  ...resultsTable(markbook, localize),
  ...findingsTable(markbook, localize),
];

export function writeCsv(table: Table): string {
  const quotes = (cell: Cell) => typeof cell === 'string';
  return `${BYTE_ORDER_MARK}${Papa.unparse(table, { quotes, escapeFormulae: FORMULA })}\r\n`;
}

/** Every text is a cell of the type for text, so none is run as a formula. Throws a `Problem`. */
export async function writeWorkbook(markbook: Markbook, localize: Localize): Promise<Blob> {
  const { default: writeSheets } = await fetched(import('write-excel-file/universal'));
  const sheetOf = (name: Text, table: Table) => ({
    sheet: localize.text(name),
    data: table.map((row, i) =>
      row.map((value) => {
        if (value === null || value === '') return null;
        const isHeading = !table[i - 1]?.length;
        const type = typeof value === 'string' ? String : Number;
        return { value, type, ...(isHeading && { fontWeight: 'bold' as const, wrap: true }) };
      }),
    ),
    columns: (table[0] ?? []).map(() => ({ width: COLUMN_WIDTH })),
    stickyColumnsCount: 1,
    rightToLeft: localize.direction === 'rtl',
  });
  return writeSheets([
    sheetOf(texts.pupils, overviewTable(markbook, localize)),
    sheetOf(texts['csv.results'], resultsTable(markbook, localize)),
    sheetOf(texts['csv.findings'], findingsTable(markbook, localize).slice(1)),
  ]).toBlob();
}
