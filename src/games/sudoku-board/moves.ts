import { range } from '../../kit/rules.js';
import { COLORS, type CellEdit, type Edit } from './edits.js';

const COMMANDS = ['undo', 'redo', 'rewind', 'solve', 'fill-notes'] as const;
const LARGEST_AREA = 16 * 16;

export type Move =
  | Edit
  | { type: (typeof COMMANDS)[number] }
  // A hint's cell is the game's to choose: it is filled in for the record, and ignored if given.
  | { type: 'hint'; cell?: number }
  // Makes the last `count` edits one step of Undo.
  | { type: 'group'; count: number };

const everyEdit = (type: CellEdit['type'], area: number, values: number): Move[] =>
  range(area * values).map((i) => ({ type, cell: Math.floor(i / values), value: i % values }));

const everyHint = (area: number): Move[] => range(area).map((cell) => ({ type: 'hint', cell }));

/** Records hold places in this list, so it only grows. A move listed twice has its first place. */
export const MOVES: readonly Move[] = [
  COMMANDS.map((type) => ({ type })),
  everyHint(81),
  everyEdit('set', 81, 10),
  everyEdit('note', 81, 10),
  // The first release's list ended here.
  everyHint(LARGEST_AREA),
  range(LARGEST_AREA).map((i): Move => ({ type: 'group', count: i + 2 })),
  everyEdit('write', LARGEST_AREA, 17),
  everyEdit('note', LARGEST_AREA, 17),
  everyEdit('color', LARGEST_AREA, COLORS + 1),
  // The second release's ended here.
  [{ type: 'keep-notes' } as const],
].flat();

export const isEdit = (move: Move): move is Edit =>
  'value' in move || move.type === 'fill-notes' || move.type === 'keep-notes';
