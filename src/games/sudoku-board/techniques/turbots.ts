import type { Board } from './board.js';
import {
  breaksLink,
  candidatesOf,
  isGroup,
  linksOn,
  overlap,
  type End,
  type Link,
} from './links.js';
import type { Deduction } from './step.js';

/** A link, taken one way round. */
interface Arm {
  link: Link;
  near: End;
  far: End;
}

function excludes({ seen }: End, { cells }: End): boolean {
  for (const cell of cells) if (!seen.includes(cell)) return false;
  return true;
}

function nameAndRating(board: Board, links: Link[]): Pick<Deduction, 'technique' | 'rating'> {
  const [kind, otherKind] = links.map(({ unit }) => Math.floor(unit! / board.shape.size));
  const BOX = 2;
  if (links.some(({ ends }) => ends.some(isGroup)))
    return { technique: 'turbot-fish', rating: 4.3 };
  if (kind! >= BOX || otherKind! >= BOX) return { technique: 'turbot-fish', rating: 4.2 };
  if (kind !== otherKind) return { technique: 'two-string-kite', rating: 4.1 };
  return { technique: 'skyscraper', rating: 4 };
}

/**
 * Two strong links on one digit whose near ends see each other. Those cannot both hold the digit,
 * so one of the far ends does, and it leaves every cell that sees both.
 */
function turbotsOn(board: Board, digit: number): Deduction[] {
  const found: Deduction[] = [];
  const arms: Arm[] = [];
  for (const link of board.recall(digit, linksOn)) {
    const [first, second] = link.ends;
    const earlier = arms.length;
    arms.push({ link, near: first, far: second }, { link, near: second, far: first });
    for (let i = earlier; i < arms.length; i++) {
      for (let j = 0; j < earlier; j++) {
        const left = arms[j]!;
        const right = arms[i]!;
        if (!excludes(left.near, right.near) || !overlap(left.far.seen, right.far.seen)) continue;
        const eliminations = board.seenByAll([...left.far.cells, ...right.far.cells], digit);
        const links = [left.link, link];
        const claims = [left.far, left.near, right.near, right.far].map(candidatesOf);
        found.push({
          ...nameAndRating(board, links),
          eliminations,
          candidates: claims.flat(),
          claims,
          units: links.map(({ unit }) => unit!),
          needsGone: (gone) => links.some((each) => breaksLink(board, each, gone)),
        });
      }
    }
  }
  return found;
}

export const turbots = (board: Board): Deduction[] =>
  board.digits.flatMap((digit) => board.recall(digit, turbotsOn));
