// What an author asks of the page round a game, by its link or in a packed file.
import { choice, readSetting } from '../kit/kernel/settings.js';

/** What a page offers at the end: a result to hand in, a line to share, or neither. */
export const ENDINGS = ['hand-in', 'share', 'none'] as const;
export type Ending = (typeof ENDINGS)[number];

/** Throws a `Problem` if the text names no ending. */
export const readEnding = (text: string | undefined): Ending =>
  (readSetting('ending', choice(ENDINGS), text) as Ending | undefined) ?? 'hand-in';

/** `ask` has the page ask who is playing. Throws a `Problem` for any other text. */
export const readPlayers = (text: string | undefined): 'ask' | undefined =>
  readSetting('players', choice(['ask']), text) as 'ask' | undefined;
