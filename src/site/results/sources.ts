// What the teacher has given: pasted text, files and lessons.
import { unzipSync } from 'fflate';
import { sum } from '../../kit/kernel/data.js';
import { attempt, Problem } from '../../kit/kernel/problem.js';
import { lessonFrom, parseLesson, type LessonFile } from '../../lesson/file.js';
import { LESSON_TAG } from '../../lesson/plan.js';
import { lessonFromLink, readLessonParameter } from '../../runtime/lesson-link.js';
import { messages as hostTexts } from '../../runtime/messages.js';
import { planOf } from '../../tools/check-lesson.js';
import { MAX_PASTE_LENGTH, parseHandIns, type HandIn } from '../../tools/hand-ins/read.js';
import { lessonOf, readDraft, type Draft } from '../builder/draft.js';
import { recallDraft } from '../builder/shelf.js';
import { readText } from '../files.js';
import { recall, remember } from '../memory.js';
import { texts } from './messages.js';

/** A year group's worth. The table is slow to draw well beyond this. */
const MAX_RESULTS = 1000;
const MAX_MEGABYTES = 10;
const MAX_LINKS = 20;
const TEXT_FILE = /^(?!__MACOSX).*\.(csv|tsv|txt|eml|json)$/i;
const LESSON_IN_LINK = /[?&](?:amp;)?lesson=[^&#\s"<>]+/g;
const LESSON_IN_BOOKMARK = /#build\?game=game-lesson&[^\s"<>]*[^\s"<>.,;)]/g;
const LESSON_IN_PAGE = /<main [^<>]*data-lesson-file="([^"]+)"/;

/** A file that holds results, or a lesson. */
export interface OpenFile {
  name: string;
  text: string;
  isLesson: boolean;
}

export interface Sources {
  pasted: string;
  files: OpenFile[];
}

const isOpenFile = (file: Partial<OpenFile> | null) =>
  typeof file?.name === 'string' && typeof file.text === 'string';

/** Pupils' names last only as long as the tab, reloads included. */
export function recallSources(): Sources {
  const pasted = recall('sessionStorage', 'results') ?? '';
  try {
    const files = JSON.parse(recall('sessionStorage', 'result-files') ?? '[]') as OpenFile[];
    return { pasted, files: files.filter(isOpenFile) };
  } catch {
    return { pasted, files: [] };
  }
}

export function rememberSources({ pasted, files }: Sources): void {
  remember('sessionStorage', 'results', pasted);
  remember('sessionStorage', 'result-files', files.length ? JSON.stringify(files) : '');
}

/** Throws a `Problem` past a limit. */
function readHandIns(sources: string[], locale?: string): HandIn[] {
  if (sum(sources.map(({ length }) => length)) > MAX_PASTE_LENGTH)
    throw new Problem([texts.tooMuchText, { max: MAX_PASTE_LENGTH }]);
  try {
    const handIns = parseHandIns(...sources);
    if (handIns.length <= MAX_RESULTS) return handIns;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  throw new Problem([
    texts.tooMany,
    { max: locale ? MAX_RESULTS.toLocaleString(locale) : MAX_RESULTS },
  ]);
}

/** Throws a `Problem` past a limit. */
export const handInsIn = ({ pasted, files }: Sources, locale: string): HandIn[] =>
  readHandIns([pasted, ...files.flatMap(({ text, isLesson }) => (isLesson ? [] : text))], locale);

const inFile = (name: string, { phrase }: Problem): Problem =>
  new Problem([texts.inFile, { name, cause: phrase }]);

/** Google Forms hands its CSV over in a zip. Throws a `Problem`. */
function unpack(bytes: Uint8Array): File[] {
  let size = 0;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }) => {
    if (!TEXT_FILE.test(name)) return false;
    size += originalSize;
    return size <= MAX_MEGABYTES * 2 ** 20;
  };
  let entries: [string, Uint8Array][];
  try {
    entries = Object.entries(unzipSync(bytes, { filter }));
  } catch {
    entries = [];
  }
  if (size > MAX_MEGABYTES * 2 ** 20)
    throw new Problem([texts.fileTooLarge, { megabytes: MAX_MEGABYTES }]);
  if (!entries.length) throw new Problem([texts.notText]);
  return entries.map(([name, content]) => new File([content as BlobPart], name));
}

/** Reading results deals no game, so a lesson need only name games and settings that there are. */
function plannable(lesson: LessonFile): LessonFile {
  planOf(lesson);
  return lesson;
}

/** Throws a `Problem`. */
export const readLesson = (text: string): LessonFile => plannable(parseLesson(text));

/** Throws a `Problem`. No draft means that its address was damaged. */
function lessonOfDraft(draft: Draft | undefined): LessonFile {
  if (draft?.tag !== LESSON_TAG) throw new Problem([hostTexts.badLink]);
  return plannable(lessonFrom(lessonOf(draft)));
}

const readBookmark = (bookmark: string): LessonFile =>
  lessonOfDraft(readDraft(new URLSearchParams(bookmark.slice('#build'.length))));

/** The lesson in this tab's builder, if it is sound. The builder itself says what is wrong. */
export function lessonsInBuilder(): LessonFile[] {
  const lesson = attempt(() => lessonOfDraft(recallDraft(LESSON_TAG)));
  return lesson instanceof Problem ? [] : [lesson];
}

/** Throws a `Problem` for text that is neither results nor a lesson. */
function classify(name: string, text: string): OpenFile {
  const packed = LESSON_IN_PAGE.exec(text)?.[1];
  if (packed)
    return { name, text: JSON.stringify(plannable(readLessonParameter(packed))), isLesson: true };
  if (text.includes('\0')) throw new Problem([texts.notText]);
  const hasResults = readHandIns([text]).some(({ record }) => record);
  if (hasResults) return { name, text, isLesson: false };
  if (!/\.json$/i.test(name) && !text.trimStart().startsWith('{'))
    throw new Problem([texts.noneInFile]);
  readLesson(text);
  return { name, text, isLesson: true };
}

async function openText(file: File): Promise<OpenFile | Problem> {
  const text = await readText(file, MAX_MEGABYTES);
  const opened = text instanceof Problem ? text : attempt(() => classify(file.name, text));
  return opened instanceof Problem ? inFile(file.name, opened) : opened;
}

/** A chosen file, or each text file in a zip: what it holds, or why it cannot be used. */
export async function openFile(file: File): Promise<(OpenFile | Problem)[]> {
  const start = await file
    .slice(0, 4)
    .text()
    .catch(() => '');
  if (start !== 'PK\x03\x04' || file.size > MAX_MEGABYTES * 2 ** 20) return [await openText(file)];
  const bytes = new Uint8Array(await file.arrayBuffer());
  const files = attempt(() => unpack(bytes));
  return files instanceof Problem ? [inFile(file.name, files)] : Promise.all(files.map(openText));
}

/** Each lesson that is open or is linked to, or why it cannot be used. */
export function lessonsIn({ pasted, files }: Sources): (LessonFile | Problem)[] {
  const find = (pattern: RegExp) => [...new Set(pasted.match(pattern))].slice(0, MAX_LINKS);
  return [
    ...find(LESSON_IN_BOOKMARK).map((bookmark) => attempt(() => readBookmark(bookmark))),
    ...find(LESSON_IN_LINK).map((link) => attempt(() => plannable(lessonFromLink(link)!))),
    ...files.flatMap(({ text, isLesson }) => (isLesson ? attempt(() => readLesson(text)) : [])),
  ];
}
