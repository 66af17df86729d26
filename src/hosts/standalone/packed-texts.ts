// The build packs the built-in languages (scripts/build/packed-texts.js), and this unpacks them.
import type { Message, Messages } from '../../core/text.js';

/**
 * A table, from its messages in the order of the English, which has the names already.
 * @param alphabet - Letters that take two bytes are written as Latin ones, from `A` upward, except
 * between a pair of `~`. This has the true letter for each.
 */
export function unpackTexts(english: Messages, packed: string, alphabet = ''): Messages {
  const json = packed.replace(
    /~(.*?)~|[A-Za-z]/g,
    (letter, asWritten?: string) => asWritten ?? alphabet[letter.charCodeAt(0) - 65] ?? letter,
  );
  const messages = JSON.parse(json) as Message[];
  return Object.fromEntries(Object.keys(english).map((name, i) => [name, messages[i]!]));
}
