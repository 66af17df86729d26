import {
  aid,
  badValue,
  flag,
  number,
  numbersIn,
  scriptedDice,
  seed,
  words,
  type Setting,
  type SettingsOf,
} from '../../kit/rules.js';
import { TRACKS } from './challenge.js';
import { canStart, RULES, type Rule } from './design.js';
import { messages } from './messages.js';
import { COLORS, homeOf, MAX_SIDE, MIN_SIDE, trackLength, type Color } from './track.js';

const USUAL_TRACK = TRACKS[0]!;
/** Under `fair`, a side that the author has left to the deal. */
const ANY_SIDE = 0;

const side = (usual: number): Setting<number> => ({
  ...number(MIN_SIDE, MAX_SIDE, usual),
  fallbackIn: ({ fair }) => (fair ? ANY_SIDE : usual),
});

const humans: Setting<Color[]> = {
  kind: 'text',
  fallback: [...COLORS],
  allowed: [messages.allowedColors, { colors: COLORS.join(', ') }],
  read(text) {
    const named = words(text);
    if (named.join() === 'none') return [];
    const colors = COLORS.filter((color) => named.includes(color));
    return colors.length && colors.length === new Set(named).size ? colors : undefined;
  },
  write: (colors) => colors.join(' ') || 'none',
};

const starts: Setting<number[] | null> = {
  kind: 'text',
  fallback: null,
  allowed: [messages.allowedStarts],
  read(text) {
    // `settle` knows the track, and so can say which square is not on it.
    const squares = numbersIn(text, 0, Number.MAX_SAFE_INTEGER);
    return squares?.length === COLORS.length ? squares : undefined;
  },
};

const rules: Setting<Rule[]> = {
  kind: 'text',
  fallback: [...RULES],
  allowed: [messages.allowedRules, { rules: RULES.join(', ') }],
  read(text) {
    const named = words(text) as Rule[];
    const isValid = named.length === COLORS.length && named.every((rule) => RULES.includes(rule));
    return isValid ? named : undefined;
  },
};

export const settings = {
  cols: side(USUAL_TRACK.cols),
  rows: side(USUAL_TRACK.rows),
  humans,
  lab: aid(flag()),
  dice: scriptedDice(1),
  starts,
  rules,
  fair: flag(),
  seed,
};

export type Settings = SettingsOf<typeof settings>;

/** Gives `fair` its track, and refuses starts that do not fit the track. */
export function settle(asked: Settings, deal: number): Settings {
  const { cols, rows, starts } = asked;
  const isFixed = cols !== ANY_SIDE || rows !== ANY_SIDE || !!starts;
  const track = isFixed
    ? { cols: cols || USUAL_TRACK.cols, rows: rows || USUAL_TRACK.rows }
    : TRACKS[deal % TRACKS.length]!;
  for (const i of starts?.keys() ?? []) {
    const [color, square] = [COLORS[i]!, starts![i]!];
    if (canStart(color, square, track)) continue;
    const cause = square === homeOf(color, track) ? messages.startIsHome : messages.startIsOff;
    const values = { player: [messages[color]] as const, square, max: trackLength(track) - 1 };
    throw badValue('starts', starts, [cause, values]);
  }
  return { ...asked, ...track };
}
