// One pass of a regular expression over 10 MB would stall a page, so texts are taken in stretches.
import type { Work } from '../../../kit/rules.js';

const STRETCH = 2 ** 16;
/** No puzzle is as long as this in any format. */
const LONGEST_MATCH = 2 ** 15;

/** Each match of a pattern that has the `g` flag, and `undefined` after a stretch that has none. */
export function* matchesIn(text: string, pattern: RegExp): Generator<RegExpExecArray | undefined> {
  for (let at = 0; at < text.length;) {
    const end = at + STRETCH;
    pattern.lastIndex = at;
    const found = pattern.exec(text.slice(0, end + LONGEST_MATCH));
    const match = found && found.index < end ? found : undefined;
    at = match ? match.index + match[0].length : end;
    yield match;
  }
}

/** The text in stretches, each of which but the last ends with a character that is a `boundary`. */
export function* stretchesOf(text: string, boundary: RegExp): Generator<string> {
  let start = 0;
  do {
    const further = text.slice(start + STRETCH).search(boundary);
    const end = further < 0 ? text.length : start + STRETCH + further + 1;
    yield text.slice(start, end);
    start = end;
  } while (start < text.length);
}

/** The text after a change that looks at one line at a time. */
export function* changingLines(text: string, change: (lines: string) => string): Work<string> {
  let changed = '';
  for (const stretch of stretchesOf(text, /\n/)) {
    changed += change(stretch);
    yield;
  }
  return changed;
}
