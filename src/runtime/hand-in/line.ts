// The line that a pupil hands in. A page imports this file alone, since the reader knows every game.

export interface HandIn {
  /** Empty if none was found. */
  name: string;
  /** Made whole again where it can be, and empty if it was lost. */
  record: string;
  /** Who a form's own columns say sent it, if that is more than the name. */
  sender?: string;
}

export const MAX_NAME_LENGTH = 80;

const DIRECTION_MARKS = /[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g;

export const tidy = (name: string): string =>
  name.replace(DIRECTION_MARKS, '').replace(/\s+/g, ' ').trim();

export const handInLine = ({ name, record }: HandIn): string =>
  `game-widgets | ${tidy(name)} | ${record}`;
