import { CATALOG, checkTag, isTag, type Tag, type TypesByTag } from './games/catalog.js';
import { readAttributes } from './kit/kernel/author-settings.js';
import { dealing } from './kit/kernel/deal.js';
import type { GameTypes, State } from './kit/kernel/game.js';
import { languageFor } from './kit/kernel/languages.js';
import { openMatch, type Match as FullMatch } from './kit/kernel/match.js';
import { common } from './kit/kernel/messages.js';
import { attempt, Problem } from './kit/kernel/problem.js';
import { openRecord } from './kit/kernel/record.js';
import { currentDay, firstDeal } from './kit/kernel/schedule.js';
import { format } from './kit/kernel/text.js';
import { finish } from './kit/kernel/work.js';
import { addEveryGamesTexts } from './locales/built-in.js';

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
    addEveryGamesTexts();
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
