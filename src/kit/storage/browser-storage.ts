// A shelf as JSON in `localStorage`. The format is described in docs/reference/formats.md.
import { fingerprint, type AuthorSettings } from '../kernel/author-settings.js';
import { quietly, toJson } from '../kernel/data.js';
import type { GameTypes } from '../kernel/game.js';
import type { Ledger, LedgerEntry } from '../kernel/ledger.js';
import { openMatch } from '../kernel/match.js';
import { attempt, Problem } from '../kernel/problem.js';
import { hash } from '../kernel/random.js';
import { dayOfKey } from '../kernel/schedule.js';
import { isAuthors } from '../session/requests.js';
import type { Contents, Finish, KeptGame } from './kept-game.js';

/** The latest game's fields are at the top. Format 1 had only `author`, `ledger` and `record`. */
interface Stored extends Partial<KeptGame> {
  ledger: LedgerEntry[];
  earlier?: KeptGame[];
  finishes?: Finish[];
  preferences?: Contents['preferences'];
}

const read = (key: string) => quietly(() => localStorage.getItem(key)) ?? null;

const isWhole = (game: Partial<KeptGame>): game is KeptGame =>
  typeof game.record === 'string' &&
  game.chosen instanceof Object &&
  [game.author, game.revision, game.playedAt, game.deal, game.day ?? 0].every(Number.isInteger);

/** One storage key of one game. Nothing there changes until a match has been dealt or resumed. */
export class BrowserStorage<T extends GameTypes> {
  readonly key: string;
  readonly #author: AuthorSettings<T>;
  readonly #ledger: Ledger;
  /** What was last read or written. */
  #text: string | null | undefined;
  /** Text that cannot be used, and must be moved before anything is written in its place. */
  #inTheWay: string | undefined;
  /** Looking for room is slow, so it is not done again once it has failed. */
  #mayDrop = true;

  constructor(author: AuthorSettings<T>, ledger: Ledger) {
    this.key = `game-widgets:${author.game.tag}:${author.common['storage-key']}`;
    this.#author = author;
    this.#ledger = ledger;
  }

  readIfChanged(): Contents | undefined {
    const text = read(this.key);
    if (text === this.#text) return undefined;
    const contents = this.#parse(text);
    this.#text = text;
    this.#inTheWay = undefined;
    if (!contents) this.setAside();
    // Format 1 moved a game here when the author's settings changed.
    const older = this.#parse(read(this.#asideKey(this.#author.signature)));
    if (!contents) return older;
    contents.games.unshift(...(older?.games ?? []).filter(() => !this.#hasOwn(contents)));
    this.#adoptRespelt(contents);
    return contents;
  }

  /** Has the next write move what is stored now to a key of its own. */
  setAside(): void {
    this.#inTheWay = this.#text ?? undefined;
  }

  write({ games, finishes, preferences }: Contents): 'written' | 'set aside' | 'refused' {
    const inTheWay = this.#inTheWay;
    const earlier = games.slice(0, -1);
    const ledger = this.#ledger.entries;
    const stored: Stored = { ...games.at(-1), ledger, earlier, finishes, preferences };
    const text = toJson(stored);
    const store = () => {
      if (inTheWay) localStorage.setItem(this.#asideKey(hash(inTheWay)), inTheWay);
      this.#inTheWay = undefined;
      localStorage.setItem(this.key, text);
      this.#text = text;
      const older = this.#asideKey(this.#author.signature);
      if (this.#parse(read(older))) localStorage.removeItem(older);
      return true;
    };
    const isWritten =
      quietly(store) ?? (this.#mayDrop && this.#dropFinishedAsides() && quietly(store));
    this.#mayDrop &&= !!isWritten;
    if (!isWritten) return 'refused';
    return inTheWay ? 'set aside' : 'written';
  }

  /** Format 1 set games aside without limit. Returns whether any finished ones could be dropped. */
  #dropFinishedAsides(): boolean {
    const isFinished = (key: string) =>
      key.startsWith(this.#asideKey('')) && this.#parse(read(key))?.games[0]?.stage === 'over';
    const keys = quietly(() => Object.keys(localStorage).filter(isFinished)) ?? [];
    for (const key of keys) localStorage.removeItem(key);
    return keys.length > 0;
  }

  #asideKey(name: number | ''): string {
    return `${this.key}:aside:${name}`;
  }

  #hasOwn({ games }: Contents): boolean {
    return games.some(({ author }) => author === this.#author.signature);
  }

  /** The latest game goes on if the author has only spelt its settings another way. */
  #adoptRespelt(contents: Contents): void {
    const latest = contents.games.at(-1);
    if (!latest || this.#hasOwn(contents)) return;
    const author = this.#author;
    const match = attempt(() => openMatch(author.game, latest.record));
    if (match instanceof Problem || !isAuthors(author, match)) return;
    const day = dayOfKey(author, match.saved.key);
    contents.games.push({ ...latest, author: author.signature, day });
  }

  /** `undefined` for text that is not ours. */
  #parse(text: string | null): Contents | undefined {
    const parsed = quietly(() => {
      const stored = JSON.parse(text ?? '{"ledger":[]}') as Stored;
      const { ledger, earlier = [], finishes = [], preferences, ...latest } = stored;
      this.#ledger.merge(ledger);
      const contents = {
        games: earlier.filter(isWhole),
        finishes: finishes.filter(({ day, time }) => Number.isInteger(day) && time >= 0),
        preferences: { ...preferences },
      };
      return { contents, latest };
    });
    if (parsed?.latest.record === undefined) return parsed?.contents;
    const latest = isWhole(parsed.latest) ? parsed.latest : this.#upgrade(parsed.latest);
    return latest && { ...parsed.contents, games: [...parsed.contents.games, latest] };
  }

  /** Works out from the record what format 1 did not store. */
  #upgrade({ author = 0, record }: Partial<KeptGame>): KeptGame | undefined {
    const { game, common } = this.#author;
    const match = attempt(() => openMatch(game, record));
    if (match instanceof Problem) return undefined;
    const { settings, key, deal } = match.saved;
    const plainDaily = { game, settings, common: { ...common, date: null, since: null } };
    return {
      author,
      record: record!,
      revision: 0,
      stage: match.stage,
      playedAt: 0,
      chosen: {},
      deal,
      kind: fingerprint(game.settings, settings),
      day: dayOfKey(plainDaily, key),
    };
  }
}
