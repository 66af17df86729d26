// A race's design: its track, and each colour's start and rule.
import { wrap } from '../../kit/rules.js';
import { BluePlayer, GreenPlayer, RedPlayer, YellowPlayer, type Player } from './players.js';
import {
  COLORS,
  homeOf,
  MAX_SIDE,
  MIN_SIDE,
  trackLength,
  type Color,
  type Track,
} from './track.js';

/** In the order of the colours whose usual rules they are. */
export const RULES = ['die', 'half', 'nearer', 'rest'] as const;
export type Rule = (typeof RULES)[number];

const PLAYER_CLASSES = {
  die: GreenPlayer,
  half: RedPlayer,
  nearer: YellowPlayer,
  rest: BluePlayer,
};

/** Both lists are in turn order. */
export interface Design extends Track {
  starts: readonly number[];
  rules: readonly Rule[];
}

/** What differs from the usual race. */
export interface Changes {
  starts?: readonly number[] | null | undefined;
  rules?: readonly Rule[] | null | undefined;
}

/** Unless the starts are given, each colour begins on the home of the next. */
export const designOf = ({ cols, rows, starts, rules }: Track & Changes): Design => ({
  cols,
  rows,
  starts: starts ?? COLORS.map((_, i) => homeOf(COLORS[(i + 1) % COLORS.length]!, { cols, rows })),
  rules: rules ?? RULES,
});

/** Equal for two designs only if they are the same. */
export const keyOf = ({ cols, rows, starts, rules }: Design): string =>
  [cols, rows, ...starts, ...rules].join();

export const canStart = (color: Color, square: number, track: Track): boolean =>
  Number.isInteger(square) &&
  square >= 0 &&
  square < trackLength(track) &&
  square !== homeOf(color, track);

/** How far a colour has to go from a square: clockwise, or less than 0 if its rule takes it back. */
export function stepsHome(color: Color, square: number, race: Omit<Design, 'starts'>): number {
  const length = trackLength(race);
  const forward = wrap(homeOf(color, race) - square, length);
  const goesBack = race.rules[COLORS.indexOf(color)] === 'nearer' && forward > length / 2;
  return goesBack ? forward - length : forward;
}

/** For the rules module, whose callers may pass anything. */
export function checkedDesign(cols: number, rows: number, changes: Changes = {}): Design {
  const isSide = (side: number) => Number.isInteger(side) && side >= MIN_SIDE && side <= MAX_SIDE;
  if (!isSide(cols) || !isSide(rows))
    throw new RangeError(
      `A board has ${MIN_SIDE} to ${MAX_SIDE} cols and rows, not ${cols} × ${rows}.`,
    );
  const design = designOf({ ...changes, cols, rows });
  const { starts, rules } = design;
  const isFour = (list: unknown) => Array.isArray(list) && list.length === COLORS.length;
  if (!isFour(starts))
    throw new RangeError(`starts is a list of four squares, not ${String(starts)}.`);
  if (!isFour(rules) || !rules.every((rule) => RULES.includes(rule)))
    throw new RangeError(`rules is a list of four of ${RULES.join(', ')}, not ${String(rules)}.`);
  for (const i of COLORS.keys()) {
    const color = COLORS[i]!;
    if (canStart(color, starts[i]!, design)) continue;
    throw new RangeError(
      `${color} cannot start on ${starts[i]}: the squares are 0 to ${trackLength(design) - 1}, and its home is ${homeOf(color, design)}.`,
    );
  }
  return design;
}

/** A colour's pawn. Its class is that of its rule, which may usually be another colour's. */
export function pawnOf(color: Color, design: Design, square?: number): Player {
  const i = COLORS.indexOf(color);
  const Kind = PLAYER_CLASSES[design.rules[i]!];
  return new Kind(square ?? design.starts[i]!, homeOf(color, design), design.cols, design.rows);
}

/** The four pawns on their starts, in turn order. */
export const lineUp = (design: Design): Player[] => COLORS.map((color) => pawnOf(color, design));
