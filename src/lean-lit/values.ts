// What a template's expressions can be. The symbols and `TemplateResult` are the same as Lit's.

export const nothing = Symbol.for('lit-nothing');
export const noChange = Symbol.for('lit-noChange');

export const SVG = 2;

export interface TemplateResult {
  _$litType$: number;
  strings: readonly string[];
  values: unknown[];
}

const tag =
  (type: number) =>
  (strings: readonly string[], ...values: unknown[]): TemplateResult => ({
    _$litType$: type,
    strings,
    values,
  });

export const html = tag(1);
export const svg = tag(SVG);

/** The place of one expression in the DOM. */
export interface Place {
  /** What was last written there. Nothing is written while the new value is the same. */
  written?: unknown;
  /** What is there now, if the player can change it. */
  readBack?: () => unknown;
  /** What the directives that were last there noted for themselves. */
  notes?: Notes;
}

interface Notes {
  key?: unknown;
  dependencies?: readonly unknown[];
}

/** A value that depends on its place. `before` has its notes of last time, and it adds to `now`. */
export class Directive {
  readonly valueAt: (place: Place, before: Notes, now: Notes) => unknown;

  constructor(valueAt: Directive['valueAt']) {
    this.valueAt = valueAt;
  }
}

export function resolve(value: unknown, place: Place): unknown {
  const before = place.notes;
  place.notes = undefined;
  while (value instanceof Directive)
    value = value.valueAt(place, before ?? {}, (place.notes ??= {}));
  return value;
}
