import { fingerprint } from '../kernel/author-settings.js';
import type { Day } from '../kernel/days.js';
import { settled, type GameTypes } from '../kernel/game.js';
import { openMatch, type Match } from '../kernel/match.js';
import { common } from '../kernel/messages.js';
import { attempt, Problem } from '../kernel/problem.js';
import { currentDay, dayOfKey } from '../kernel/schedule.js';
import { readSetting, type AnySettings } from '../kernel/settings.js';
import type { PlayerData } from '../session/player-data.js';
import type { DealRequest } from '../session/requests.js';
import { BrowserStorage } from './browser-storage.js';
import {
  gameToResume,
  isGameOfTheDay,
  levelOf,
  type Contents,
  type Finish,
  type KeptGame,
} from './kept-game.js';

/** With records of up to 4,096 characters, one storage key stays under 250,000. */
const MAX_GAMES = 40;
const MAX_FINISHES = 800;

type Place = Pick<KeptGame, 'author' | 'day' | 'deal' | 'kind'>;

/** An undated game replaces the one before it. Every dated one has a place of its own. */
const isSamePlace = (a: Place, b: Place): boolean =>
  a.author === b.author &&
  a.day === b.day &&
  (a.day === undefined || (a.deal === b.deal && a.kind === b.kind));

/** The games that a player keeps: in the browser's storage, or else in memory. */
export class Shelf<T extends GameTypes> {
  readonly storage: BrowserStorage<T> | undefined;
  readonly #playerData: PlayerData<T>;
  #contents: Omit<Contents, 'preferences'> = { games: [], finishes: [] };
  #hasWarned = false;

  constructor(playerData: PlayerData<T>) {
    const { author, ledger } = playerData;
    this.#playerData = playerData;
    if (author.common['storage-key']) this.storage = new BrowserStorage(author, ledger);
    this.#refresh();
  }

  get games(): KeptGame[] {
    return this.#contents.games.filter(({ author }) => author === this.#author.signature);
  }

  get finishes(): Finish[] {
    return this.#contents.finishes.filter(({ author }) => author === this.#author.signature);
  }

  /** What the player last picked. It may come from storage, so it is checked like an attribute. */
  get chosen(): AnySettings {
    const { game, fixed } = this.#author;
    const stored = this.games.at(-1)?.chosen ?? {};
    const chosen: AnySettings = {};
    for (const [name, setting] of Object.entries(game.settings)) {
      if (name in fixed || name === game.ownDeals) continue;
      const value = attempt(() => readSetting(name, setting, stored[name]));
      if (value !== undefined && !(value instanceof Problem)) chosen[name] = value;
    }
    return chosen;
  }

  get #author() {
    return this.#playerData.author;
  }

  toResume(day: Day | undefined): KeptGame | undefined {
    return gameToResume(this.games, day, !!this.#author.common.date, Date.now());
  }

  /** The day that a loaded game is kept under. */
  dayOf({ saved }: Match<T>): Day | undefined {
    return dayOfKey(this.#author, saved.key) ?? currentDay(this.#author);
  }

  /** The game that is kept where this request's would be. A match brings its `settings` ready made. */
  find(request: DealRequest<T>, settings?: AnySettings): KeptGame | undefined {
    // Only a dated game's place depends on its settings, which may be slow to work out.
    const inForce =
      settings ??
      (request.day === undefined
        ? request.settings
        : attempt(() => settled(this.#author.game, request.settings, request.deal)));
    return inForce instanceof Problem ? undefined : this.at(this.#placeOf(request, inForce));
  }

  at(place: Place): KeptGame | undefined {
    this.#refresh();
    return this.#contents.games.find((kept) => isSamePlace(kept, place));
  }

  /** A game that cannot be opened is set aside for a later version, and the player is told. */
  open(kept: KeptGame): Match<T> | undefined {
    const match = attempt(() => openMatch(this.#author.game, kept.record));
    if (!(match instanceof Problem)) return match;
    this.storage?.setAside();
    this.#contents.games = this.#contents.games.filter((other) => other !== kept);
    return undefined;
  }

  /** Keeps a match, and returns its revision. Mere time spent does not make it the latest game. */
  put(match: Match<T>, request: DealRequest<T>, change: 'move' | 'opened' | 'time'): number {
    const place = this.#placeOf(request, match.settings);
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
      chosen: request.chosen,
    };
    const at = old ? games.indexOf(old) : games.length;
    games[at] = kept;
    if (change !== 'time') games.push(...games.splice(at, 1));
    while (games.length > MAX_GAMES) {
      const finished = games.findIndex((other) => other.stage !== 'begun' && other !== kept);
      // A mere visit costs no unfinished game: the untouched deal is kept beyond the limit.
      if (finished < 0 && kept.stage === 'dealt') break;
      games.splice(Math.max(finished, 0), 1);
    }
    if (change === 'move' && match.isOver && isGameOfTheDay(request))
      this.#noteFinish(match, request.day!);
    this.#write(kept.stage !== 'dealt');
    return kept.revision;
  }

  keepPreferences(): void {
    const { preferences } = this.#playerData;
    this.#refresh();
    this.#playerData.preferences = preferences;
    this.#write(false);
  }

  /** Takes in what other tabs have stored. */
  #refresh(): void {
    const stored = this.storage?.readIfChanged();
    if (!stored) return;
    this.#contents = stored;
    this.#playerData.preferences = { ...this.#playerData.preferences, ...stored.preferences };
  }

  #noteFinish(match: Match<T>, day: Day): void {
    const level = levelOf(match);
    // Playing a puzzle again, with its answer known, sets no best time.
    const isRepeat = this.finishes.some((finish) => finish.day === day && finish.level === level);
    const { game, settings, position } = match;
    const result = match.result!;
    // With nothing to grade, as in Snake without a goal, any ending with an apple finishes the day.
    const isDone = match.isCompleted || !game.isScored(settings);
    const isEarned = result.score !== 0 && game.tally?.(result) !== 0;
    if (isRepeat || !isDone || !isEarned) return;
    const isUnaided = !position.penalties?.some(Boolean);
    const time = result.success && isUnaided ? match.saved.timePlayed : 0;
    const { finishes } = this.#contents;
    const count = finishes.push({ author: this.#author.signature, day, level, time });
    if (count > MAX_FINISHES) finishes.shift();
  }

  #placeOf({ day, deal }: DealRequest<T>, settings: AnySettings): Place {
    const { signature, game } = this.#author;
    return { author: signature, day, deal, kind: fingerprint(game.settings, settings) };
  }

  #write(hasWorkToLose: boolean): void {
    const outcome = this.storage?.write({
      ...this.#contents,
      preferences: this.#playerData.preferences,
    });
    if (outcome === 'set aside') this.#playerData.notice = common.setAside;
    if (outcome !== 'refused' || !hasWorkToLose || this.#hasWarned) return;
    this.#hasWarned = true;
    this.#playerData.notice = common.notSaved;
  }
}
