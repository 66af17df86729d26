// Small sets (of digits, of places in a unit, of cells in a band) are kept as the bits of a number.

/** The smallest member of a set that is not empty. */
export const lowest = (bits: number): number => 31 - Math.clz32(bits & -bits);

export const isSingle = (bits: number): boolean => bits !== 0 && (bits & (bits - 1)) === 0;

/** Adds up the bits in pairs, then fours, then bytes: the solver cannot afford a loop here. */
export function countBits(bits: number): number {
  bits -= (bits >> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >> 2) & 0x33333333);
  return Math.imul((bits + (bits >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

export function members(bits: number): number[] {
  const list = [];
  for (; bits; bits &= bits - 1) list.push(lowest(bits));
  return list;
}

/** A player's notes have bit 0 for the digit 1, as records hold them. The 0 of a blank has none. */
export const noteBit = (digit: number): number => (1 << digit) >> 1;

export const digitsIn = (notes: number): number[] => members(notes).map((bit) => bit + 1);
