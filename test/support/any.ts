// Pieces for the games' arbitraries.
import fc from 'fast-check';

export const text = (min, max) => fc.integer({ min, max }).map(String);
export const oneOf = fc.constantFrom;
export const of = (type, fields = {}) =>
  fc.record({ type: fc.constant(type), ...fields }, { noNullPrototype: true });
export const weighted = (...pairs) =>
  fc.oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })));
export const dice = (min) =>
  fc.array(fc.integer({ min, max: 6 }), { maxLength: 6 }).map((rolls) => rolls.join(' '));
