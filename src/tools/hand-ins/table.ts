// A spreadsheet's export with a row of headings, such as that of Google Forms.
import { tidy, type HandIn } from '../../runtime/hand-in/line.js';
import { readFreeText } from './free-text.js';

const DELIMITERS = ['\t', ',', ';'];
/** A title or some notes may come before the headings. */
const MAX_TITLE_ROWS = 10;

const NAME = /\b(sur|vor|nach|familien)?name\b|\b(pré)?nom\b|nombre|apellido|نام|اسم/i;
const PUPIL = /student|pupil|élève|alumn|estudiante|schüler|دانش.?آموز|طالب/i;
/** A heading for one half of a name. */
const HALF_NAME =
  /first|last|given|family|sur|prénom|vorname|nachname|familie|apellido|خانوادگی|العائلة/i;
const ADDRESS =
  /e-?mail|user ?name|nutzername|utilisateur|usuario|courriel|correo|ایمیل|کاربری|البريد|المستخدم/i;
/** Somebody else's name, or the marks that a quiz adds beside each question. */
const NOT_THE_PUPILS = /class|klasse|teacher|parent|game|file|school|\[.*\]/i;

/** The rows by RFC 4180, or `undefined` if the quotation marks are not those of a table. */
function readRows(text: string, delimiter: string): string[][] | undefined {
  const cell = new RegExp(
    `(?:"([^"]*(?:""[^"]*)*)"|([^"\\r\\n${delimiter}][^\\r\\n${delimiter}]*)?)(${delimiter}|\\r\\n?|\\n|$)`,
    'y',
  );
  const rows: string[][] = [[]];
  for (let end = '\n'; end;) {
    const match = cell.exec(text);
    if (!match) return undefined;
    const [, quoted, bare = ''] = match;
    rows.at(-1)!.push(quoted?.replaceAll('""', '"') ?? bare);
    end = match[3]!;
    if (end && end !== delimiter) rows.push([]);
  }
  return rows.filter((row) => row.some((cell) => cell.trim()));
}

/** The columns that say who filled in a row. */
function identityColumns(headings: readonly string[], isFree: (column: number) => boolean) {
  const columnsWith = (pattern: RegExp) =>
    headings.flatMap((heading, column) =>
      pattern.test(heading) && !NOT_THE_PUPILS.test(heading) && isFree(column) ? [column] : [],
    );
  const addresses = columnsWith(ADDRESS);
  const names = [...new Set([...columnsWith(NAME), ...columnsWith(PUPIL)])].filter(
    (column) => !addresses.includes(column),
  );
  const isInHalves = names.slice(0, 2).some((column) => HALF_NAME.test(headings[column]!));
  return { names: names.slice(0, isInHalves ? 2 : 1), addresses: addresses.slice(0, 1) };
}

/** Every marker has a bar and every record an underscore, so most cells need no closer look. */
const handInsIn = (cell: string) => (/[|_]/.test(cell) ? readFreeText(cell) : []);

function readWith(text: string, delimiter: string): HandIn[] | undefined {
  const all = readRows(text, delimiter) ?? [];
  const hasName = (row: string[]) =>
    row.length > 1 &&
    row.some((cell) => [NAME, PUPIL, ADDRESS].some((heading) => heading.test(cell)));
  const hasHandIn = (row: string[]) => row.flatMap(handInsIn).some(({ record }) => record);
  const width = all.find(hasHandIn)?.length;
  const top = all
    .slice(0, MAX_TITLE_ROWS)
    .findIndex((row) => hasHandIn(row) || (row.length === width && hasName(row)));
  const headings = all[top];
  if (!headings || hasHandIn(headings)) return undefined;

  const rows = all.slice(top + 1);
  const found = rows.map((row) => row.map(handInsIn));
  const withRecords = found.filter((row) => row.some((cell) => cell.length));
  if (!withRecords.length || withRecords.some((row) => row.length !== width)) return undefined;

  const isFree = (column: number) => !withRecords.some((row) => row[column]!.length);
  const { names, addresses } = identityColumns(headings, isFree);
  if (!names.length && !addresses.length) return undefined;
  return rows.flatMap((row, i): HandIn[] => {
    // Our own CSV puts an apostrophe before what would otherwise run as a formula.
    const read = (columns: number[]) =>
      tidy(columns.map((column) => row[column]?.replace(/^'(?=[=+@-])/, '')).join(' '));
    const [own, address] = [read(names), read(addresses)];
    const handIns = found[i]!.flatMap((cell, column) =>
      cell.map(({ name, record }) => ({ record, name: row[column]!.includes('|') ? name : '' })),
    );
    // A pupil who sent the form with no result in it must not vanish from the list.
    if (!handIns.length && row.length === headings.length && (own || address))
      handIns.push({ name: '', record: '' });
    return handIns.map(({ name: typed, record }) => {
      const name = typed || own || address;
      const sender = address || own;
      return sender && sender !== name ? { name, record, sender } : { name, record };
    });
  });
}

/** The hand-ins in a table whose headings say where the pupils' names are; else `undefined`. */
export function readTable(source: string): HandIn[] | undefined {
  const text = source.replace(/^\ufeff?(sep=.\r?\n)?/, '');
  for (const delimiter of DELIMITERS) {
    const handIns =
      text.split('\n', MAX_TITLE_ROWS).join('').includes(delimiter) && readWith(text, delimiter);
    if (handIns) return handIns;
  }
  return undefined;
}
