// The day on which each row of a form was sent. A spreadsheet writes it as its region does.
import { tidyDate } from '../../kit/kernel/days.js';

/** A birthday has no time. */
const TIMESTAMP = /^(\d{1,4})([-/.])(\d\d?)\2(\d{1,4})[ T,]+\d\d?:\d\d/;

type Order = 'day first' | 'month first';

function dateIn([, first = '', separator, second, third = '']: string[], order: Order) {
  if (first.length === 4) return tidyDate(`${first}-${second}-${third}`);
  // No region puts the month first between dots.
  const [day, month] =
    order === 'day first' || separator === '.' ? [first, second] : [second, first];
  return tidyDate(`${third.padStart(4, '20')}-${month}-${day}`);
}

/** 03/04/2030 is never guessed at: it has a date only if other rows show which number is the day. */
export function datesOf(rows: readonly (readonly string[])[]): (string | undefined)[] {
  const stamps = rows.map((row) => row.map((cell) => TIMESTAMP.exec(cell.trim())).find(Boolean));
  const orders = (['day first', 'month first'] as const).filter((order) =>
    stamps.every((stamp) => !stamp || dateIn(stamp, order)),
  );
  const isSettled = (stamp: string[]) =>
    orders.length === 1 || stamp[1]!.length === 4 || stamp[2] === '.';
  return stamps.map((stamp) =>
    stamp && isSettled(stamp) ? dateIn(stamp, orders[0] ?? 'day first') : undefined,
  );
}
