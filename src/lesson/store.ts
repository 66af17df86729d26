// A lesson's progress, in `localStorage` if it has a storage key. Each game keeps its own board.
// The format is described in docs/reference/formats.md. Every later version must still read it.
import { encode, Reader } from '../kit/kernel/codec.js';
import { keyed, quietly, range } from '../kit/kernel/data.js';
import { today, type Day } from '../kit/kernel/days.js';
import { isWithinGrace } from '../kit/kernel/schedule.js';
import { formerPlaces } from './identity.js';
import { LESSON_TAG, MAX_STEPS, stepSeed, type Plan } from './plan.js';
import { NOT_BEGUN, type Progress } from './progress.js';
import { packExhibit, packProgress, readProgress, withExhibit } from './record.js';

/** The steps of four whole lessons, so that an author can undo a change and nothing is lost. */
const MAX_ENTRIES = 48;

interface Stored {
  step: number;
  day: Day;
  playedAt: number;
  /** Each step's by its name, packed as in a record. */
  progress: Record<string, string>;
}

/** What a step's progress is kept under. It changes with the step's game, seed and place. */
const nameOf = (seed: string | null, day: Day, place: number, signature?: number): string =>
  [place, stepSeed(seed, place, day), signature].join();

export const namesOn = ({ seed, games }: Plan, day: Day): string[] =>
  games.map((step, place) => nameOf(seed, day, place, step?.signature));

const pack = (progress: Progress): string =>
  encode([...packProgress(progress), ...(progress.exhibit ? packExhibit(progress) : [])]);

function unpack(text: string): Progress {
  const reader = new Reader(text);
  const progress = readProgress(reader);
  return reader.done ? progress : withExhibit(progress, reader);
}

/** A change is made only straight after `sync`, so a stale tab never writes over a newer one. */
export class ProgressStore {
  readonly key: string | null;
  /** The step being shown. Each tab has its own, and the latest is the one to open with. */
  step = 0;
  /** The day whose games a `daily` lesson deals. */
  day = today();
  /** When the last move was made, by the device's clock; 0 once the lesson is finished. */
  playedAt = 0;

  #progress: Map<string, Progress>;
  /** What was last read or written. */
  #text: string | null = null;
  #stored: Stored | undefined;

  /** From one key to another is another player; gaining or losing one is not. */
  constructor(key: string | null, previous?: ProgressStore) {
    const isSamePlayer = previous && !(key && previous.key);
    this.key = key;
    this.#progress = isSamePlayer ? previous.#progress : new Map<string, Progress>();
    if (isSamePlayer) this.step = previous.step;
    const { step, day } = this.sync() ?? {};
    if (Number.isInteger(step)) this.step = Math.max(step!, 0);
    const isRecent = isWithinGrace(this.playedAt);
    if (isRecent && Number.isInteger(day)) this.day = day!;
  }

  get(name: string): Progress {
    return this.#progress.get(name) ?? NOT_BEGUN;
  }

  set(name: string, progress: Progress): void {
    // It goes to the end, so the entries that are dropped are those left alone the longest.
    this.#progress.delete(name);
    this.#progress.set(name, progress);
  }

  /** A step that a correction has only moved takes its progress with it. */
  followMovedSteps({ seed, games }: Plan): void {
    const now = games.map((step) => step?.signature ?? -1);
    const moves = games.flatMap((step, place) => {
      if (!step) return [];
      const nameAt = (at: number) => nameOf(seed, this.day, at, step.signature);
      const isKeptAt = (at: number) => this.#progress.has(nameAt(at));
      const before = range(MAX_STEPS).map((at) => (isKeptAt(at) ? step.signature : -1));
      const from = nameAt(formerPlaces(before, now)[place] ?? place);
      return from === nameAt(place) ? [] : [{ from, to: nameAt(place), progress: this.get(from) }];
    });
    // All leave before any arrives, since one may take the name that another had.
    for (const { from } of moves) this.#progress.delete(from);
    for (const { to, progress } of moves) this.set(to, progress);
  }

  /** Takes up what another tab has stored, and returns it. */
  sync(): Partial<Stored> | undefined {
    return quietly(() => {
      const text = this.key && localStorage.getItem(this.#storageName);
      if (!text || text === this.#text) return undefined;
      this.#text = text;
      const stored = JSON.parse(text) as Stored;
      for (const [name, packed] of Object.entries(stored.progress))
        quietly(() => this.set(name, unpack(packed)));
      this.playedAt = stored.playedAt;
      return (this.#stored = stored);
    });
  }

  write(): void {
    if (!this.key) return;
    const names = [...this.#progress.keys()].slice(-MAX_ENTRIES);
    const progress = keyed(names, (name) => pack(this.get(name)));
    const { step, playedAt } = this;
    // The day goes with the last move, which yesterday's tab may not have made.
    const day = playedAt === this.#stored?.playedAt ? this.#stored.day : this.day;
    const text = JSON.stringify({ step, day, playedAt, progress });
    quietly(() => {
      localStorage.setItem(this.#storageName, text);
      this.#text = text;
    });
  }

  get #storageName(): string {
    return `game-widgets:${LESSON_TAG}:${this.key}`;
  }
}
