// The first stage of reading: from any text to numbered lines in a few plain characters.
import { plainText } from '../../../core/digits.js';

export type Line = [number: number, text: string];

const COMMENT = /^[ \t]*(#|\/\/|%).*/gm;
/** A list with no list inside it. */
const LIST = /([[{][^[\]{}]*[\]}])/;

const tidy = (text: string) =>
  plainText(text)
    .replace(/\r\n?|[\f\u2028\u2029]/g, '\n')
    // Word processors turn three dots into one character.
    .replaceAll('…', '...')
    .replace(/[·•．]|\b(null|none|nil|nan|undefined)\b/gi, '.')
    .replace(/[،，]/g, ',')
    .replace(/[│┃║¦]/g, '|')
    .replace(/["'`‘’“”«»]/g, ' ');

/** An ipuz file has other grids beside its puzzle, and may write a cell as an object. */
function puzzleInIpuz(text: string): string | undefined {
  if (!text.includes('ipuz.org')) return undefined;
  try {
    const json = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1);
    const { puzzle } = JSON.parse(json) as { puzzle: ({ cell?: unknown } | null)[][] };
    return puzzle.map((row) => JSON.stringify(row.map((item) => item?.cell ?? item))).join('\n');
  } catch {
    // Whatever it is, reading it as ordinary text will say what is wrong.
    return undefined;
  }
}

/** The lines of a text. A list of four or more items is a line to itself, however it is laid out. */
export function* linesOf(text: string): Generator<Line> {
  const parts = tidy(puzzleInIpuz(text) ?? text)
    .replace(COMMENT, '#')
    .split(LIST);
  let number = 1;
  let pending = '';
  function* flush(): Generator<Line> {
    const lines = pending.split('\n');
    for (const [i, line] of lines.entries()) {
      // What is left of a line beside a list is not a blank line.
      if (line.trim() || (i > 0 && i < lines.length - 1) || line.includes('\t'))
        yield [number + i, line];
    }
    number += lines.length - 1;
    pending = '';
  }

  for (const [i, part] of parts.entries()) {
    const list = part.slice(1, -1).trim().replace(/,$/, '');
    if (i % 2 && list.split(',', 4).length === 4 && !/[a-wyz#/]/i.test(list)) {
      yield* flush();
      yield [number, list];
      number += part.split('\n').length - 1;
    } else pending += part;
  }
  yield* flush();
}
