// What is found in anything that a teacher pastes or opens.
import type { Tag } from '../../../games/catalog.js';
import type { Attributes } from '../../../kit/kernel/definition.js';
import { Problem } from '../../../kit/kernel/problem.js';
import type { LessonFile } from '../../../lesson/file.js';
import type { HandIn } from '../../../runtime/hand-in/line.js';
import { texts } from '../messages.js';

/** A game as the teacher set it. No record holds its title. */
export interface TitledGame {
  tag: Tag;
  attributes: Attributes;
  title: string;
}

export interface Contents {
  handIns: HandIn[];
  lessons: LessonFile[];
  games: TitledGame[];
  /** Why some of it could not be read. */
  problems: Problem[];
}

export const contentsOf = (found: Partial<Contents> = {}): Contents => ({
  handIns: [],
  lessons: [],
  games: [],
  problems: [],
  ...found,
});

export const together = (all: readonly Contents[]): Contents => ({
  handIns: all.flatMap(({ handIns }) => handIns),
  lessons: all.flatMap(({ lessons }) => lessons),
  games: all.flatMap(({ games }) => games),
  problems: all.flatMap(({ problems }) => problems),
});

export const isEmpty = ({ handIns, lessons, games, problems }: Contents): boolean =>
  !(handIns.length + lessons.length + games.length + problems.length);

/** What was read, or the `Problem` that stopped it as the only contents. */
export async function orProblem(read: () => Contents | Promise<Contents>): Promise<Contents> {
  try {
    return await read();
  } catch (problem) {
    if (problem instanceof Problem) return contentsOf({ problems: [problem] });
    throw problem;
  }
}

/** The libraries for mails and workbooks are fetched only when one is met. Throws a `Problem`. */
export const fetched = <Library>(arriving: Promise<Library>): Promise<Library> =>
  arriving.catch(() => Promise.reject(new Problem([texts.notFetched])));
