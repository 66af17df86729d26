// A lesson file as the `lesson` parameter of a link: its JSON, deflated, in base 64. Spelt out, a
// lesson in Persian or Arabic would soon outgrow a link, and any lesson a QR code.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { Problem } from '../kit/kernel/problem.js';
import { MAX_LESSON_LENGTH, parseLesson, type LessonFile } from '../lesson/file.js';
import { messages } from './messages.js';

/** A character takes up to three bytes. Nothing is unpacked beyond this. */
const MAX_BYTES = 3 * MAX_LESSON_LENGTH;

export function writeLessonParameter(lesson: LessonFile): string {
  const bytes = deflateSync(strToU8(JSON.stringify(lesson)), { level: 9 });
  return btoa(strFromU8(bytes, true)).replace(/=+$/, '');
}

function unpack(parameter: string): string {
  try {
    // A mail program that decodes a link turns each `+` into a space.
    const bytes = strToU8(atob(parameter.replaceAll(' ', '+')), true);
    return strFromU8(inflateSync(bytes, { out: new Uint8Array(MAX_BYTES) }));
  } catch {
    throw new Problem([messages.badLink], 'lesson');
  }
}

/** It takes plain JSON too, for links made by hand. It checks only the lesson's shape. */
export const readLessonParameter = (parameter: string): LessonFile =>
  parseLesson(parameter.trimStart().startsWith('{') ? parameter : unpack(parameter));

/** The lesson of the first lesson link in some text, if it has one. Throws if that is damaged. */
export function lessonFromLink(text: string): LessonFile | undefined {
  const parameter = /[?&](?:amp;)?(lesson=[^&#\s"<>]*)/.exec(text)?.[1];
  if (!parameter) return undefined;
  return readLessonParameter(new URLSearchParams(parameter).get('lesson')!);
}
