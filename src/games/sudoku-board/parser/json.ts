// Variants written as JSON. A classic grid in JSON needs nothing here: it is rows like any others.
import { Problem, type Work } from '../../../kit/rules.js';
import { messages } from '../messages.js';
import type { Puzzle } from '../puzzle.js';
import { writeCode } from './code.js';
import { inPlaceOf, lineAt, readAt } from './formats.js';
import { matchesIn } from './stretches.js';
import type { Fields } from './structure.js';

/**
 * A field that sets a rule, or else a string, so that braces in it are passed over, or else a brace.
 * A field's name may be misspelt or lack its quotes: such a puzzle is refused, not read as a classic.
 */
const TOKENS =
  /(["']?\b(?:(?:regions|cages|diagonals)["']?\s*:(?!\s*(?:null|false|\[\s*\]))|(?:region|(?:killer)?cage|diagonal[+-]?)["']?\s*:\s*(?:true|\[\s*[^\s\]])))|"[^"\n]{0,999}"|[{}]/g;

/** Fields that we know to hold no rule, besides those that are text or numbers. */
const KNOWN = /^(givens|regions|diagonals|cages|solution|cells|notes|conflicts|tags)$/;

/** The object as our own code, or `undefined` if it is not JSON. */
function codeOf(json: string): string | undefined {
  let fields: Fields;
  try {
    fields = JSON.parse(json) as Fields;
  } catch {
    return undefined;
  }
  for (const [rule, value] of Object.entries(fields)) {
    const isSet = value === true || (Array.isArray(value) && value.length);
    if (!isSet || KNOWN.test(rule)) continue;
    throw new Problem([messages.puzzleRule, { rule: rule.slice(0, 40) }]);
  }
  // `writeCode` checks every field.
  return writeCode(fields as unknown as Puzzle);
}

/** The text with our own code in place of each object that has regions, diagonals or cages. */
export function* rewritingJson(text: string): Work<string> {
  if (!text.includes('{') || !/region|cage|diagonal/.test(text)) return text;
  const damaged = (start: number) =>
    new Problem([messages.puzzleDamaged, { format: 'JSON', line: lineAt(text, start) }]);
  const open: { start: number; hasRule: boolean }[] = [];
  let rewritten = '';
  let done = 0;
  for (const match of matchesIn(text, TOKENS)) {
    yield;
    if (!match) continue;
    const { 0: token, 1: rule, index } = match;
    if (token === '{') open.push({ start: index, hasRule: false });
    if (rule && open.length) open.at(-1)!.hasRule = true;
    const closed = token === '}' && open.pop();
    if (!closed || !closed.hasRule) continue;
    const json = text.slice(closed.start, index + 1);
    const code = closed.start >= done && readAt(text, closed.start, () => codeOf(json));
    if (!code) throw damaged(closed.start);
    rewritten += text.slice(done, closed.start) + inPlaceOf(json, code);
    done = index + 1;
  }
  const cutShort = open.find(({ hasRule }) => hasRule);
  if (cutShort) throw damaged(cutShort.start);
  return rewritten + text.slice(done);
}
