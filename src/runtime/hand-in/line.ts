// The line that a pupil hands in. A page imports this file alone, since the reader knows every game.

export interface HandIn {
  /** Empty if none was found. */
  name: string;
  /** Made whole again where it can be, and empty if it was lost. */
  record: string;
  /** Who sent it, as a form's own columns, a mail or a folder says, if that is more than the name. */
  sender?: string;
  /** When it was saved or sent, as `2026-12-24`. */
  date?: string;
  /** The teacher's title for the work, which a saved file carries. */
  title?: string;
}

export const MAX_NAME_LENGTH = 80;

const DIRECTION_MARKS = /[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g;

export const tidy = (name: string): string =>
  name.replace(DIRECTION_MARKS, '').replace(/\s+/g, ' ').trim();

/** The same for two spellings that differ only in case, or in the keyboard that typed them. */
export const foldName = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replaceAll('ي', 'ی')
    .replaceAll('ك', 'ک')
    .toLowerCase();

/** A copied line ends with its record. That of a saved file goes on with its date and any title. */
export const handInLine = ({ name, record, date, title }: HandIn): string =>
  [
    'game-widgets',
    tidy(name),
    record,
    ...(date ? [date] : []),
    ...(date && title ? [tidy(title)] : []),
  ].join(' | ');
