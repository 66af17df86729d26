/**
 * A module that few games need, such as the puzzle reader. Every entry has its parts at hand, except
 * the loader's: its build turns the imports of each `parts.ts` into functions that fetch them.
 */
export class Part<Module extends object> {
  /** `undefined` until it has arrived. */
  module: Module | undefined;
  readonly #fetch: (() => Promise<Module>) | undefined;

  constructor(source: Module) {
    if (typeof source === 'function') this.#fetch = source;
    else this.module = source;
  }

  /** For rules, which cannot wait: this throws `MissingPart`, and the element tries again later. */
  get(): Module {
    if (!this.module) throw new MissingPart(this);
    return this.module;
  }

  async load(): Promise<Module> {
    return (this.module ??= await this.#fetch!());
  }
}

export class MissingPart extends Error {
  readonly part: Part<object>;

  constructor(part: Part<object>) {
    super('A part of the game has yet to be fetched.');
    this.part = part;
  }
}
