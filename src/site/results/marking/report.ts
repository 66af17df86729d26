// From all that a teacher has given to all that the page shows.
import { GALLERY_ORDER } from '../../../games/catalog.js';
import type { Localize } from '../../../kit/kernel/localize.js';
import { attempt, Problem } from '../../../kit/kernel/problem.js';
import type { Work } from '../../../kit/kernel/work.js';
import type { LessonFile } from '../../../lesson/file.js';
import { planOf } from '../../../tools/check-lesson.js';
import { withoutRepeats } from '../../../tools/hand-ins/read.js';
import { knownLessons } from '../../builder/library.js';
import { recallDraft } from '../../builder/recent-drafts.js';
import type { Contents } from '../reading/contents.js';
import { titledGameOf } from '../reading/set-work.js';
import { MAX_RESULTS, tooManyResults } from '../reading/text.js';
import type { Lesson } from './lessons.js';
import { marking, type Markbook } from './markbook.js';
import { Marker } from './marker.js';
import { factsOf, type Fact } from './needs.js';
import { readClassList } from './pupils.js';

export interface Report {
  markbook: Markbook;
  facts: Fact[];
  problems: Problem[];
}

export const NO_REPORT: Report = {
  markbook: { pupils: [], assignments: [] },
  facts: [],
  problems: [],
};

/** The builder itself says what is wrong with a lesson of its own. */
function* planning(files: readonly LessonFile[], isOpen: boolean): Work<Lesson[]> {
  const lessons: Lesson[] = [];
  for (const file of files) {
    yield;
    const plan = attempt(() => planOf(file));
    if (!(plan instanceof Problem)) lessons.push({ file, plan, isOpen });
  }
  return lessons;
}

/** It keeps its marker while the language and the lessons stay, so an edit marks only what is new. */
export class Reporter {
  #kept: { key: string; marker: Marker } | undefined;

  *report(given: Contents, classList: string, localize: Localize): Work<Report> {
    const { problems } = given;
    const handIns = yield* withoutRepeats(given.handIns);
    if (!handIns.length) return { ...NO_REPORT, problems };
    if (handIns.length > MAX_RESULTS)
      return { ...NO_REPORT, problems: [...problems, tooManyResults()] };
    const marker = yield* this.#markerFor(given, localize);
    const markbook = yield* marking(handIns, marker, readClassList(classList));
    yield;
    return { markbook, facts: factsOf(markbook.pupils), problems };
  }

  *#markerFor({ lessons, games }: Contents, localize: Localize): Work<Marker> {
    const known = knownLessons();
    const titled = [...games, ...GALLERY_ORDER.flatMap((tag) => titledGameOf(recallDraft(tag)))];
    const key = JSON.stringify([localize.formats, lessons, known, titled]);
    if (this.#kept?.key !== key) {
      // Of two versions that fit alike, the one that was opened last is used.
      const open = yield* planning([...lessons].reverse(), true);
      const all = [...open, ...(yield* planning(known, false))];
      this.#kept = { key, marker: new Marker(localize, all, titled) };
    }
    return this.#kept.marker;
  }
}
