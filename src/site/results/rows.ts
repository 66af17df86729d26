// A class's hand-ins as rows: one for each pupil and piece of work, with the best and latest try.
import type { Localize } from '../../kit/kernel/localize.js';
import { Problem } from '../../kit/kernel/problem.js';
import type { Work } from '../../kit/kernel/work.js';
import { pupilOf, type HandIn } from '../../tools/hand-ins/read.js';
import { LessonMissing, type Marker, type Played } from './marker.js';
import { texts } from './messages.js';

const MAX_NAMES_LISTED = 5;

export interface Try extends HandIn {
  played: Played;
  /** Every hand-in with this very record, this one included. Each is another pupil's. */
  copies: Try[];
}

export interface PupilRow extends HandIn {
  /** The earliest comes first. */
  tries: Try[];
  best: Try;
  latest: Try;
}

export interface RefusedRow extends HandIn {
  problem: Problem;
}

export type Row = PupilRow | RefusedRow;

export const isRead = (row: Row): row is PupilRow => 'tries' in row;

/** A record has no date. Where two do not show which came first, they stay in the order given. */
function isEarlier({ played: a }: Try, { played: b }: Try): boolean {
  const differences = a.place.map((number, i) => number - b.place[i]!);
  return a.series === b.series && (differences.find(Boolean) ?? 0) < 0;
}

function addTry(row: PupilRow, added: Try): void {
  const { tries } = row;
  const later = tries.findIndex((other) => isEarlier(added, other));
  tries.splice(later < 0 ? tries.length : later, 0, added);
  const scoreOf = ({ played }: Try) => played.score ?? -1;
  row.latest = tries.at(-1)!;
  row.best = tries.reduce((best, other) => (scoreOf(other) >= scoreOf(best) ? other : best));
}

export function* marking(handIns: readonly HandIn[], marker: Marker): Work<Row[]> {
  const rows: Row[] = [];
  const byPupil = new Map<string, PupilRow>();
  const byRecord = new Map<string, Try[]>();
  for (const handIn of handIns) {
    yield;
    const played = yield* marker.mark(handIn.record);
    if (played instanceof Problem) {
      rows.push({ ...handIn, problem: played });
      continue;
    }
    const copies = byRecord.get(handIn.record) ?? [];
    const added = { ...handIn, played, copies };
    copies.push(added);
    byRecord.set(handIn.record, copies);

    const key = JSON.stringify([pupilOf(handIn), played.activity]);
    // Records with no name may be anybody's.
    const known = pupilOf(handIn) && byPupil.get(key);
    if (known) addTry(known, added);
    else {
      const row = { ...handIn, tries: [added], best: added, latest: added };
      byPupil.set(key, row);
      rows.push(row);
    }
  }
  return rows;
}

export const nameOf = ({ name }: HandIn, localize: Localize): string =>
  name || localize.text(texts.noName);

/** Who else handed in one of a row's records; empty if nobody did. */
export function othersWith({ tries }: PupilRow, localize: Localize): string {
  const copied = tries.find(({ copies }) => copies.length > 1);
  if (!copied) return '';
  const listed = copied.copies
    .slice(0, MAX_NAMES_LISTED + 1)
    .filter((copy) => copy !== copied)
    .slice(0, MAX_NAMES_LISTED);
  const names = listed
    .map((copy) => (copy.name === copied.name && copy.sender) || nameOf(copy, localize))
    .join(', ');
  const count = copied.copies.length - 1 - listed.length;
  return count ? localize.text(texts.andMore, { names, count }) : names;
}

export const refusalOf = ({ problem }: RefusedRow, localize: Localize): string =>
  problem instanceof LessonMissing
    ? localize.text(...problem.phrase)
    : localize.text(texts.askAgain, { cause: problem.phrase });

const SORT_KEYS = {
  game: ({ best }) => best.played.title,
  time: ({ best }) => best.played.timePlayed,
  best: ({ best }) => best.played.score,
  latest: ({ latest }) => latest.played.score,
  tries: ({ tries }) => tries.length,
} satisfies Record<string, (row: PupilRow) => string | number | null>;

export interface Sorting {
  column: 'name' | keyof typeof SORT_KEYS;
  isDescending: boolean;
}

/** Rows with nothing in the column go last, whichever way it is sorted. */
export function sorted(rows: Row[], sorting: Sorting | undefined, { locale }: Localize): Row[] {
  if (!sorting) return rows;
  const { column, isDescending } = sorting;
  const keyOf = (row: Row) =>
    column === 'name' ? row.name || null : isRead(row) ? SORT_KEYS[column](row) : null;
  const { compare } = new Intl.Collator(locale, { numeric: true });
  return [...rows].sort((first, second) => {
    const [a, b] = [keyOf(first), keyOf(second)];
    if (a === null || b === null) return +(a === null) - +(b === null);
    const order = typeof a === 'number' ? a - (b as number) : compare(a, b as string);
    return isDescending ? -order : order;
  });
}
