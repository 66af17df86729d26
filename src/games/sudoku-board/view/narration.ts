import type { Localize, Phrase, Turn } from '../../../kit/index.js';
import { cellPhrase } from '../check-puzzle.js';
import { digitsIn } from '../bits.js';
import type { Edit } from '../edits.js';
import type { SudokuBoardTypes } from '../game.js';
import { shapeOf } from '../grid.js';
import { messages } from '../messages.js';
import { pageOf, type Position } from '../position.js';
import type { Settings } from '../settings.js';

export function digitList(localize: Localize, digits: readonly number[]): string {
  const numerals = digits.map((digit) => localize.number(digit));
  // The first list that a page formats is slow, and most hints have only one digit.
  return digits.length > 1 ? localize.list(numerals) : numerals.join();
}

/** How the cell that an edit was about stands now. */
function describeCell(
  localize: Localize,
  edit: Edit,
  position: Position,
  { size, check }: Settings,
): (Phrase | undefined)[] {
  if (!('cell' in edit)) return [[messages.filled]];
  const { cells, notes, colors } = pageOf(position);
  const digit = cells[edit.cell]!;
  const cell = cellPhrase(edit.cell, size);
  if (edit.type === 'note') {
    const digits = digitList(localize, digitsIn(notes[edit.cell]!)) || ([messages.empty] as const);
    return [[messages.noted, { cell, digits }]];
  }
  if (edit.type === 'color') {
    const color = colors[edit.cell]!;
    return [[color ? messages.colored : messages.uncolored, { cell, digit: color }]];
  }
  if (!digit) return [[messages.erased, { cell, digit }]];
  if (check === 'mistakes' && digit !== position.solution[edit.cell])
    return [[messages.wrong, { cell, digit }]];
  const clash = shapeOf(position.puzzle).peers[edit.cell]!.find(
    (peer) => check === 'conflicts' && cells[peer] === digit,
  );
  return [
    [messages.placed, { cell, digit }],
    clash === undefined ? undefined : [messages.clash, { cell: cellPhrase(clash, size) }],
    cells.includes(0) ? undefined : [messages.fullButWrong],
  ];
}

/** What a move did, for a game that is not over. */
export function describeMove(
  localize: Localize,
  { move, before, after }: Turn<SudokuBoardTypes>,
  settings: Settings,
): string {
  const { history, at } = after;
  const isUndo = move.type === 'undo';
  const edit = history[isUndo ? at : at - 1]?.edit;
  const isSeveral = isUndo ? before.at - at > 1 : history[at - 1]?.isJoined;
  let phrases: (Phrase | undefined)[];
  if (move.type === 'rewind') phrases = [[messages.rewound]];
  else if (move.type === 'hint' || !edit) phrases = [[messages.intro]];
  else if (isUndo && (isSeveral || !('cell' in edit))) phrases = [];
  else if (isSeveral) phrases = [[messages.changed]];
  else phrases = describeCell(localize, edit, after, settings);
  if (isUndo) phrases.unshift([messages.undone]);
  return phrases.flatMap((phrase) => (phrase ? localize.text(...phrase) : [])).join(' ');
}
