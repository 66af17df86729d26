import { Directive, noChange } from './values.js';

/** It equals nothing, so whatever comes next is written. */
const UNKNOWN = NaN;

/** Compares a value with what the DOM has now, and not with what was last written. */
export const live = (value: unknown) =>
  new Directive((place) => {
    place.written = place.readBack ? place.readBack() : UNKNOWN;
    return value;
  });

/** Makes new nodes for a value whenever its key changes. */
export const keyed = (key: unknown, value: unknown) =>
  new Directive((place, before, now) => {
    if (before.key !== (now.key = key)) place.written = UNKNOWN;
    return value;
  });

/** Calls `make` only when one of its dependencies has changed. */
export const guard = (dependencies: readonly unknown[], make: () => unknown) =>
  new Directive((_place, before, now) => {
    const last = before.dependencies;
    const isSame =
      last?.length === dependencies.length && dependencies.every((value, i) => value === last[i]);
    if (isSame) Object.assign(now, before);
    now.dependencies = [...dependencies];
    return isSame ? noChange : make();
  });
