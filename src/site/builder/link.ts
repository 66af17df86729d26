import type { LessonFile } from '../../lesson/file.js';
import type { Embed } from '../../tools/embed.js';
import { anyWord, draftOfLesson, withText, writeDraft, type Draft } from './draft.js';

/** The address that opens the builder on a game or a new lesson. */
export function builderLink(given: Embed | { lesson: LessonFile }, title?: string): string {
  const draft: Draft =
    'lesson' in given
      ? draftOfLesson({ seed: anyWord(), ...given.lesson })
      : { ...given, answers: {} };
  const answers = title ? withText(draft.answers, 'title', title) : draft.answers;
  return `#build?${writeDraft({ ...draft, answers })}`;
}
