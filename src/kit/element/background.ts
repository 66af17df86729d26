import type { CSSResult, ReactiveElement } from 'lit';
import { retryDelay, type Lazy } from '../kernel/lazy.js';
import type { Work } from '../kernel/work.js';
import { inSlices } from './slices.js';
import { addStyles } from './styles.js';

interface Fetch {
  failures: number;
  /** The try that is under way. */
  trying?: Promise<void> | undefined;
  isDue: boolean;
}

/** What a game waits for besides its deal: long calculations and lazy code. `ready` waits too. */
export class BackgroundController {
  /** Whether this render has asked for code that failed to arrive. */
  isMissingCode = false;
  readonly #host: ReactiveElement;
  readonly #onChange: () => void;
  readonly #running = new Map<Work<unknown>, Promise<void>>();
  readonly #fetches = new Map<Lazy, Fetch>();
  #errand: { code: Lazy; act: () => unknown } | undefined;

  constructor(host: ReactiveElement, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
  }

  /** A first try that is under way. Nothing waits for a network that has failed once. */
  get fetching(): Promise<void> | undefined {
    return [...this.#fetches.values()].find(({ trying, failures }) => trying && !failures)?.trying;
  }

  get work(): Promise<void> | undefined {
    return [...this.#running.values()][0] ?? this.fetching;
  }

  get isWorking(): boolean {
    return this.#running.size > 0;
  }

  isRunning(work: Work<unknown>): boolean {
    return this.#running.has(work);
  }

  run(work: Work<unknown>): void {
    if (this.#running.has(work)) return;
    const finish = () => {
      this.#running.delete(work);
      this.#onChange();
    };
    this.#running.set(work, inSlices(work, () => true).then(finish));
  }

  use<Module extends object>(code: Lazy<Module>): Module | undefined {
    const { module } = code;
    if (module) {
      if ('styles' in module) addStyles(this.#host, module.styles as CSSResult);
      return module;
    }
    const fetch = this.#fetches.get(code) ?? { failures: 0, isDue: true };
    this.#fetches.set(code, fetch);
    if (fetch.isDue) this.#try(code, fetch);
    this.isMissingCode ||= fetch.failures > 0;
    return undefined;
  }

  when(code: Lazy, act: () => unknown): void {
    this.#errand = this.use(code) ? undefined : { code, act };
    if (this.#errand) this.#host.requestUpdate();
    else act();
  }

  /** The game has moved on, so what was waiting for code is no longer wanted. */
  dropErrand(): void {
    this.#errand = undefined;
  }

  /** Code is asked for again, and said to be missing, only while some render still wants it. */
  beginRender(needs: readonly Lazy[]): void {
    this.isMissingCode = false;
    for (const code of this.#errand ? [...needs, this.#errand.code] : needs) this.use(code);
  }

  #try(code: Lazy, fetch: Fetch): void {
    const onArrival = () => {
      this.#fetches.delete(code);
      this.#changed();
    };
    const onDue = () => {
      fetch.isDue = true;
      if (this.#host.isConnected) this.#changed();
    };
    const onFailure = () => {
      fetch.trying = undefined;
      setTimeout(onDue, retryDelay(++fetch.failures));
      this.#changed();
    };
    fetch.isDue = false;
    fetch.trying = code.load().then(onArrival, onFailure);
  }

  #changed(): void {
    this.#onChange();
    const errand = this.#errand;
    if (errand?.code.module) this.when(errand.code, errand.act);
  }
}
