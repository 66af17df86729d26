// A lesson's record, read with no DOM, as on a server.
import { lessonFrom, parseLesson, type LessonFile } from '../lesson/file.js';
import { scoreOf, type LessonScore } from '../lesson/progress.js';
import { readLessonRecord, stepsFor } from '../lesson/record.js';
import { planOf } from './check-lesson.js';

export type { LessonFile };
export type LoadedLesson = LessonScore;

/**
 * What a record of a lesson has earned, as `<game-lesson>` would show it. The file may be its text or
 * its parsed JSON. Throws for a bad file, and for a record that is damaged or from another lesson.
 */
export function loadLesson(lessonFile: LessonFile | string, record: string): LoadedLesson {
  const file = typeof lessonFile === 'string' ? parseLesson(lessonFile) : lessonFrom(lessonFile);
  const plan = planOf(file);
  const steps = stepsFor(readLessonRecord(record), plan);
  return scoreOf(
    plan,
    steps.map(({ progress }) => progress),
  );
}
