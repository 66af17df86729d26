// Which lesson a record is graded by.
import { Problem } from '../../../kit/kernel/problem.js';
import type { LessonFile } from '../../../lesson/file.js';
import { fitOf, lessonsOf, type Identity } from '../../../lesson/identity.js';
import type { Plan } from '../../../lesson/plan.js';
import { texts } from '../messages.js';

export interface Lesson {
  file: LessonFile;
  plan: Plan;
  /** Whether the teacher gave it here, where the builder merely knows of it. */
  isOpen: boolean;
}

/** No fault of the pupil's, so there is no use in asking them again. */
export class TeacherMustAct extends Problem {}

export const gradingOf = ({ passMark, games }: Plan): string =>
  JSON.stringify([passMark, games.map((step) => [step?.weight, step?.minimum])]);

/** Throws a `Problem` unless the record can be graded only one way. */
export function lessonFor(saved: Identity, lessons: readonly Lesson[]): Lesson {
  const fitting = lessonsOf(saved, lessons);
  const open = fitting.filter(({ isOpen }) => isOpen);
  const [lesson, ...others] = open.length ? open : fitting;
  if (!lesson) {
    const hasOpenLesson = lessons.some(({ isOpen }) => isOpen);
    throw new TeacherMustAct([hasOpenLesson ? texts.otherLesson : texts.needsLesson]);
  }
  const { id } = lesson.plan;
  const isRival = ({ plan }: Lesson) =>
    (id === null || plan.id !== id) && gradingOf(plan) !== gradingOf(lesson.plan);
  if (others.some(isRival)) throw new TeacherMustAct([texts.twoLessons]);

  // A teacher who opens a lesson with its weights corrected means those to be used.
  const isCorrection = ({ plan, isOpen }: Lesson) =>
    isOpen && id !== null && plan.id === id && fitOf(saved, plan) === 'same games';
  return lesson.isOpen ? lesson : (lessons.find(isCorrection) ?? lesson);
}
