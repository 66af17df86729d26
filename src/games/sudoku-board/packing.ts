import { counted, ensure, type Reader } from '../../core/codec.js';
import { applyEdit } from './edits.js';
import { isEdit, MOVES } from './moves.js';
import { MAX_UNDO, mistakes, pageOf, startPosition, type Position } from './position.js';
import type { Settings } from './settings.js';
import { solutions } from './solver.js';

/** The history is stored as its first page and its edits, and a hint as what it was worked out from. */
export const pack = ({
  givens,
  pages,
  edits,
  at,
  hint,
  hintBasis,
  hinted,
  penalties,
}: Position): number[] => [
  ...givens,
  ...pages[0]!.cells,
  ...pages[0]!.notes,
  ...counted(edits.map((edit) => MOVES.indexOf(edit))),
  at,
  ...counted(hinted),
  ...penalties,
  ...(hint ? [hint.cell + 1, ...hintBasis] : [0]),
];

export function unpack(reader: Reader, { size, puzzle }: Settings): Position {
  const area = size * size;
  const givens = reader.many(area, size);
  const { count, first: solution } = solutions(givens, 2);
  ensure(count === 1 && solution && givens.includes(0) && (!puzzle || puzzle === givens.join('')));

  const cells = reader.many(area, size);
  const notes = reader.many(area, (1 << size) - 1);
  ensure(cells.every((digit, i) => (!givens[i] || digit === givens[i]) && !(digit && notes[i])));
  const pages = [{ cells, notes }];
  const edits = reader.list(MAX_UNDO, MOVES.length - 1).map((code) => {
    const move = MOVES[code]!;
    ensure(isEdit(move));
    const page = applyEdit(pages.at(-1)!, move, givens);
    ensure(page);
    pages.push(page);
    return move;
  });

  const position: Position = {
    ...startPosition(givens, solution),
    pages,
    edits,
    at: reader.next(edits.length),
    hinted: reader.list(area, area - 1),
    penalties: [reader.next(1e9), reader.next(1)],
  };
  const cell = reader.next(area) - 1;
  if (cell < 0) return position;

  const page = pageOf(position);
  const hintBasis = reader.many(area, size);
  if (mistakes(page, solution).includes(cell)) return { ...position, hint: { cell, value: 0 } };
  ensure(!page.cells[cell]);
  ensure(
    hintBasis.every((digit, i) =>
      digit ? digit === solution[i] && digit === page.cells[i] : !givens[i],
    ),
  );
  return { ...position, hint: { cell, value: solution[cell]! }, hintBasis };
}
