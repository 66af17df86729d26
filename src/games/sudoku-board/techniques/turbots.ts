import type { Board } from './board.js';
import { breaksLink, candidatesOf, isGroup, linksOn, type Link } from './links.js';
import type { Deduction } from './step.js';

function nameAndRating(board: Board, links: Link[]): Pick<Deduction, 'technique' | 'rating'> {
  const [kind, otherKind] = links.map(({ unit }) => Math.floor(unit! / board.shape.size));
  const BOX = 2;
  if (links.some(({ ends }) => ends.some(isGroup)))
    return { technique: 'turbot-fish', rating: 4.3 };
  if (kind === BOX || otherKind === BOX) return { technique: 'turbot-fish', rating: 4.2 };
  if (kind !== otherKind) return { technique: 'two-string-kite', rating: 4.1 };
  return { technique: 'skyscraper', rating: 4 };
}

/**
 * Two strong links on one digit whose near ends see each other. Those cannot both hold the digit,
 * so one of the far ends does, and it leaves every cell that sees both.
 */
export function* turbots(board: Board): Generator<Deduction> {
  for (const digit of board.digits) {
    const links = linksOn(board, digit);
    for (const [i, first] of links.entries()) {
      for (const second of links.slice(i + 1)) {
        for (let turn = 0; turn < 4; turn++) {
          const near = first.ends[turn & 1]!,
            far = first.ends[1 - (turn & 1)]!;
          const otherNear = second.ends[turn >> 1]!,
            otherFar = second.ends[1 - (turn >> 1)]!;
          if (!near.cells.every((a) => otherNear.cells.every((b) => board.sees(a, b)))) continue;
          const eliminations = board.seenByAll([...far.cells, ...otherFar.cells], digit);
          if (!eliminations.length) continue;
          yield {
            ...nameAndRating(board, [first, second]),
            eliminations,
            candidates: [far, near, otherNear, otherFar].flatMap(candidatesOf),
            units: [first.unit!, second.unit!],
            needsGone: (gone) => breaksLink(board, first, gone) || breaksLink(board, second, gone),
          };
        }
      }
    }
  }
}
