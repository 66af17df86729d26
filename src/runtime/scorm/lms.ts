import type { Standing } from '../activity/standing.js';
import type { Data, Dialect } from './dialects.js';

type Api = Record<string, (...args: string[]) => unknown>;

/** A window and each one above it. */
const lineage = (start: Window): Window[] =>
  start.parent && start.parent !== start ? [start, ...lineage(start.parent)] : [start];

function findApi(name: string): Api | undefined {
  const parents = lineage(window);
  const openers = parents.flatMap(({ opener }) => (opener ? lineage(opener as Window) : []));
  for (const candidate of [...parents, ...openers]) {
    try {
      const api = Reflect.get(candidate, name) as Api | undefined;
      if (api) return api;
    } catch {
      // That window is of another origin. One above it may not be.
    }
  }
  return undefined;
}

/** One session with an LMS. Nothing that the LMS does can break the game. */
export class Lms {
  readonly dialect: Dialect;
  readonly #api: Api;
  #isFinished = false;

  /** A session that has begun, or `undefined` if there is no LMS or it refuses. */
  static open(dialect: Dialect): Lms | undefined {
    const api = findApi(dialect.api);
    const lms = api && new Lms(dialect, api);
    return lms && lms.#start() ? lms : undefined;
  }

  private constructor(dialect: Dialect, api: Api) {
    this.dialect = dialect;
    this.#api = api;
  }

  /** Only a normal visit counts. An LMS would let a replay in a review overwrite the grade. */
  get mode(): 'normal' | 'preview' | 'review' {
    const { mode, core } = this.dialect;
    const given = this.get(mode);
    if (given === 'browse') return 'preview';
    return given === 'review' || this.get(`${core}.credit`) === 'no-credit' ? 'review' : 'normal';
  }

  /** How the LMS says that the learner stands. Some never say. */
  get standing(): Standing {
    return this.dialect.readStanding((element) => this.get(element));
  }

  get(element: string): string {
    return this.#call('get', element);
  }

  /** Sets every element, and returns whether the LMS took them all. */
  set(data: Data): boolean {
    return Object.entries(data)
      .map(([element, value]) => this.#call('set', element, value))
      .every((answer) => answer === 'true');
  }

  /** `false` means that the data was not kept. `true` proves nothing: an LMS says it offline too. */
  commit(): boolean {
    return this.#call('commit', '') === 'true';
  }

  finish(): void {
    this.#call('finish', '');
    this.#isFinished = true;
  }

  /** When only the frame has reloaded, the session is still open: it will not start, but answers. */
  #start(): boolean {
    if (this.#call('start', '') === 'true') return true;
    this.get('cmi.suspend_data');
    return this.#call('error') === '0';
  }

  #call(name: keyof Dialect['functions'], ...args: string[]): string {
    if (this.#isFinished) return '';
    try {
      // The answer should be text, but some systems give a boolean or a number.
      const answer = this.#api[this.dialect.functions[name]]!(...args) as string | undefined;
      return String(answer ?? '');
    } catch {
      return '';
    }
  }
}
