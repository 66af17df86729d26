// A class's hand-ins as a teacher's mark book: pupils down the side, and their work along the top.
import { sum } from '../../../kit/kernel/data.js';
import { Problem } from '../../../kit/kernel/problem.js';
import type { Work } from '../../../kit/kernel/work.js';
import type { HandIn } from '../../../runtime/hand-in/line.js';
import { commonestFirst, distinct, groupBy } from './groups.js';
import type { Marker, Played } from './marker.js';
import { byPupil, placesIn } from './pupils.js';

/** In characters. A list of questions is no name for a piece of work. */
const MAX_SETTING_IN_TITLE = 26;

export interface Pupil {
  name: string;
  sender: string | undefined;
  entries: Map<Assignment, Entry>;
  /** What they handed in that cannot be read. */
  refused: { record: string; problem: Problem }[];
  /** Whether there is a class list, and they cannot be found in it. */
  isUnlisted: boolean;
}

export interface Submission {
  pupil: Pupil;
  handIn: HandIn;
  played: Played;
  /** The day of a daily game, or else that on which it was handed in. */
  date: string | undefined;
  /** Everybody who handed in this very work, this pupil included. */
  holders: Pupil[];
}

/** One pupil's tries at one assignment. */
export interface Entry {
  pupil: Pupil;
  assignment: Assignment;
  /** The earliest comes first. */
  tries: Submission[];
  best: Submission;
  latest: Submission;
}

/** A piece of work, or one day of work that is done daily. */
export interface Assignment {
  /** It stays the same as more results come in. */
  id: string;
  /** Only the days of one piece of work share it. */
  title: string;
  date: string | undefined;
  entries: Entry[];
}

export interface Markbook {
  pupils: Pupil[];
  assignments: Assignment[];
}

const newPupil = (name: string, sender?: string): Pupil => ({
  name,
  sender,
  entries: new Map(),
  refused: [],
  isUnlisted: false,
});

/** Where two tries do not show which came first, they stay in the order given. */
function isEarlier(a: Submission, b: Submission): boolean {
  if (a.date && b.date && a.date !== b.date) return a.date < b.date;
  const differences = a.played.place.map((number, i) => number - b.played.place[i]!);
  return a.played.series === b.played.series && (differences.find(Boolean) ?? 0) < 0;
}

export function inOrderOfPlay(given: readonly Submission[]): Submission[] {
  const tries: Submission[] = [];
  for (const added of given) {
    const later = tries.findIndex((other) => isEarlier(added, other));
    tries.splice(later < 0 ? tries.length : later, 0, added);
  }
  return tries;
}

function entryOf(assignment: Assignment, given: readonly Submission[]): Entry {
  const tries = inOrderOfPlay(given);
  // A pass beats a higher score that has missed a step's minimum.
  const worth = ({ played }: Submission) => (played.hasPassed ? 2 : 0) + (played.score ?? -1);
  const best = tries.reduce((best, other) => (worth(other) >= worth(best) ? other : best));
  return { pupil: best.pupil, assignment, tries, best, latest: tries.at(-1)! };
}

/** Two lists of an author's own deals look alike in their records, but not in their titles. */
function byPieceOfWork(tries: readonly Submission[]): Submission[][] {
  return groupBy(tries, ({ played }) => played.activity).flatMap((own) => {
    const titles = new Set(own.flatMap(({ handIn }) => handIn.title ?? []));
    const isSeveral = titles.size > 1 && !own[0]!.played.isLesson;
    return isSeveral ? groupBy(own, ({ handIn }) => handIn.title) : [own];
  });
}

/** Homework that some hand in late is one piece of work. What most do again and again is daily. */
function isDoneDaily(tries: readonly Submission[]): boolean {
  if (tries.some(({ played }) => played.date || played.isAdaptive)) return true;
  // A lesson that is handed in again is the same work, further on.
  if (tries[0]!.played.isLesson) return false;
  const dayCounts = groupBy(tries, ({ pupil }) => pupil).map(
    (own) => new Set(own.flatMap(({ date }) => date ?? [])).size,
  );
  const dated = dayCounts.filter(Boolean);
  return 2 * dated.filter((count) => count > 1).length > dated.length;
}

/** A title for each piece of work, and no two alike. */
function titlesOf(pieces: readonly Submission[][], number: (count: number) => string): string[] {
  const plain = pieces.map((tries) => {
    const { title, name } = tries[0]!.played;
    const given = tries.flatMap(({ handIn }) => handIn.title ?? []);
    const commonest = commonestFirst(given, (text) => text)[0]?.[0];
    return tries[0]!.played.isLesson ? (title ?? name) : (commonest ?? title ?? name);
  });
  const told = plain.map((title, i) => {
    const { settings, isLesson } = pieces[i]![0]!.played;
    const alike = pieces.filter((_, other) => other !== i && plain[other] === title);
    const isOwn = (setting: string) =>
      setting.length <= MAX_SETTING_IN_TITLE &&
      alike.every(([first]) => !first!.played.settings.includes(setting));
    const own = alike.length && !isLesson ? settings.find(isOwn) : undefined;
    return own ? `${title} · ${own}` : title;
  });
  return told.map((title, i) => {
    const isShared = told.indexOf(title) !== told.lastIndexOf(title);
    const count = told.slice(0, i + 1).filter((other) => other === title).length;
    return isShared ? `${title} (${number(count)})` : title;
  });
}

function assignmentsOf(
  tries: readonly Submission[],
  number: (count: number) => string,
): Assignment[] {
  const pieces = byPieceOfWork(tries);
  const titles = titlesOf(pieces, number);
  const columns = pieces.flatMap((piece, i) => {
    const isDaily = isDoneDaily(piece);
    return groupBy(piece, ({ date }) => isDaily && date).map((own) => {
      const date = isDaily ? own[0]!.date : undefined;
      const id = JSON.stringify([own[0]!.played.activity, titles[i], date]);
      const assignment: Assignment = { id, title: titles[i]!, date, entries: [] };
      for (const pupilsTries of groupBy(own, ({ pupil }) => pupil)) {
        const entry = entryOf(assignment, pupilsTries);
        assignment.entries.push(entry);
        entry.pupil.entries.set(assignment, entry);
      }
      const [begun = ''] = own.flatMap(({ date }) => date ?? []).sort();
      return { assignment, begun };
    });
  });
  return columns.sort((a, b) => a.begun.localeCompare(b.begun)).map((column) => column.assignment);
}

/** Adds those on the list who have handed in nothing, and notes who is not on it. */
function* withClassList(pupils: readonly Pupil[], classList: readonly string[]): Work<Pupil[]> {
  if (!classList.length) return [...pupils];
  const places = yield* placesIn(classList, pupils);
  pupils.forEach((pupil, i) => (pupil.isUnlisted = places[i] === undefined));
  const absent = classList.filter((_, place) => !places.includes(place));
  return [...pupils, ...absent.map((name) => newPupil(name))];
}

export function* marking(
  handIns: readonly HandIn[],
  marker: Marker,
  classList: readonly string[] = [],
): Work<Markbook> {
  const pupils: Pupil[] = [];
  const tries: Submission[] = [];
  for (const own of byPupil(handIns)) {
    const pupil = newPupil(own[0]!.name, own.find(({ sender }) => sender)?.sender);
    pupils.push(pupil);
    const read: Submission[] = [];
    for (const handIn of own) {
      yield;
      const played = yield* marker.mark(handIn.record);
      if (played instanceof Problem) pupil.refused.push({ record: handIn.record, problem: played });
      else read.push({ pupil, handIn, played, date: played.date ?? handIn.date, holders: [] });
    }
    tries.push(...distinct(inOrderOfPlay(read), ({ played }) => played.print));
  }
  for (const same of groupBy(tries, ({ played }) => played.print)) {
    const holders = same.map(({ pupil }) => pupil);
    for (const copy of same) copy.holders = holders;
  }
  yield;
  const assignments = assignmentsOf(tries, (count) => marker.localize.number(count));
  return { pupils: yield* withClassList(pupils, classList), assignments };
}

/** The mean of a pupil's best scores. That of a single one has its pass mark, to be shown as it is. */
export function averageOf({ entries }: Pupil): Pick<Played, 'score' | 'passMark'> {
  const scored = [...entries.values()]
    .map(({ best }) => best.played)
    .filter(({ score }) => score !== null);
  if (scored.length < 2) return scored[0] ?? { score: null, passMark: null };
  return { score: sum(scored.map(({ score }) => score!)) / scored.length, passMark: null };
}

export const triesOf = ({ entries }: Pupil): Submission[] =>
  [...entries.values()].flatMap(({ tries }) => tries);
