import { range } from '../../core/lists.js';
import type { Edit } from './edits.js';

const COMMANDS = ['undo', 'redo', 'rewind', 'solve', 'fill-notes'] as const;

/** A hint's cell is the game's to choose: it is filled in for the record, and ignored if given. */
export type Move = Edit | { type: (typeof COMMANDS)[number] } | { type: 'hint'; cell?: number };

const everyEntry = (type: 'set' | 'note') =>
  range(81 * 10).map((i) => ({ type, cell: Math.floor(i / 10), value: i % 10 }));

export const MOVES: readonly Move[] = [
  ...COMMANDS.map((type) => ({ type })),
  ...range(81).map((cell) => ({ type: 'hint' as const, cell })),
  ...everyEntry('set'),
  ...everyEntry('note'),
];

export const isEdit = (move: Move): move is Edit => 'value' in move || move.type === 'fill-notes';
