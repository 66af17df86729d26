import type { GameTypes, Turn } from '../kernel/game.js';
import type { Lazy } from '../kernel/lazy.js';
import type { Localize } from '../kernel/localize.js';
import type { Match } from '../kernel/match.js';
import type { AnySettings } from '../kernel/settings.js';
import type { Phrase, Text } from '../kernel/text.js';
import type { Work } from '../kernel/work.js';
import type { Mover } from './events.js';

/** All that the base element lends to a game's own. `kitOf(this)` returns it. */
export interface Kit<T extends GameTypes> {
  /** Words and numbers in the element's language. */
  readonly localize: Localize;
  readonly current: CurrentGame<T>;
  readonly frame: KitFrame<T>;
  /** Whether the author has left this control in. The frame hides its part; a game drops its key. */
  readonly offers: (control: string) => boolean;
  readonly status: {
    /** Says something until the next move; with nothing, says the game's own status again. */
    announce(remark?: Remark): void;
  };
  readonly sheet: {
    /** Lays a page over the game. */
    open(title: Text, content: (localize: Localize) => unknown): void;
    close(): void;
    /** Does something that discards the game, asking first if that loses work or has a `cost`. */
    confirm(title: Text, act: () => unknown, cost?: Cost, options?: ConfirmOptions): void;
  };
  readonly timer: {
    /** Whether the game can be seen: in the page, in a tab that is shown, and under no sheet. */
    readonly isAwake: boolean;
    readonly isCounting: boolean;
    /** The time played, in milliseconds. */
    readonly elapsed: number;
    /** Redraws, and asks `isTimed` and `automatic` again. */
    refresh(): void;
    /** What is left of a pause between moves. A redraw in the meantime does not begin it again. */
    restOf(pauseMs: number): number;
  };
  readonly background: {
    /** Runs long work in slices, and redraws when it is done. */
    run(work: Work<unknown>): void;
    isRunning(work: Work<unknown>): boolean;
    /** A lazy module, with any `styles` that it exports in place. Until it is here, this fetches it. */
    use<Module extends object>(code: Lazy<Module>): Module | undefined;
    /** Acts once the code is here, unless the game has moved on by then. */
    when(code: Lazy, act: () => unknown): void;
  };
}

/** A sentence, or a function that words one in the language of the moment. */
export type Cost = Text | ((localize: Localize) => string);

export interface ConfirmOptions {
  /** It ends the game as it stands, so no work is lost. */
  keepsWork?: boolean;
  /** It goes to another game, so nothing is lost where this one is kept, as a day's game is. */
  leaves?: boolean;
  /** It leaves the game with no score, so that its day cannot count. */
  endsStreak?: boolean;
}

/** Something said in passing. It is worded at each render, so it follows a change of language. */
export type Remark = Phrase | ((localize: Localize) => Phrase);

/** "Finished" takes its place in a game that has fallen short, unless it is no praise: `always`. */
export type EndHeading = string | { always: string };

export interface KitFrame<T extends GameTypes> {
  /** Whether the game has ended unplayed, with a score of nothing, or below its host's pass mark. */
  readonly hasFallenShort: boolean;
  readonly isBelowPassMark: boolean;
  /** A score in words that agree with the host's pass mark, such as "Score: 78.6%". */
  scoreLine(score: number): string;
  /** Begins the next game, once the player has agreed to lose this one. */
  askForNewGame(title?: Text): void;
  /** A list of choices for a setting, unless the author has made the choice. */
  picker<Name extends keyof T['settings'] & string>(
    name: Name,
    label: Text,
    options: [value: T['settings'][Name], text: Text][],
  ): unknown;
  /** A card to lay over the board, or over the controls: it covers whichever it is put with. */
  card(heading: string, content: unknown, name?: string): unknown;
  /** The card for a finished game, with its score and New game. `actions` are more buttons. */
  endCard(match: Match<T>, heading: EndHeading, detail?: unknown, actions?: unknown): unknown;
  /** What every ending has, for a game that shows its own in place of a card. */
  ending(): unknown;
  /** New game for such an ending. It is the main button unless a lesson has somewhere to go on to. */
  newGameButton(label?: Text): unknown;
}

/** All that a game's element may know of its session, and do to it. */
export interface CurrentGame<T extends GameTypes> {
  /** The match that can be played now: none while dealing or in error. */
  readonly match: Match<T> | undefined;
  /** The latest move made on this page. A loaded game has none, unless it is `readonly`. */
  readonly lastTurn: Turn<T> | undefined;
  /** Those of the match in hand or on its way, with the player's choices. */
  readonly settings: T['settings'];
  /** The player's own options, kept with `storage-key`. Storage may hold anything, so check each. */
  readonly preferences: Readonly<AnySettings>;
  /** What the game's `learning` has noted of this player. */
  readonly knowledge: string;

  /** Deals now if an attribute has just changed, rather than in a microtask. */
  catchUp(): void;
  play(move: unknown, by: Mover): boolean;
  /** Adds one of the game's own events to those that the move being made will send. */
  emit<Type extends keyof T['events'] & string>(
    type: Type,
    detail: T['events'][Type] & object,
  ): void;
  /** Whether the author has written this setting, which leaves the player no say in it. */
  isFixed(name: keyof T['settings'] & string): boolean;
  /** Deals afresh with settings that the player chose. */
  choose(settings: Partial<T['settings']>): void;
  prefer(preferences: object): void;
  /** The highest count of this name, such as a best score, after raising it to `count`. */
  best(name: string, count?: number): number;
}
