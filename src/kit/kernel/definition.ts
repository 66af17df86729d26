import type { Game, GameTypes } from './game.js';
import type { Localize } from './localize.js';
import type { Markup } from './markup.js';
import type { Match } from './match.js';
import type { Answer, Deal } from './questions.js';
import type { Phrase, Text } from './text.js';
import type { Work } from './work.js';

/** One thing to do on paper, such as a sudoku or a round of sums. */
export interface Exercise {
  /** One `<svg>` with a `viewBox`. The page scales it to the room that it has. */
  task: Markup;
  /** For the key: a line of text, or an `<svg>` that reads well at 4 cm. */
  answer: Markup;
  /** The same for two exercises that differ only in the order of their parts. */
  identity?: string;
}

/** A game on paper, in black and white. */
export interface Worksheet<T extends GameTypes> {
  /** Whether a game with these settings has anything to print. Absent: every one has. */
  isOffered?(settings: T['settings']): boolean;
  /** What to do, said once above the exercises. */
  instructions(settings: T['settings']): Phrase;
  /** The most deals that fit one page, and how many it has unless the author says. */
  dealsPerPage(settings: T['settings']): { max: number; usual: number };
  /** The exercises of one deal that has had no move. The same deal always gives the same ones. */
  exercises(match: Match<T>, localize: Localize): Exercise[];
}

/** As written in HTML. */
export type Attributes = Record<string, string>;

/** A way to play that the gallery shows off. */
export interface Edition {
  name: Text;
  attributes: Attributes;
}

/** A ready-made activity for a class. */
export interface Preset {
  name: Phrase;
  ages: readonly [from: number, to: number];
  aim: Phrase;
  /** Questions to talk over afterwards. */
  discuss: readonly [Phrase, Phrase];
  attributes: Attributes;
  /** Presets that differ in one detail, as the times tables do, share a card under this name. */
  family?: Text;
  /** Whether the gallery shows it too. */
  isFeatured?: boolean;
}

/** A ready-made lesson. A step is words to read, a game, or both. */
export interface ReadyLesson {
  title: Text;
  ages: Preset['ages'];
  steps: readonly { text?: Text; attributes?: Attributes }[];
}

/** How tools for authors read and show the setting that `Game.ownDeals` names. */
export interface OwnDeals {
  /** The settings that say nothing once it is given. */
  overrides: readonly string[];
  /**
   * Each deal in pasted text or a file, as one line of the setting. Throws a `Problem`. If a file of
   * 10 MB would take over 50 ms, it is sliced.
   */
  read(text: string): string[] | Work<string[]>;
  /** A few words on one line, such as its difficulty. Throws a `Problem` if it cannot be played. */
  describe(line: string): Work<Phrase>;
  /** One line as a small `<svg>` with a `viewBox`, drawn in `currentColor`. It never throws. */
  draw(line: string, localize: Localize): Markup;
}

type SettingName<T extends GameTypes> = Exclude<keyof T['settings'] & string, 'seed'>;

/**
 * A game's texts for authors. An option of a choice is named `<setting>.<option>`, and `wayToScore`
 * tells how to give a score to a game that has none.
 */
type AuthorTexts<T extends GameTypes> = Record<
  'summary' | 'subject' | 'inClass' | `${SettingName<T>}.${'label' | 'help'}`,
  Text
> &
  Partial<Record<string, Text>>;

/** All that the hosts and the site know of a game. No game's own script holds it. */
export interface Definition<T extends GameTypes> {
  game: Game<T>;
  title: Text;
  texts: AuthorTexts<T>;
  /** A value to show in the help of a setting that is typed in. */
  examples: Partial<Record<SettingName<T>, string>>;
  /** The few settings that the builder shows at once, in order. Absent: all that are not text. */
  mainSettings?: readonly SettingName<T>[];
  /** The settings whose text may have several lines. */
  multiline?: readonly SettingName<T>[];
  /** What the builder starts from, where the defaults are kept only for older pages' sake. */
  recommended?: Attributes;
  tone: { light: string; dark: string };
  /** The inside of a 48 × 48 `<svg>`, in the classes of the site's `.emblem`. */
  emblem: string;
  /** The gallery opens with the first. */
  editions: readonly Edition[];
  presets: readonly Preset[];
  lessons?: readonly ReadyLesson[];
  /** The controls that an author may want to go `without`, each with words such as "No Solve". */
  removable?: Record<string, Text>;
  /** The settings that have no effect beside these, each with the reason. */
  unused?(settings: T['settings']): Partial<Record<keyof T['settings'], Phrase>>;
  /** What an author should know of settings that play, but poorly. */
  cautions?(settings: T['settings']): Phrase[];
  ownDeals?: OwnDeals;
  worksheet?: Worksheet<T>;
  /** How much taller than the frame these settings make the game, in em, for a snippet to reserve. */
  extraHeight?(settings: T['settings']): number;
  /** What these settings make of the frame's `--ratio`, `--rest` (in em) and `max-width` (in px). */
  shape?(settings: T['settings']): { ratio?: number; rest?: number; maxWidth?: number };

  /** Long work that `result` would otherwise do all at once. It is done only the first time. */
  preparation?: Work<unknown>;
  /** The next move of a player who plays as well as can be, whoever's turn it is. */
  bestMove?(match: Match<T>): T['move'];
  /** What the player made, such as a program, for a teacher to look at. It is asked of a position. */
  showWork?(match: Match<T>, localize: Localize): Markup | undefined;
  /** A game that practises these facts, each as `Question.fact` names it. */
  practiceFor?(facts: readonly string[]): Attributes;
  describeResult(result: T['result']): Phrase;
  /** A game that asks these questions again, or as many of the first of them as it can. */
  followUp?(missed: readonly { answer: Answer; index: number; deal: Deal<T> }[]): Attributes;
}

type PresetTexts<Topic extends string> = Record<
  `${Topic}.${'name' | 'aim' | 'first' | 'second'}`,
  Text
>;

/** A preset whose texts are `<topic>.name`, `<topic>.aim`, `<topic>.first` and `<topic>.second`. */
export const presetOf = <Topic extends string>(
  texts: NoInfer<PresetTexts<Topic>>,
  topic: Topic,
  details: { ages: Preset['ages']; attributes: Attributes; isFeatured?: boolean },
): Preset => ({
  name: [texts[`${topic}.name`]],
  aim: [texts[`${topic}.aim`]],
  discuss: [[texts[`${topic}.first`]], [texts[`${topic}.second`]]],
  ...details,
});
