// What the teacher has given. Pupils' names last only as long as the tab, reloads included.
import { quietly } from '../../kit/kernel/data.js';
import { parseLesson, type LessonFile } from '../../lesson/file.js';
import { recall, remember } from '../memory.js';
import { contentsOf, type Contents } from './reading/contents.js';

/** Some files or a long paste, once they have been read. The teacher can remove each. */
export interface Source extends Omit<Contents, 'problems'> {
  name: string;
}

export interface Sources {
  /** What is in the box. */
  pasted: string;
  opened: Source[];
  classList: string;
}

/** A file as an earlier version kept it. */
interface KeptText {
  text: string;
  isLesson: boolean;
}

const lessonSource = (lesson: LessonFile): Source => ({
  ...contentsOf({ lessons: [lesson] }),
  name: lesson.title ?? '',
});

/** A lesson is a source of its own, so that it can be removed without the results. */
export function withContents(opened: readonly Source[], name: string, found: Contents): Source[] {
  const { handIns, lessons, games } = found;
  const added = lessons.map(lessonSource);
  if (handIns.length + games.length) added.push({ name, handIns, games, lessons: [] });
  // Files are never matched by name, since every pupil's may be called `result.txt`.
  const idOf = (source: Source) => JSON.stringify([source.handIns, source.lessons, source.games]);
  return [...new Map([...opened, ...added].map((source) => [idOf(source), source])).values()];
}

const recallList = <Item>(name: string): Item[] =>
  quietly(() => [...(JSON.parse(recall('sessionStorage', name)!) as Item[])]) ?? [];

export function recallSources(): Sources {
  const pasted = [recall('sessionStorage', 'results') ?? ''];
  const opened = recallList<Source>('result-sources');
  for (const { text, isLesson } of recallList<KeptText>('result-files')) {
    if (isLesson) quietly(() => opened.push(lessonSource(parseLesson(text))));
    else pasted.push(text);
  }
  return {
    pasted: pasted.filter(Boolean).join('\n\n'),
    opened,
    classList: recall('sessionStorage', 'class-list') ?? '',
  };
}

export function rememberSources({ pasted, opened, classList }: Sources): void {
  remember('sessionStorage', 'results', pasted);
  remember('sessionStorage', 'result-sources', opened.length ? JSON.stringify(opened) : '');
  remember('sessionStorage', 'result-files', '');
  remember('sessionStorage', 'class-list', classList);
}
