// The rules are pure functions over plain data. The kit makes records, storage and events of them.
import { counted, ensure, numbersIn, range, seed, sum, textsOf } from 'game-widgets/kit/rules';
import type { Game, Result, Setting } from 'game-widgets/kit/rules';

const MAX_HEAPS = 5;
const MAX_STONES = 7;

export const messages = textsOf('nim-game', {
  title: 'Nim',
  rules: 'Take as many stones as you like, all from one row.\nWhoever takes the last stone wins.',
  allowedHeaps: '2 to 5 numbers from 1 to 7',
  take: 'Take {count} from row {row}',
  youTook: 'You took {count} from row {row}.',
  botTook: 'The computer took {count} from row {row}.',
  yourTurn: 'Pick a stone, to take it and all to its right.',
  left: 'The rows hold {heaps}.',
  won: 'You took the last stone!',
  lost: 'The computer took the last stone.',
});

type Position = { heaps: number[]; isBotsTurn: boolean };
export type Move = { type: 'take'; heap: number; count: number };

export interface NimTypes {
  tag: 'nim-game';
  settings: { heaps: number[] | null; seed: string | null };
  position: Position;
  move: Move;
  state: Position;
  result: Result;
  events: object;
}

const heaps: Setting<number[] | null> = {
  kind: 'text',
  fallback: null,
  allowed: [messages.allowedHeaps],
  read(text) {
    const sizes = numbersIn(text, 1, MAX_STONES) ?? [];
    return sizes.length >= 2 && sizes.length <= MAX_HEAPS ? sizes : undefined;
  },
};

/** The secret of Nim: whoever leaves this at 0 can always win. */
const nimSum = (heaps: number[]): number => heaps.reduce((a, b) => a ^ b);

export function bestMove({ heaps }: Position): Move {
  const excess = heaps.map((size) => size - (size ^ nimSum(heaps)));
  const heap = excess.findIndex((count) => count > 0);
  if (heap >= 0) return { type: 'take', heap, count: excess[heap]! };
  // Nothing wins, so it takes little and waits for a slip.
  return { type: 'take', heap: heaps.indexOf(Math.max(...heaps)), count: 1 };
}

export const nim: Game<NimTypes> = {
  tag: 'nim-game',
  settings: { heaps, seed },
  // A record stores a move as its place in this list, so a later version may only add to its end.
  moves: range(MAX_HEAPS).flatMap((heap) =>
    range(MAX_STONES).map((i): Move => ({ type: 'take', heap, count: i + 1 })),
  ),
  events: [],

  deal(settings, random) {
    let heaps = settings.heaps;
    // The player moves first, and is dealt only what can be won.
    while (!settings.heaps && !(heaps && nimSum(heaps)))
      heaps = range(4).map(() => 2 + random.below(MAX_STONES - 1));
    return { heaps: heaps!, isBotsTurn: false };
  },

  play({ heaps, isBotsTurn }, { heap, count }) {
    const left = (heaps[heap] ?? 0) - count;
    return left < 0 ? undefined : { heaps: heaps.with(heap, left), isBotsTurn: !isBotsTurn };
  },

  bestMove,
  isComputersTurn: ({ isBotsTurn }) => isBotsTurn,
  isOver: ({ heaps }) => sum(heaps) === 0,
  isScored: () => true,
  result: ({ isBotsTurn }) => ({ success: isBotsTurn, score: isBotsTurn ? 1 : 0 }),
  state: (position) => position,

  pack: ({ heaps, isBotsTurn }) => [...counted(heaps), Number(isBotsTurn)],
  unpack(reader) {
    const heaps = reader.list(MAX_HEAPS, MAX_STONES);
    ensure(heaps.length >= 2);
    return { heaps, isBotsTurn: reader.next(1) === 1 };
  },
};
