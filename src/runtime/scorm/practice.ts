// A package's adaptive games from day to day. The LMS keeps what the pupil knows, as no browser may.
import { hosted, type AnyGame } from '../../kit/element/hosted.js';
import { today } from '../../kit/kernel/days.js';
import type { Activity } from '../activity/activity.js';
import { NO_PRACTICE, type KeptPractice } from './suspended.js';

const SEPARATOR = '.';

function isAdaptive(element: AnyGame): boolean {
  const { game, author } = hosted(element);
  return !!author && !!game.learning?.isOn(author.settings);
}

/** Suspended data has other uses for the hyphen. */
const nameOf = (element: AnyGame): string => hosted(element).game.tag.replaceAll('-', '_');

function readKnowledge(text: string): Map<string, string> {
  const fields = text ? text.split(SEPARATOR) : [];
  return new Map(fields.flatMap((name, i) => (i % 2 ? [] : [[name, fields[i + 1] ?? '']])));
}

/** What a pupil knows, and on how many days they have practised. */
export class Practice {
  readonly #activity: Activity;
  readonly #daysAsked: number;
  #kept: KeptPractice;

  constructor(activity: Activity, daysAsked = 0, kept = NO_PRACTICE) {
    this.#activity = activity;
    this.#daysAsked = daysAsked;
    this.#kept = kept;
    // Only a finished game counts, or one answer a day would do.
    for (const game of this.#games) game.addEventListener('game-end', () => this.#countToday());
  }

  get daysLeft(): number {
    return Math.max(this.#daysAsked - this.#kept.days, 0);
  }

  get isDoneToday(): boolean {
    return this.#kept.lastDay === today();
  }

  /** The knowledge has one entry for each kind of game, however many steps it has, if any now. */
  get toKeep(): KeptPractice {
    const known = readKnowledge(this.#kept.knowledge);
    for (const element of this.#games) {
      const { game, knowledge } = hosted(element);
      const name = nameOf(element);
      if (knowledge) known.set(name, game.learning!.merge(known.get(name) ?? '', knowledge));
    }
    return { ...this.#kept, knowledge: [...known].flat().join(SEPARATOR) };
  }

  /** Gives each game what the pupil knew at their last visit. */
  remind(): void {
    const known = readKnowledge(this.#kept.knowledge);
    for (const game of this.#games) hosted(game).knowledge = known.get(nameOf(game)) ?? '';
  }

  /** A pupil who comes back for another day's practice finds it ready, and not the last ending. */
  offerTodays(): void {
    const games = this.#games;
    if (!this.daysLeft || !this.#kept.days || this.isDoneToday || !games[0]) return;
    for (const game of games) if (game.result) game.newGame();
    this.#activity.show(games[0]);
  }

  get #games(): AnyGame[] {
    return this.#activity.games.filter(isAdaptive);
  }

  #countToday(): void {
    if (!this.isDoneToday)
      this.#kept = { ...this.#kept, days: this.#kept.days + 1, lastDay: today() };
  }
}
