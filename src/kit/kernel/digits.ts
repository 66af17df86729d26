/** The zeros of Arabic-Indic, Persian and full-width digits are all at a multiple of 16. */
const OTHER_DIGITS = /[\u0660-\u0669\u06f0-\u06f9\uff10-\uff19]/g;
/** Direction and byte-order marks, which pasted text carries unseen. */
const INVISIBLE = /[\u061c\u200b-\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g;

/** Text as people type it, with ASCII digits and minus signs and no invisible marks. */
export const plainText = (text: string): string =>
  text
    .replace(INVISIBLE, '')
    .replace(OTHER_DIGITS, (digit) => `${digit.charCodeAt(0) % 16}`)
    .replace(/[−–]/g, '-');

/** The whole number that this plain text spells, or NaN. Adding 0 turns −0 into 0. */
export const wholeNumber = (text: string): number => (/^[-+]?\d+$/.test(text) ? +text + 0 : NaN);
