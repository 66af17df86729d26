import type { Board } from './board.js';

export type ClassicTechnique =
  | 'last-cell'
  | 'hidden-single'
  | 'naked-single'
  | 'pointing'
  | 'claiming'
  | 'naked-pair'
  | 'naked-triple'
  | 'naked-quad'
  | 'hidden-pair'
  | 'hidden-triple'
  | 'hidden-quad'
  | 'x-wing'
  | 'swordfish'
  | 'jellyfish'
  | 'skyscraper'
  | 'two-string-kite'
  | 'turbot-fish'
  | 'xy-wing'
  | 'xyz-wing'
  | 'unique-rectangle'
  | 'unique-loop'
  | 'chain'
  | 'grouped-chain'
  | 'trial';

export type VariantTechnique =
  | 'cage-last-cell'
  | 'cage-sum'
  | 'cage-combination'
  | 'cage-pointing'
  | 'innie'
  | 'outie'
  | 'innies'
  | 'outies'
  | 'leftovers'
  | 'common-peer';

export type Technique = ClassicTechnique | VariantTechnique;

/** A digit in a cell. */
export interface Candidate {
  cell: number;
  value: number;
}

/** One piece of reasoning. It places one digit, or else removes some candidates. */
export interface Step {
  technique: Technique;
  placements: Candidate[];
  eliminations: Candidate[];
  /** The cells of the pattern. */
  cells: number[];
  /** The candidates that make the pattern. */
  candidates: Candidate[];
  /** Where to look, as indexes into the shape's units. Never empty. */
  units: number[];
  /** The digits concerned, in ascending order. */
  digits: number[];
  /**
   * A chain's candidates again, as claims: each says that its digit is in one of its cells. If the
   * first is false the second is true, so the third is false, and so on. Empty for other patterns.
   */
  claims: Candidate[][];
  /** For a step about a sum, the cages whose sums it uses, as indexes into the puzzle's. */
  cages?: number[];
  sums?: Sums;
  /** For a step that removes candidates by a cage, the sets of digits that its blanks may hold. */
  combinations?: number[][];
  /** For the law of leftovers, those of `cells` that are in the regions but outside the lines. */
  outside?: number[];
}

/** The arithmetic of a step about a sum. */
export interface Sums {
  /** The total of the step's units, or 0 for a step about one cage. */
  units: number;
  /** The total of the step's cages. */
  cages: number;
  /** The total of the digits that the cage, the innies or the outies already have. */
  placed: number;
  /** What their blanks must add up to. */
  left: number;
}

/** A step, with what is needed to rate it and to tell which earlier steps it builds on. */
export interface Deduction extends Partial<Step> {
  technique: Technique;
  candidates: Candidate[];
  /** Whether the reasoning would fail if this candidate were still on the board. */
  needsGone: (candidate: Candidate) => boolean;
  /** For a step about sums or leftovers: what the same reasoning finds on a board with more candidates. */
  redo?: (board: Board) => Deduction | undefined;
  /** Set by techniques whose rating depends on the size of the pattern. */
  rating?: number;
}

export const isChain = ({ technique }: Deduction): boolean => technique.endsWith('chain');

/** The placement, after those of the earlier deductions that it builds on. */
export const leadingTo = (placement: Deduction, earlier: Deduction[]): Deduction[] =>
  earlier.reduceRight(
    (needed, deduction) =>
      needed.some(({ needsGone }) => deduction.eliminations!.some(needsGone))
        ? [deduction, ...needed]
        : needed,
    [placement],
  );
