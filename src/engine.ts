import { readAttributes } from './core/author-settings.js';
import { dealing } from './core/deal.js';
import type { GameTypes, State } from './core/game.js';
import { languageFor } from './core/languages.js';
import { openMatch, type Match as FullMatch } from './core/match.js';
import { attempt, Problem } from './core/problem.js';
import { common } from './core/messages.js';
import { openRecord } from './core/record.js';
import { currentDay, firstDeal } from './core/first-deal.js';
import { format } from './core/text.js';
import { finish } from './core/work.js';
import { CATALOG, checkTag, isTag, TAGS, type Tag, type TypesByTag } from './games/catalog.js';
import { addBuiltIn } from './locales/built-in.js';

export type { Tag };

/** One game being played. It has no clock and no computer player: the caller makes every move. */
export interface Match<Of extends Tag = Tag> {
  readonly game: Of;
  /** A snapshot, as plain JSON. */
  readonly state: State<TypesByTag[Of]>;
  /** `null` until the game ends. */
  readonly result: TypesByTag[Of]['result'] | null;
  /** Returns `false`, and changes nothing, if this is not a move or is not allowed now. */
  play(move: TypesByTag[Of]['move']): boolean;
  save(): string;
}

/** A match of any game. Its `game` tells which. */
export type AnyMatch = { [Of in Tag]: Match<Of> }[Tag];

const publish = (match: FullMatch<GameTypes>) => ({
  game: match.game.tag,
  get state() {
    return match.state;
  },
  get result() {
    return match.result;
  },
  play: (move: unknown) => !!match.play(move),
  save: () => match.save(),
});

/** Deals a game from attributes as written in HTML. Throws the message that the element would show. */
export function createMatch<Of extends Tag>(
  tag: Of,
  attributes: Record<string, string> = {},
): Match<Of> {
  // HTML does not mind the case of an attribute's name.
  const given = Object.fromEntries(
    Object.entries(attributes ?? {}).map(([name, text]) => [name.toLowerCase(), text]),
  );
  const match = attempt(() => {
    checkTag(tag);
    const author = readAttributes(CATALOG[tag].game, given);
    const { key, deal } = firstDeal(author, currentDay(author));
    return finish(dealing(author.game, author.settings, key, deal));
  });
  if (match instanceof Problem) {
    for (const tag of TAGS) addBuiltIn(tag, CATALOG[tag].builtIn);
    match.message = format(match.phrase, languageFor(given.lang));
    throw match;
  }
  return publish(match) as unknown as Match<Of>;
}

/** Continues a saved game, or throws why it cannot. */
export function loadMatch(record: string): AnyMatch {
  const [tag] = openRecord(record);
  if (!isTag(tag)) throw new Problem([common.recordForeign]);
  return publish(openMatch(CATALOG[tag].game, record)) as unknown as AnyMatch;
}
