import type { Reader } from './codec.js';
import type { Lazy } from './lazy.js';
import type { Questions } from './questions.js';
import type { Random } from './random.js';
import type { AnyDeclarations, AnySettings, Declarations } from './settings.js';
import type { Text } from './text.js';
import type { Work } from './work.js';

export interface Result {
  success: boolean;
  /** From 0 to 1, or `null` where there is nothing to grade. */
  score: number | null;
}

/** The types that make up one game, passed round as a single type parameter. */
export interface GameTypes {
  tag: string;
  settings: { seed: string | null; [name: string]: unknown };
  /** Everything that the rules need, random state included. Never changed in place. */
  position: object & { penalties?: readonly number[] };
  move: { type: string };
  /** What pages are promised: a view of the position. */
  state: object;
  result: Result;
  /** The details of this game's own events, by name. */
  events: object;
}

export type State<T extends GameTypes> = T['state'] & { settings: T['settings'] };

/** The field of a move that holds its text, and the most characters that it may have. */
export interface Payload {
  field: string;
  maxLength: number;
}

/** What one player knows, as the game's `learning` last wrote it. It is empty at first. */
export interface Learner {
  knowledge: string;
  /** Today, as days since 1 January 1970. */
  day: number;
}

/** How a game follows what its player knows, from one match and one day to the next. */
export interface Learning<T extends GameTypes> {
  isOn(settings: T['settings']): boolean;
  /** The knowledge after a move. Storage may hold any text, so what cannot be read counts as empty. */
  learn(learner: Learner, turn: Turn<T>, settings: T['settings']): string;
  /** Two copies as one, such as the browser's and a gradebook's. */
  merge(first: string, second: string): string;
  /** The most characters that the knowledge can take. It has only letters and digits. */
  maxLength: number;
}

/** A game is a few pure functions over plain data. Records, storage and events are built on them. */
export interface Game<T extends GameTypes> {
  tag: T['tag'];
  settings: Declarations<T['settings']> & AnyDeclarations;
  /** Every move there is. A record stores a move as its place here, so only ever append. */
  moves: readonly T['move'][];
  /**
   * The types of move that carry a text of the player's, such as a typed answer. Such a move is
   * listed once, with that field empty.
   */
  payloads?: Partial<Record<T['move']['type'], Payload>>;
  /** The listed move that stands for this one, where a record holds less or more than was given. */
  listedAs?(move: T['move'], position: T['position']): T['move'];

  /**
   * The code that must have arrived before these attributes are read or dealt. They may be as they
   * were written, and not yet checked. Most games import their rules, and need none.
   */
  needs?(attributes: AnySettings): Lazy[];
  /** The settings in force for a deal. Throws if they cannot work together. */
  settle?(settings: T['settings'], deal: number): T['settings'];
  deal(
    settings: T['settings'],
    random: Random,
    learner: Learner,
    number: number,
  ): T['position'] | Work<T['position']>;
  /** The position after a move, or `undefined` if the move is not allowed now. */
  play(
    position: T['position'],
    move: T['move'],
    settings: T['settings'],
  ): T['position'] | undefined;
  isOver(position: T['position'], settings: T['settings']): boolean;
  /** Asked only of a finished game. */
  result(position: T['position'], settings: T['settings']): T['result'];
  state(position: T['position'], settings: T['settings']): T['state'];

  /** The names of the game's own events. */
  events: readonly string[];
  /**
   * The setting that holds the author's own deals, one on each line, if there is one. Deal *n* takes
   * line *n*, going round, and the seed then plays no part.
   */
  ownDeals?: keyof T['settings'] & string;

  /** Whether the author has left the seed nothing to decide, other than through `ownDeals`. */
  ignoresSeed?(settings: T['settings']): boolean;

  /** Whether this is the player's own game, to be stored and graded. Absent: every game is. */
  isPlayed?(position: T['position'], settings: T['settings']): boolean;
  /** The strongest move, by which `playToEnd` plays. Absent: it takes the first that is allowed. */
  bestMove?(position: T['position'], settings: T['settings']): T['move'];
  isComputersTurn?(position: T['position'], settings: T['settings']): boolean;
  /** Whether to ask before discarding a game that is under way. Absent: always. */
  hasWorkToLose?(position: T['position']): boolean;

  /** What a shared line calls this kind of game. Absent: the choices that somebody has made. */
  kindOf?(settings: T['settings']): Text[];

  /** Whether the clock runs on through a restart, because the player has seen the deal. */
  keepsTimeOnRestart?: boolean;

  /** Whether a finished game with these settings has a score. */
  isScored(settings: T['settings']): boolean;
  /** Whether a finish completes a piece of homework that has no pass mark. Absent: a success does. */
  isComplete?(result: T['result']): boolean;
  /** What runs are compared by, in a game that may deal again as soon as it ends. */
  tally?(result: T['result']): number;
  /** What an unfinished game has earned so far, from 0 to 1. Absent: nothing. */
  credit?(position: T['position'], settings: T['settings']): number;
  questions?: Questions<T>;
  /** Where this is on, a seed does not decide the deal, so a position must hold all of its own. */
  learning?: Learning<T>;
  /**
   * Where a position holds something that the player made, such as a program: the most characters
   * that `pack` can then take. A lesson keeps the best such position for the teacher.
   */
  workLength?(settings: T['settings']): number | undefined;
  /** The position with less in it, for a lesson whose record is full: first `history` goes. */
  lighten?(position: T['position'], without: 'history' | 'notes'): T['position'];

  /** A position as whole numbers of 0 or more. */
  pack(position: T['position'], settings: T['settings']): number[];
  /** Reads what `pack` wrote, and refuses a position that breaks the rules. */
  unpack(reader: Reader, settings: T['settings']): T['position'];

  /**
   * Hints and wrong answers are counted in a position's `penalties`. This names the thing that each
   * was earned on, and a later deal with the same name begins with the same count. `dealName`
   * stands for whatever this deal drew at random.
   */
  penaltyNames?(position: T['position'], settings: T['settings'], dealName: string): string[];
  /** Whether the deal after a finished one has no penalties: where a host offers a retry, or always. */
  allowsFreshTry?(settings: T['settings']): boolean | 'always';
}

/** The settings in force for a deal. Throws if they cannot work together. */
export const settled = <T extends GameTypes>(
  game: Game<T>,
  asked: AnySettings,
  deal: number,
): T['settings'] => game.settle?.(asked as T['settings'], deal) ?? (asked as T['settings']);

/** The author's or the player's own deals among these settings, if the game takes any. */
export const ownDealsOf = (
  { ownDeals }: { ownDeals?: string },
  settings: AnySettings,
): string | undefined => (ownDeals && (settings[ownDeals] as string | null)) || undefined;

export const withoutOwnDeals = (
  { ownDeals }: { ownDeals?: string },
  settings: AnySettings,
): AnySettings =>
  Object.fromEntries(Object.entries(settings).filter(([name]) => name !== ownDeals));

/** One accepted move, with the positions on either side of it. */
export interface Turn<T extends GameTypes> {
  move: T['move'];
  before: T['position'];
  after: T['position'];
}
