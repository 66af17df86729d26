// The columns of the table of pupils, and the order that each puts them in.
import { html, nothing } from 'lit';
import type { Localize } from '../../../kit/kernel/localize.js';
import type { Text } from '../../../kit/kernel/text.js';
import { averageOf, type Assignment, type Entry, type Pupil } from '../marking/markbook.js';
import { isWeak } from '../marking/needs.js';
import { texts } from '../messages.js';
import { dateInWords, labelOf, nameOf, scoreInWords } from '../words.js';

export interface Column {
  id: string;
  heading: string;
  /** Under the heading. */
  note?: string;
  /** A column without it cannot be sorted by. */
  sortValue?: ((pupil: Pupil) => number | null | undefined) | undefined;
  render(pupil: Pupil, open: (entry: Entry) => void): unknown;
}

export interface Sorting {
  /** A column's id. Any other sorts by name. */
  by: string;
  isDescending: boolean;
}

export const BY_NAME: Sorting = { by: 'name', isDescending: false };

const verdictClass = (entry: Entry) => (isWeak(entry) ? 'low' : '');

/** The days of one piece of work need only their dates, which lets a week fit a phone. */
function headingOf({ title, date }: Assignment, hasOneTitle: boolean, localize: Localize) {
  if (!date) return { heading: title };
  if (!hasOneTitle) return { heading: dateInWords(date, localize), note: title };
  return {
    heading: dateInWords(date, localize, { weekday: 'short' }),
    note: dateInWords(date, localize, { day: 'numeric', month: 'short' }),
  };
}

function assignmentColumn(
  assignment: Assignment,
  hasOneTitle: boolean,
  localize: Localize,
): Column {
  const [label, stepThrough] = [labelOf(assignment, localize), localize.text(texts.stepThrough)];
  const none = localize.text(texts.notHandedIn);
  const render = (pupil: Pupil, open: (entry: Entry) => void) => {
    const entry = pupil.entries.get(assignment);
    if (!entry) return html`<span class="none" role="img" aria-label=${none}>–</span>`;
    const { played } = entry.best;
    const shown = played.score === null ? played.outcome : scoreInWords(played, localize);
    const said = [...new Set([shown, played.outcome, nameOf(pupil, localize), label, stepThrough])];
    const tries = entry.tries.length;
    return html`<button
      class="mark ${verdictClass(entry)}"
      title=${played.outcome}
      aria-label=${said.join('. ')}
      @click=${() => open(entry)}
    >
      ${played.hasPassed === false ? '✗ ' : nothing}${shown}
      ${tries > 1 ? html`<small title=${localize.text(texts.tries)}>×${localize.number(tries)}</small>` : nothing}
    </button>`;
  };
  return {
    id: assignment.id,
    ...headingOf(assignment, hasOneTitle, localize),
    sortValue: (pupil) => pupil.entries.get(assignment)?.best.played.score,
    render,
  };
}

/** With one assignment there is room for more of it. The time and the result are the best try's. */
function detailColumns(assignment: Assignment, localize: Localize): Column[] {
  const column = (
    heading: Text,
    render: (entry: Entry, open: (entry: Entry) => void) => unknown,
    sortValue?: (entry: Entry) => number | null,
  ): Column => ({
    id: heading.name,
    heading: localize.text(heading),
    sortValue:
      sortValue &&
      (({ entries }) => (entries.has(assignment) ? sortValue(entries.get(assignment)!) : null)),
    render: ({ entries }, open) =>
      entries.has(assignment) ? render(entries.get(assignment)!, open) : nothing,
  });
  const stepThrough = localize.text(texts.stepThrough);
  return [
    column(
      texts.best,
      (entry) =>
        html`<b class="mark ${verdictClass(entry)}"
          >${scoreInWords(entry.best.played, localize)}</b
        >`,
      ({ best }) => best.played.score,
    ),
    column(texts.result, ({ best }) => best.played.outcome),
    column(
      texts.time,
      ({ best }) => localize.duration(best.played.timePlayed),
      ({ best }) => best.played.timePlayed,
    ),
    column(
      texts.latest,
      ({ latest }) => scoreInWords(latest.played, localize),
      ({ latest }) => latest.played.score,
    ),
    column(
      texts.tries,
      ({ tries }) => localize.number(tries.length),
      ({ tries }) => tries.length,
    ),
    column(
      texts.moves,
      (entry, open) =>
        html`<button
          class="link"
          aria-label="${stepThrough}: ${nameOf(entry.pupil, localize)}"
          @click=${() => open(entry)}
        >
          ${stepThrough}
        </button>`,
    ),
  ];
}

/** The title of all the work, if it is one piece or the days of one. */
export const sharedTitleOf = (assignments: readonly Assignment[]): string | undefined =>
  assignments.every(({ title }) => title === assignments[0]!.title)
    ? assignments[0]?.title
    : undefined;

/** All but the column of names. */
export function columnsOf(assignments: readonly Assignment[], localize: Localize): Column[] {
  if (assignments.length < 2) return assignments.flatMap((own) => detailColumns(own, localize));
  const hasOneTitle = !!sharedTitleOf(assignments);
  const average: Column = {
    id: 'average',
    heading: localize.text(texts.average),
    sortValue: (pupil) => averageOf(pupil).score,
    render: (pupil) =>
      pupil.entries.size ? html`<b>${scoreInWords(averageOf(pupil), localize)}</b>` : nothing,
  };
  return [...assignments.map((own) => assignmentColumn(own, hasOneTitle, localize)), average];
}

/** Pupils with nothing in the column go last, whichever way it is sorted. */
export function sorted(
  pupils: readonly Pupil[],
  columns: readonly Column[],
  { by, isDescending }: Sorting,
  { locale }: Localize,
): Pupil[] {
  const { compare } = new Intl.Collator(locale, { numeric: true });
  const sortValue = columns.find(({ id }) => id === by)?.sortValue;
  const keyOf = (pupil: Pupil) => (sortValue ? sortValue(pupil) : pupil.name || null) ?? null;
  return [...pupils].sort((first, second) => {
    const [a, b] = [keyOf(first), keyOf(second)];
    if (a === null || b === null) return +(a === null) - +(b === null);
    const order = typeof a === 'number' ? a - (b as number) : compare(a, b as string);
    return (isDescending ? -order : order) || compare(first.name, second.name);
  });
}
