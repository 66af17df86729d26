// An alternating inference chain: if its first claim is false, a strong link makes the next true,
// which rules out the one after, and so on to a last claim that is true. So one of its two ends is
// true, and a candidate that either would rule out can go.
import { countBits, members } from '../bits.js';
import type { Board } from './board.js';
import { breaksLink, candidatesOf, isGroup, linksOn, type End, type Link } from './links.js';
import type { Candidate, Deduction } from './step.js';

/** A claim, with what follows from its being true or false. */
interface Claim extends End {
  /** The keys of the candidates that go if it is true. */
  victims: number[];
  /** The claims that are false if it is true. */
  excludes: Claim[];
  /** The claims that are true if it is false. */
  partners: { claim: Claim; link: Link }[];
  /** The start of the last search that found it true. */
  reachedFrom?: Claim;
}

/** A chain, from its last link backwards: `from` is false, so `to` is true. */
interface Chain {
  from: Claim;
  to: Claim;
  link: Link;
  length: number;
  before: Chain | undefined;
}

const keyOf = ({ cell, value }: Candidate) => cell * 10 + value;

function allLinks(board: Board): Link[] {
  const links = board.digits.flatMap((digit) => linksOn(board, digit));
  board.notes.forEach((digits, cell) => {
    if (countBits(digits) !== 2) return;
    links.push({ ends: members(digits).map((digit) => ({ digit, cells: [cell] })) as [End, End] });
  });
  return links;
}

/** The candidates that cannot be true if this claim is. */
function victimsOf(board: Board, end: End): Candidate[] {
  const seen = board.seenByAll(end.cells, end.digit);
  return isGroup(end) ? seen : [...seen, ...board.candidatesIn(end.cells, ~(1 << end.digit))];
}

function claimsOn(board: Board): Claim[] {
  /** The claims, filed under the key of their first candidate. */
  const filed: Claim[][] = [];
  function claimFor(end: End): Claim {
    const { digit, cells } = end;
    const file = (filed[keyOf({ cell: cells[0]!, value: digit })] ??= []);
    let claim = file.find(
      (other) => other.cells.length === cells.length && other.cells[1] === cells[1],
    );
    if (!claim) {
      const victims = victimsOf(board, end).map(keyOf);
      file.push(
        (claim = { digit, cells, victims, excludes: [], partners: [], reachedFrom: undefined }),
      );
    }
    return claim;
  }

  for (const link of allLinks(board)) {
    const first = claimFor(link.ends[0]);
    const second = claimFor(link.ends[1]);
    first.partners.push({ claim: second, link });
    second.partners.push({ claim: first, link });
  }
  const claims = filed.flat();
  for (const { victims, excludes } of claims) {
    for (const key of victims) {
      for (const other of filed[key] ?? []) {
        if (other.cells.every((cell) => victims.includes(keyOf({ cell, value: other.digit }))))
          excludes.push(other);
      }
    }
  }
  return claims;
}

/** Breadth first, the shortest useful chain from `start`, if one has fewer links than `limit`. */
function shortestFrom(start: Claim, limit: number): Chain | undefined {
  const queue: Chain[] = [];
  function suppose(from: Claim, before?: Chain): void {
    for (const { claim: to, link } of from.partners) {
      if (to.reachedFrom === start) continue;
      to.reachedFrom = start;
      queue.push({ from, to, link, length: (before?.length ?? 0) + 1, before });
    }
  }

  const targets = new Set(start.victims);
  suppose(start);
  for (const chain of queue) {
    if (chain.to.victims.some((key) => targets.has(key))) return chain;
    if (chain.length + 1 < limit) for (const claim of chain.to.excludes) suppose(claim, chain);
  }
  return undefined;
}

/** The shortest chain on the board. */
export function* chains(board: Board): Generator<Deduction> {
  let best: Chain | undefined;
  for (const start of claimsOn(board)) best = shortestFrom(start, best?.length ?? Infinity) ?? best;
  if (!best) return;

  const parts: Chain[] = [];
  for (let part: Chain | undefined = best; part; part = part.before) parts.unshift(part);
  const claims = parts.flatMap(({ from, to }) => [from, to]);
  yield {
    technique: claims.some(isGroup) ? 'grouped-chain' : 'chain',
    // The scale gives chains 6.5 to 7.4, the longer the higher.
    rating: Math.min(74, 63 + parts.length) / 10,
    eliminations: victimsOf(board, best.to).filter((gone) =>
      claims[0]!.victims.includes(keyOf(gone)),
    ),
    candidates: claims.flatMap(candidatesOf),
    needsGone: (gone) => parts.some(({ link }) => breaksLink(board, link, gone)),
  };
}
