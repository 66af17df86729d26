import { range } from '../../core/lists.js';
import type { Edit } from './edits.js';

const COMMANDS = ['undo', 'redo', 'hint', 'rewind', 'solve'] as const;
export type Command = (typeof COMMANDS)[number];
export type Move = Edit | { type: Command };

const everyEntry = (type: 'set' | 'note') =>
  range(81 * 10).map((i) => ({ type, cell: Math.floor(i / 10), value: i % 10 }));

export const MOVES: readonly Move[] = [
  ...COMMANDS.map((type) => ({ type })),
  { type: 'fill-notes' },
  ...everyEntry('set'),
  ...everyEntry('note'),
];

export const isEdit = (move: Move): move is Edit => 'cell' in move || move.type === 'fill-notes';
