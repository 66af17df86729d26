// A spreadsheet with a row of headings, such as the export of a form.
import type { Work } from '../../kit/kernel/work.js';
import { foldName, tidy, type HandIn } from '../../runtime/hand-in/line.js';
import { readFreeText } from './free-text.js';
import { datesOf } from './timestamps.js';

/** A title or some notes may come before the headings. */
export const MAX_TITLE_ROWS = 10;

const NAME = /\b(sur|vor|nach|familien)?name\b|\b(pré)?nom\b|nombre|apellido|نام|اسم/i;
const PUPIL = /student|pupil|élève|alumn|estudiante|schüler|دانش.?آموز|طالب/i;
/** A heading for one half of a name. */
const HALF_NAME =
  /first|last|given|family|sur|prénom|vorname|nachname|familie|apellido|خانوادگی|العائلة/i;
const ADDRESS =
  /e-?mail|user[ _-]?name|nutzername|utilisateur|usuario|courriel|correo|ایمیل|کاربری|البريد|المستخدم/i;
const GROWN_UP =
  /teacher|tutor|parent|guardian|lehr|eltern|profes|enseignant|maître|maestr|docente|padre|madre|معل.?م|آموزگار|مدر.?س|پدر|مادر|ولي/i;
/** The name of something else, or the marks that a quiz adds beside each question. */
const NOT_A_PERSON =
  /class|clase|klasse|group|grup|course|game|file|school|schule|école|escuela|colegio|کلاس|الصف|\[.*\]/i;
/** What an open form writes where it has no address. */
const NOBODY = /^an[oó]n[iy]m(ous|e|o)?$/i;

type Row = readonly string[];
/** Reads one thing about a row's pupil, from one column or from the two halves of a name. */
type Detail = (row: Row) => string;

/** `First_Name` and `FIRST  NAME` say what `First name` does. */
const inWords = (heading: string) => tidy(heading.normalize().replaceAll('_', ' '));

export const mayBeHeadings = (row: Row): boolean =>
  row.filter((cell) => cell.trim()).length > 1 &&
  row.some((cell) => [NAME, PUPIL, ADDRESS].some((heading) => heading.test(inWords(cell))));

function detailIn(columns: readonly number[]): Detail {
  // Our own CSV puts an apostrophe before what would otherwise run as a formula.
  const read = (cell = '') => cell.replace(/^'(?=[=+@-])/, '');
  return (row) => tidy(columns.map((column) => read(row[column])).join(' ')).replace(NOBODY, '');
}

/** What the headings say may tell who filled in a row. */
function detailsOf(headings: Row, isFree: (column: number) => boolean) {
  const columnsWith = (pattern: RegExp) =>
    headings.map(inWords).flatMap((heading, column) => {
      const isAnothers = GROWN_UP.test(heading) || NOT_A_PERSON.test(heading);
      return pattern.test(heading) && !isAnothers && isFree(column) ? [column] : [];
    });
  const addresses = columnsWith(ADDRESS);
  const names = [...new Set([...columnsWith(NAME), ...columnsWith(PUPIL)])].filter(
    (column) => !addresses.includes(column),
  );
  const isInHalves = names.slice(0, 2).some((column) => HALF_NAME.test(headings[column]!));
  const first = names.splice(0, isInHalves ? 2 : 1);
  return {
    names: [first, ...names.map((column) => [column])].map(detailIn),
    addresses: addresses.map((column) => detailIn([column])),
  };
}

/** The detail that tells the most rows apart. One that is the same in every row identifies nobody. */
function mostTelling(details: readonly Detail[], rows: readonly Row[]): Detail {
  const variety = (detail: Detail) =>
    new Set(rows.map((row) => foldName(detail(row))).filter(Boolean)).size;
  const isTelling = (detail: Detail) =>
    variety(detail) > 1 || rows.filter((row) => detail(row)).length === 1;
  return details.filter(isTelling).sort((a, b) => variety(b) - variety(a))[0] ?? (() => '');
}

function* handInsIn(row: Row): Work<HandIn[][]> {
  const found = [];
  for (const cell of row) {
    // Every marker has a bar and every record an underscore, so most cells need no closer look.
    const handIns = /[|_]/.test(cell) ? yield* readFreeText(cell) : [];
    // Words beside a bare record are no name, where a column has one.
    found.push(cell.includes('|') ? handIns : handIns.map(({ record }) => ({ name: '', record })));
  }
  return found;
}

/** The hand-ins in a table whose headings say where the pupils' names are; else `undefined`. */
export function* readTable(table: readonly Row[]): Work<HandIn[] | undefined> {
  const all = table.filter((row) => row.some((cell) => cell.trim()));
  const found: HandIn[][][] = [];
  for (const row of all) {
    yield;
    found.push(yield* handInsIn(row));
  }
  const hasHandIn = (cells: HandIn[][]) => cells.some((cell) => cell.length);
  const first = found.findIndex(hasHandIn);
  if (first < 0) return undefined;
  const width = all[first]!.length;
  const top = all
    .slice(0, Math.min(first, MAX_TITLE_ROWS))
    .findIndex((row) => row.length === width && mayBeHeadings(row));
  const withHandIns = found.filter(hasHandIn);
  if (top < 0 || withHandIns.some((cells) => cells.length !== width)) return undefined;

  const isFree = (column: number) => withHandIns.every((cells) => !cells[column]!.length);
  const { names, addresses } = detailsOf(all[top]!, isFree);
  const rows = all.slice(top + 1);
  const wordy = names.filter((detail) => rows.some((row) => /\p{L}/u.test(detail(row))));
  const nameIn = mostTelling(wordy, rows);
  const senderIn = mostTelling([...addresses, ...names], rows);
  const dates = datesOf(rows);

  return rows.flatMap((row, i) => {
    const handIns = found[top + 1 + i]!.flat();
    const sender = senderIn(row);
    const own = nameIn(row) || sender;
    // A pupil who sent the form with no result in it must not vanish from the list.
    if (!handIns.length && row.length === width && own) handIns.push({ name: '', record: '' });
    const date = dates[i];
    return handIns.map((handIn) => {
      const name = handIn.name || own;
      return {
        ...(date && { date }),
        ...handIn,
        name,
        ...(sender && sender !== name && { sender }),
      };
    });
  });
}
