// The rules of `fair`: change the design, and check it up to three times.
import { ensure, range, wrap, type Reader } from '../../kit/rules.js';
import { canStart, RULES, type Design, type Rule } from './design.js';
import { chancesOf } from './odds.js';
import { COLORS, homeOf, MAX_LENGTH, trackLength, type Color, type Track } from './track.js';

export const MAX_CHECKS = 3;
export const FAIR_SHARE = 0.25;
/** A chance this near to a fair share scores 1, and one that is `HOPELESS` away scores 0. */
export const NEAR_ENOUGH = 0.03;
const HOPELESS = 0.13;

/** One for each deal, going round. No two have the same length, so no answer fits two. */
export const TRACKS: readonly Track[] = [
  { cols: 7, rows: 5 },
  { cols: 8, rows: 6 },
  { cols: 6, rows: 5 },
  { cols: 9, rows: 6 },
  { cols: 8, rows: 5 },
  { cols: 9, rows: 7 },
];

export interface Check {
  design: Design;
  /** Each colour's exact chance to finish first. */
  first: Record<Color, number>;
  score: number;
}

export interface Challenge {
  design: Design;
  /** `null` stands for a check that was used up before a restart. */
  checks: (Check | null)[];
  /** Whether the player has settled for the best check so far. */
  isFinished: boolean;
}

export type ChallengeMove =
  | { type: 'start-at'; player: Color; square: number }
  | { type: 'give-rule'; player: Color; rule: Rule }
  | { type: 'check' }
  | { type: 'finish' };

export const gapOf = (chance: number): number => Math.abs(chance - FAIR_SHARE);

export function check(design: Design): Check {
  const first = chancesOf(design);
  const gap = Math.max(...Object.values(first).map(gapOf));
  const score = (HOPELESS - gap) / (HOPELESS - NEAR_ENOUGH);
  return { design, first, score: Math.min(1, Math.max(0, score)) };
}

/** Of equal checks, the latest. */
export const bestCheck = ({ checks }: Challenge): Check | undefined =>
  checks
    .filter((one) => !!one)
    .sort((a, b) => a.score - b.score)
    .at(-1);

export const scoreOf = (challenge: Challenge): number => bestCheck(challenge)?.score ?? 0;

export const hasEnded = (challenge: Challenge): boolean =>
  challenge.isFinished || challenge.checks.length >= MAX_CHECKS || scoreOf(challenge) === 1;

const replaced = <Item>(list: readonly Item[], color: Color, item: Item): Item[] =>
  list.map((old, i) => (COLORS[i] === color ? item : old));

export function playChallenge(challenge: Challenge, move: ChallengeMove): Challenge | undefined {
  const { design, checks } = challenge;
  switch (move.type) {
    case 'start-at': {
      if (!canStart(move.player, move.square, design)) return undefined;
      const starts = replaced(design.starts, move.player, move.square);
      return { ...challenge, design: { ...design, starts } };
    }
    case 'give-rule': {
      const rules = replaced(design.rules, move.player, move.rule);
      return { ...challenge, design: { ...design, rules } };
    }
    case 'check':
      return { ...challenge, checks: [...checks, check(design)] };
    case 'finish':
      return checks.length ? { ...challenge, isFinished: true } : undefined;
  }
}

/** Found by trying every design, by the track's length. On these, one rule for all will not do. */
// prettier-ignore
const SHORT_TRACKS: Record<number, { steps: number[]; rules: Rule[] }> = {
  4: { steps: [3, 1, 1, 2], rules: ['rest', 'half', 'rest', 'half'] },
  6: { steps: [1, 4, 1, 3], rules: ['half', 'half', 'die', 'nearer'] },
  8: { steps: [6, 7, 6, 1], rules: ['rest', 'half', 'half', 'half'] },
};

/** A design that scores 1. Every track has one: a long way for all, a little less for the last. */
export function fairDesign({ cols, rows }: Track): Design {
  const length = trackLength({ cols, rows });
  const { steps, rules } = SHORT_TRACKS[length] ?? {
    steps: [1, 1, 2, 3].map((lead) => length - lead),
    rules: COLORS.map((): Rule => 'rest'),
  };
  const starts = COLORS.map((color, i) => wrap(homeOf(color, { cols, rows }) - steps[i]!, length));
  return { cols, rows, starts, rules };
}

/** The next step towards a fair design, and then its check. */
export function towardsFair({ design }: Challenge): ChallengeMove {
  const { starts, rules } = fairDesign(design);
  for (const i of COLORS.keys()) {
    const player = COLORS[i]!;
    if (design.starts[i] !== starts[i]) return { type: 'start-at', player, square: starts[i]! };
    if (design.rules[i] !== rules[i]) return { type: 'give-rule', player, rule: rules[i]! };
  }
  return { type: 'check' };
}

/** Encoded, a start takes up to two characters and a rule one. */
export const DESIGN_LENGTH = 3 * COLORS.length;

export const packDesign = ({ starts, rules }: Design): number[] => [
  ...starts,
  ...rules.map((rule) => RULES.indexOf(rule)),
];

export function unpackDesign(numbers: readonly number[], { cols, rows }: Track): Design {
  const starts = numbers.slice(0, COLORS.length);
  const rules = numbers.slice(COLORS.length).map((i) => RULES[i]!);
  ensure(rules.length === COLORS.length && rules.every(Boolean));
  ensure(COLORS.every((color, i) => canStart(color, starts[i]!, { cols, rows })));
  return { cols, rows, starts, rules };
}

/** `used` is more than the checks held where the ledger has carried some over. */
export function packChallenge({ design, checks, isFinished }: Challenge, used: number): number[] {
  const packCheck = (one?: Check | null) => (one ? [1, ...packDesign(one.design)] : [0]);
  return [
    ...packDesign(design),
    +isFinished,
    used,
    ...range(used).flatMap((i) => packCheck(checks[i])),
  ];
}

export const CHALLENGE_LENGTH = DESIGN_LENGTH + 2 + MAX_CHECKS * (1 + DESIGN_LENGTH);

export function unpackChallenge(reader: Reader, track: Track): Challenge {
  const readDesign = () => unpackDesign(reader.many(2 * COLORS.length, MAX_LENGTH), track);
  return {
    design: readDesign(),
    isFinished: !!reader.next(1),
    checks: range(reader.next(MAX_CHECKS)).map(() => (reader.next(1) ? check(readDesign()) : null)),
  };
}
