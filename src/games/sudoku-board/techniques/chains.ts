// An alternating inference chain: if its first claim is false, a strong link makes the next true,
// which rules out the one after, and so on to a last claim that is true. So one of its two ends is
// true, and a candidate that either would rule out can go.
import { countBits, members } from '../bits.js';
import type { Board } from './board.js';
import { breaksLink, candidatesOf, endAt, isGroup, linksOn, type End, type Link } from './links.js';
import type { Deduction } from './step.js';

/** A claim, with what follows from its being true or false. */
interface Claim extends End {
  /** The keys of the candidates that go if it is true. */
  victims: number[];
  /** The claims that are false if it is true. */
  excludes: Claim[];
  /** The claims that are true if it is false. */
  partners: { claim: Claim; link: Link }[];
  /** The start of the last search that found it true. */
  reachedFrom: Claim | null;
}

/** A chain, from its last link backwards: `from` is false, so `to` is true. */
interface Chain {
  from: Claim;
  to: Claim;
  link: Link;
  length: number;
  before: Chain | undefined;
}

/** One more than the highest digit of any grid. */
const KEYS_IN_CELL = 17;

/** A candidate as one number. */
const keyOf = (cell: number, value: number) => cell * KEYS_IN_CELL + value;

function allLinks(board: Board): Link[] {
  const links: Link[] = [];
  for (const digit of board.digits) links.push(...board.recall(digit, linksOn));
  board.notes.forEach((digits, cell) => {
    if (countBits(digits) !== 2) return;
    const { size } = board.shape;
    const row = Math.floor(cell / size);
    const ends = members(digits).map((digit) => endAt(board, digit, row, 1 << (cell % size)));
    links.push({ ends: ends as [End, End] });
  });
  return links;
}

/** The keys of the candidates that cannot be true if this claim is. */
function victimsOf(board: Board, { digit, cells, seen }: End): number[] {
  const victims = seen.map((cell) => keyOf(cell, digit));
  if (cells.length > 1) return victims;
  for (const other of members(board.notes[cells[0]!]! ^ (1 << digit)))
    victims.push(keyOf(cells[0]!, other));
  return victims;
}

function claimsOn(board: Board): Claim[] {
  const claims: Claim[] = [];
  /** The claims again, filed under the key of their first candidate. */
  const filed = new Array<Claim[] | undefined>(KEYS_IN_CELL * board.grid.length);
  function claimFor(end: End): Claim {
    const { digit, cells, seen } = end;
    const file = (filed[keyOf(cells[0]!, digit)] ??= []);
    const known = file.find(
      (other) =>
        other.cells.length === cells.length && cells.every((cell, i) => cell === other.cells[i]),
    );
    if (known) return known;
    const victims = victimsOf(board, end);
    const claim = {
      digit,
      cells,
      seen,
      victims,
      excludes: [],
      partners: [],
      reachedFrom: null,
    };
    file.push(claim);
    claims.push(claim);
    return claim;
  }

  for (const link of allLinks(board)) {
    const first = claimFor(link.ends[0]);
    const second = claimFor(link.ends[1]);
    first.partners.push({ claim: second, link });
    second.partners.push({ claim: first, link });
  }
  for (const claim of claims) {
    for (const key of claim.victims) {
      filed[key]?.forEach((other) => {
        const isVictim = (cell: number) => claim.victims.includes(keyOf(cell, other.digit));
        if (!isGroup(other) || other.cells.every(isVictim)) claim.excludes.push(other);
      });
    }
  }
  return claims;
}

/** Breadth first, the shortest useful chain from `start`, if one has fewer links than `limit`. */
function shortestFrom(start: Claim, limit: number, victimOf: Claim[]): Chain | undefined {
  const queue: Chain[] = [];
  function suppose(from: Claim, before?: Chain): void {
    for (const { claim: to, link } of from.partners) {
      if (to.reachedFrom === start) continue;
      to.reachedFrom = start;
      queue.push({ from, to, link, length: (before?.length ?? 0) + 1, before });
    }
  }

  for (const key of start.victims) victimOf[key] = start;
  suppose(start);
  for (const chain of queue) {
    for (const key of chain.to.victims) if (victimOf[key] === start) return chain;
    if (chain.length + 1 < limit) for (const claim of chain.to.excludes) suppose(claim, chain);
  }
  return undefined;
}

/** The shortest chain on the board. */
export function* chains(board: Board): Generator<Deduction> {
  let best: Chain | undefined;
  // Each search marks its start's victims here, so no search needs a set of its own.
  const victimOf = new Array<Claim>(KEYS_IN_CELL * board.grid.length);
  for (const start of claimsOn(board)) {
    best = shortestFrom(start, best?.length ?? Infinity, victimOf) ?? best;
  }
  if (!best) return;

  const legs: Chain[] = [];
  for (let leg: Chain | undefined = best; leg; leg = leg.before) legs.unshift(leg);
  const claims = legs.flatMap(({ from, to }) => [from, to]);
  yield {
    technique: claims.some(isGroup) ? 'grouped-chain' : 'chain',
    // The scale gives chains 6.5 to 7.4, the longer the higher.
    rating: Math.min(74, 63 + legs.length) / 10,
    eliminations: best.to.victims
      .filter((key) => claims[0]!.victims.includes(key))
      .map((key) => ({ cell: Math.floor(key / KEYS_IN_CELL), value: key % KEYS_IN_CELL })),
    candidates: claims.flatMap(candidatesOf),
    claims: claims.map(candidatesOf),
    needsGone: (gone) => legs.some(({ link }) => breaksLink(board, link, gone)),
  };
}
