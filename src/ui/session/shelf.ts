import { fingerprint, type AuthorSettings } from '../../core/author-settings.js';
import type { Day } from '../../core/days.js';
import { settled, type GameTypes } from '../../core/game.js';
import { Ledger } from '../../core/ledger.js';
import { openMatch, type Match, type Stage } from '../../core/match.js';
import { common } from '../../core/messages.js';
import { attempt, Problem } from '../../core/problem.js';
import type { AnySettings } from '../../core/settings.js';
import type { Text } from '../../core/text.js';
import type { BrowserStorage } from './browser-storage.js';
import type { Likeness } from './decide.js';
import { isGameOfTheDay, type Order } from './orders.js';
import { storagePart } from './parts.js';

/** With records of up to 4,096 characters, one storage key stays under 250,000. */
const MAX_GAMES = 40;
const MAX_FINISHES = 800;

/** The format is described in docs/records.md. Every later version must still read it. */
export interface KeptGame {
  /** The signature of the author's settings. */
  author: number;
  record: string;
  /** Rises with each write, so that a tab can tell that its own copy is stale. */
  revision: number;
  stage: Stage;
  /** When the last move was made, by the device's clock. */
  playedAt: number;
  chosen: AnySettings;
  deal: number;
  /** The fingerprint of the game's settings. */
  kind: number;
  day?: Day | undefined;
}

/** A game of the day that was finished. It outlasts its record. */
export interface Finish {
  author: number;
  day: Day;
  level: number;
  /** In milliseconds; 0 for a game that was not won. */
  time: number;
}

/** The same for all games whose times can be compared, such as the puzzles of one list. */
export const levelOf = <T extends GameTypes>({ game, settings }: Match<T>): number =>
  fingerprint(game.settings, { ...settings, [game.ownDeals ?? '']: null });

export interface Contents {
  /** The one played longest ago comes first. */
  games: KeptGame[];
  finishes: Finish[];
  preferences: AnySettings;
}

type Place = Pick<KeptGame, 'author' | 'day' | 'deal' | 'kind'>;

/** An undated game replaces the one before it. Every dated one has a place of its own. */
const isSamePlace = (a: Place, b: Place): boolean =>
  a.author === b.author &&
  a.day === b.day &&
  (a.day === undefined || (a.deal === b.deal && a.kind === b.kind));

/** One player's games for one author's settings: in the browser's storage, or else in memory. */
export class Shelf<T extends GameTypes> {
  /** It is replaced when settings change that call for no other game, such as the theme. */
  author: AuthorSettings<T>;
  readonly ledger: Ledger;
  readonly storage: BrowserStorage<T> | undefined;
  /** Something that the player has yet to be told. */
  notice: Text | undefined;
  #contents: Contents = { games: [], finishes: [], preferences: {} };
  #hasWarned = false;
  /** The latest storage key. From one to another is another player; gaining or losing one is not. */
  readonly #player: string | null;

  constructor(author: AuthorSettings<T>, previous: Shelf<T> | undefined) {
    const key = author.common['storage-key'];
    const player = previous ? previous.#player : null;
    const isSamePlayer = previous && (!player || !key || player === key);
    this.author = author;
    this.#player = key ?? player;
    this.ledger = isSamePlayer ? previous.ledger : new Ledger();
    if (isSamePlayer) this.#contents.preferences = previous.preferences;
    this.storage = key ? new (storagePart.get().BrowserStorage)(author, this.ledger) : undefined;
    this.refresh();
  }

  get games(): KeptGame[] {
    return this.#contents.games.filter(({ author }) => author === this.author.signature);
  }

  get finishes(): Finish[] {
    return this.#contents.finishes.filter(({ author }) => author === this.author.signature);
  }

  get preferences(): AnySettings {
    return this.#contents.preferences;
  }

  likenessTo({ fixed, common }: AuthorSettings<T>): Likeness {
    const game = (fixed: AnySettings, { date, since, every }: typeof common) =>
      JSON.stringify([fixed, date, since, every]);
    const [key, ownKey] = [common['storage-key'], this.author.common['storage-key']];
    if (game(fixed, common) !== game(this.author.fixed, this.author.common)) return 'different';
    if (key === ownKey) return 'same';
    const isAnotherPlayer = key && this.#player && key !== this.#player;
    return isAnotherPlayer ? 'different' : 'same but for gaining or losing a key';
  }

  /** Takes in what other tabs have stored. */
  refresh(): void {
    this.#contents = this.storage?.readIfChanged() ?? this.#contents;
  }

  /** The game that is kept where this order's would be. A match brings its `settings` ready made. */
  find(order: Order<T>, settings?: AnySettings): KeptGame | undefined {
    // Only a dated game's place depends on its settings, which may be slow to work out.
    const inForce =
      settings ??
      (order.day === undefined
        ? order.settings
        : attempt(() => settled(this.author.game, order.settings, order.deal)));
    return inForce instanceof Problem ? undefined : this.at(this.#placeOf(order, inForce));
  }

  at(place: Place): KeptGame | undefined {
    this.refresh();
    return this.#contents.games.find((kept) => isSamePlace(kept, place));
  }

  /** A game that cannot be opened is set aside for a later version, and the player is told. */
  open(kept: KeptGame): Match<T> | undefined {
    const match = attempt(() => openMatch(this.author.game, kept.record));
    if (!(match instanceof Problem)) return match;
    this.storage?.setAside();
    this.#contents.games = this.#contents.games.filter((other) => other !== kept);
    return undefined;
  }

  /** Keeps a match, and returns its revision. Mere time spent does not make it the latest game. */
  put(match: Match<T>, order: Order<T>, change: 'move' | 'opened' | 'time'): number {
    if (!this.storage && order.day === undefined) return 0;
    const place = this.#placeOf(order, match.settings);
    const old = this.at(place);
    const { games } = this.#contents;
    const record = match.save();
    // Merely opening a game in a second tab, or thinking about it there, must not disturb the first.
    const isSame = old && (old.record === record || change === 'time');
    const kept: KeptGame = {
      ...place,
      record,
      revision: isSame ? old.revision : Math.max(Date.now(), (old?.revision ?? 0) + 1),
      stage: match.stage,
      playedAt: change === 'move' || !old ? Date.now() : old.playedAt,
      chosen: order.chosen,
    };
    const at = old ? games.indexOf(old) : games.length;
    games[at] = kept;
    if (change !== 'time') games.push(...games.splice(at, 1));
    if (games.length > MAX_GAMES) {
      const finished = games.findIndex((other) => other.stage !== 'begun' && other !== kept);
      games.splice(Math.max(finished, 0), 1);
    }
    if (change === 'move' && match.isOver && isGameOfTheDay(order))
      this.#noteFinish(match, order.day!);
    this.#write(kept.stage !== 'dealt');
    return kept.revision;
  }

  prefer(preferences: object): void {
    this.refresh();
    this.#contents.preferences = { ...this.preferences, ...preferences };
    this.#write(false);
  }

  #noteFinish(match: Match<T>, day: Day): void {
    const level = levelOf(match);
    // Playing a puzzle again, with its answer known, sets no best time.
    const isRepeat = this.finishes.some((finish) => finish.day === day && finish.level === level);
    // With nothing to grade, as in Snake without a goal, any ending finishes the day.
    if (isRepeat || (!match.isCompleted && match.game.isScored(match.settings))) return;
    const time = match.result!.success ? match.saved.timePlayed : 0;
    const { finishes } = this.#contents;
    const count = finishes.push({ author: this.author.signature, day, level, time });
    if (count > MAX_FINISHES) finishes.shift();
  }

  #placeOf({ day, deal }: Order<T>, settings: AnySettings): Place {
    const { signature, game } = this.author;
    return { author: signature, day, deal, kind: fingerprint(game.settings, settings) };
  }

  #write(hasWorkToLose: boolean): void {
    const outcome = this.storage?.write(this.#contents);
    if (outcome === 'set aside') this.notice = common.setAside;
    if (outcome !== 'refused' || !hasWorkToLose || this.#hasWarned) return;
    this.#hasWarned = true;
    this.notice = common.notSaved;
  }
}
