/** Code that few players need, and that is fetched only for them: `new Lazy(() => import(…))`. */
export class Lazy<Module extends object = object> {
  /** `undefined` until it has arrived. An entry that holds the code already sets it. */
  module: Module | undefined;
  readonly #fetch: () => Promise<Module>;

  constructor(fetch: () => Promise<Module>) {
    this.#fetch = fetch;
  }

  /** For rules whose game has named this code in `needs`, so that it is sure to be here. */
  get(): Module {
    if (!this.module) throw new Error('This code has not been fetched. Name it in `needs`.');
    return this.module;
  }

  async load(): Promise<Module> {
    const module = this.module ?? (await this.#fetch());
    // A server that answers with an empty file has sent a module all the same.
    if (!Object.keys(module).length) throw new Error('The file was empty.');
    return (this.module = module);
  }
}

export const missingOf = (code: readonly Lazy[] = []): Lazy[] =>
  code.filter((lazy) => !lazy.module);

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

/** How long to wait before a file is asked for again. */
export const retryDelay = (failures: number): number =>
  Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), LONGEST_RETRY_MS);
