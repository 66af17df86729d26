import { choice, readSetting } from '../kit/kernel/settings.js';

/** What a page offers at the end: a result to copy for a teacher, a line to share, or neither. */
export const ENDINGS = ['hand-in', 'share', 'none'] as const;
export type Ending = (typeof ENDINGS)[number];

/** Throws a `Problem` if the text names no ending. */
export const readEnding = (text: string | undefined): Ending =>
  (readSetting('ending', choice(ENDINGS), text) as Ending | undefined) ?? 'hand-in';
