// The lessons that an author has worked on in this browser, and the versions that pupils may have.
import { quietly } from '../../kit/kernel/data.js';
import { lessonFrom, type LessonFile } from '../../lesson/file.js';
import { LESSON_TAG } from '../../lesson/plan.js';
import { recall, recallAll, remember } from '../memory.js';
import { lessonOf, readDraft, writeDraft, type LessonDraft } from './draft.js';

export const MAX_LESSONS = 30;
const MAX_VERSIONS = 5;
const PREFIX = 'lesson ';

export interface KeptLesson {
  draft: LessonDraft;
  /** As it was each time that it left the builder, the latest first. */
  handedOut: LessonDraft[];
  /** Whether the author has said that the changes since then are a correction. */
  isCorrection: boolean;
  changedAt: number;
}

/** Each draft is stored as it is written in an address. */
interface Stored {
  draft: string;
  handedOut: string[];
  isCorrection: boolean;
  changedAt: number;
}

/** A lesson with no id is known by the name of its progress. */
const nameOf = ({ id, attributes }: LessonDraft) =>
  PREFIX + (id ?? attributes['storage-key'] ?? '');

export const isSameLesson = (a: LessonDraft, b: LessonDraft): boolean => nameOf(a) === nameOf(b);

function lessonIn(query: string): LessonDraft {
  const draft = readDraft(new URLSearchParams(query));
  if (draft?.tag !== LESSON_TAG) throw new TypeError('This is not a lesson.');
  return draft;
}

/** Reading a draft back puts its options in one order, whichever the author set first. */
const versionOf = (draft: LessonDraft) => JSON.stringify(lessonOf(lessonIn(writeDraft(draft))));

/** Whether pupils would get the same from both, wherever each is going. */
export const isSameVersion = (a: LessonDraft, b: LessonDraft): boolean =>
  versionOf(a) === versionOf(b);

const read = (text = ''): KeptLesson | undefined =>
  quietly(() => {
    const { draft, handedOut, ...rest } = JSON.parse(text) as Stored;
    return { draft: lessonIn(draft), handedOut: handedOut.map(lessonIn), ...rest };
  });

export const findLesson = (draft: LessonDraft): KeptLesson | undefined =>
  read(recall('localStorage', nameOf(draft)));

/** The latest first. */
export const keptLessons = (): KeptLesson[] =>
  recallAll('localStorage', PREFIX)
    .flatMap((text) => read(text) ?? [])
    .sort((a, b) => b.changedAt - a.changedAt);

export const forgetLesson = (draft: LessonDraft): void =>
  remember('localStorage', nameOf(draft), '');

export function storeLesson({
  draft,
  handedOut,
  isCorrection,
}: Omit<KeptLesson, 'changedAt'>): void {
  const isNew = !recall('localStorage', nameOf(draft));
  if (isNew) for (const old of keptLessons().slice(MAX_LESSONS - 1)) forgetLesson(old.draft);
  const stored: Stored = {
    draft: writeDraft(draft),
    handedOut: handedOut.map(writeDraft),
    isCorrection,
    changedAt: Date.now(),
  };
  remember('localStorage', nameOf(draft), JSON.stringify(stored));
}

/** Keeps a lesson as it is now. Once it is as pupils have it again, no correction is under way. */
export function keepLesson(draft: LessonDraft): void {
  const { handedOut = [], isCorrection = false } = findLesson(draft) ?? {};
  const isChanged = !!handedOut[0] && !isSameVersion(handedOut[0], draft);
  storeLesson({ draft, handedOut, isCorrection: isCorrection && isChanged });
}

export const markAsCorrection = (draft: LessonDraft): void =>
  storeLesson({ draft, handedOut: findLesson(draft)?.handedOut ?? [], isCorrection: true });

/** Keeps a lesson that pupils may have from now on: it was downloaded, copied, saved or opened. */
export function noteHandedOut(draft: LessonDraft): void {
  const earlier = findLesson(draft)?.handedOut.filter((other) => !isSameVersion(other, draft));
  const handedOut = [draft, ...(earlier ?? [])].slice(0, MAX_VERSIONS);
  storeLesson({ draft, handedOut, isCorrection: false });
}

/**
 * Every lesson that the builder knows, the latest first: each as it is now, and then as it was
 * handed out. Only their shape has been checked.
 */
export function knownLessons(): LessonFile[] {
  const drafts = keptLessons().flatMap(({ draft, handedOut }) => [
    draft,
    ...handedOut.filter((other) => !isSameVersion(other, draft)),
  ]);
  return drafts.flatMap((draft) => quietly(() => lessonFrom(lessonOf(draft))) ?? []);
}
