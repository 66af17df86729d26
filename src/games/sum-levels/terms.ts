/** A record stores an operation as its place here, so only ever append. */
export const OPERATIONS = ['add', 'subtract', 'multiply', 'divide'] as const;
export type Operation = (typeof OPERATIONS)[number];

export const SIGNS = { add: '+', subtract: '−', multiply: '×', divide: '÷' };

export const isProduct = (operation: string): boolean =>
  operation === 'multiply' || operation === 'divide';

/** A number as it is shown: a whole number, a decimal, or a fraction such as `'2/4'`. */
export type Term = number | string;

/** A fraction's numerator and denominator. Any other term has only the first. */
export const partsOf = (term: Term) =>
  `${term}`.split('/').map(Number) as [top: number, bottom?: number];

/** The nearest JavaScript number. */
export function toNumber(term: Term): number {
  if (typeof term === 'number') return term;
  const [top, bottom = 1] = partsOf(term);
  return top / bottom;
}
