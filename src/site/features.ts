import type { Tag } from '../games/catalog.js';

export interface Feature {
  subject: string;
  /** What a teacher can do with it. */
  inClass: string;
  /** Ways to play that are worth showing off. The gallery opens with the first. */
  editions: [name: string, attributes: Record<string, string>][];
}

/** How the site presents each game, in the order that it shows them. */
export const FEATURES: Record<Tag, Feature> = {
  'sudoku-board': {
    subject: 'Logic',
    inClass:
      'A hint first says where to look, then names the technique. The small grids suit children, and you can set your own puzzles.',
    editions: [
      ['Today’s puzzle', { seed: 'daily' }],
      ['6 × 6', { size: '6' }],
      ['4 × 4', { size: '4' }],
    ],
  },
  'avoid-primes': {
    subject: 'Arithmetic and strategy',
    inClass:
      'Every turn is four small sums and a choice. Afterwards a review shows which choices cost the most, and luck does not count.',
    editions: [
      ['Classic', {}],
      ['Against the computer', { opponent: 'easy', assist: 'true' }],
      ['Practice', { practice: 'true' }],
    ],
  },
  'sum-levels': {
    subject: 'Mental addition',
    inClass:
      'It grows with the child: from three small numbers to eight levels with negatives, in as many rounds as you set.',
    editions: [
      ['Classic', {}],
      ['Five rounds', { levels: '4', max: '9', rounds: '5' }],
      ['Negatives', { choices: '4', min: '-9', max: '9', rounds: '3' }],
    ],
  },
  'snake-game': {
    subject: 'Reflexes and planning',
    inClass:
      'Set a number of apples to make it a task. Played step by step it has no clock, and tells where the apple and the dangers are.',
    editions: [
      ['Classic', {}],
      ['Arcade', { rules: 'arcade', walls: 'solid', speed: '140' }],
      ['Ten apples', { rules: 'arcade', goal: '10', speed: '180' }],
    ],
  },
  'color-race': {
    subject: 'Probability',
    inClass:
      'Ask who will usually win. Then run ten thousand races, and watch the bars settle on the exact chances.',
    editions: [
      ['Classic', {}],
      ['Race as yellow', { humans: 'yellow' }],
      ['Probability lab', { humans: 'none', lab: 'true' }],
    ],
  },
};

export const FEATURED = Object.keys(FEATURES) as Tag[];
