// The `questions` attribute as text, and as the numbers that a record holds.
import {
  badValue,
  encode,
  ensure,
  Problem,
  range,
  type Phrase,
  type Reader,
} from '../../../kit/rules.js';
import { messages } from '../messages.js';
import { writtenRatio } from '../ratio.js';
import { fitsSide, isCalculation, isGrid, MAX_ROUNDS, MAX_SIDE } from '../round.js';
import { OPERATIONS, SIGNS, type Operation, type Term } from '../terms.js';
import { readTerm, splitLevel, strayCharacter, tidy } from './number-text.js';

/** One of the author's rounds, as written. */
export interface Question {
  operation?: Operation | undefined;
  levels: Term[][];
  target?: Term | undefined;
}

const MAX_NUMBERS = 600;
/** What is left of a record beside the longest seed and fifty answers. */
const MAX_PACKED_LENGTH = 3000;
const MAX_PLACES = 6;

/** A slash that touches its numbers makes a fraction, and a minus that follows no digit a negative. */
const TYPED_SIGNS: Record<Operation, RegExp> = {
  add: /(?<=[\d)]) ?\+ ?/,
  subtract: /(?<=[\d)]) ?- ?/,
  multiply: / ?[x×*·⋅∙✕] ?/,
  divide: / ?[÷:] ?| \/ /,
};
const IN_LEVELS = /[-+\d .,/;&]/;
const IN_CALCULATION = /[-+\d .,/&()x×*·⋅∙✕÷:]/;
/** What a worksheet has where the result goes. */
const BLANK = /^[?؟_.…▢□☐ ]*$/;

export function writeQuestion({ operation, levels, target }: Question): string {
  const body = isCalculation({ levels })
    ? levels.join(` ${SIGNS[operation!]} `)
    : (operation ? `${operation}: ` : '') + levels.map((level) => level.join(' ')).join('; ');
  return target === undefined ? body : `${body} = ${target}`;
}

/** The problem with one round, which it quotes. `index` counts from 0. */
export function badQuestion(index: number, text: string, allowed: Phrase): Problem {
  const cause = badValue('questions', text, allowed).phrase;
  return new Problem([messages.inRound, { round: index + 1, cause }], 'questions');
}

/** The operation and the numbers of a line such as `7 x 8`, if it has one kind of sign. */
function splitCalculation(body: string): [Operation, string[]] | undefined {
  const [operation, another] = OPERATIONS.filter((each) => TYPED_SIGNS[each].test(body));
  // A fraction alone is no question, so 56/8 is a division.
  if (!operation) return /^[^ ]+\/[^ ]+$/.test(body) ? ['divide', body.split('/')] : undefined;
  const texts = body.split(TYPED_SIGNS[operation]).map((text) => text.replace(/^\((.*)\)$/, '$1'));
  return another || texts.includes('') ? undefined : [operation, texts];
}

function readQuestion(text: string, index: number): Question {
  const refuse = (...allowed: Phrase) => badQuestion(index, text.replaceAll('&', ' '), allowed);
  function read(number: string): Term {
    const term = readTerm(number);
    if (term === undefined) throw refuse(messages.allowedNumber, { number });
    return term;
  }

  const [, name, body = '', goal] = /^(?:([a-z]+) ?: ?)?(.*?)(?: ?= ?(.*))?$/.exec(text)!;
  const hasLevels = body.includes(';');
  const hasTarget = goal !== undefined && (hasLevels || !BLANK.test(goal));
  const character =
    strayCharacter(body, hasLevels ? IN_LEVELS : IN_CALCULATION) ??
    (hasTarget && strayCharacter(goal, IN_LEVELS));
  if (character) throw refuse(messages.allowedCharacters, { character });
  const named = OPERATIONS.find((each) => each === name);
  if (named !== name || (hasTarget && !goal)) throw refuse(messages.allowedQuestion);
  const target = hasTarget ? read(goal) : undefined;

  if (hasLevels) {
    const levels = body
      .split(';')
      .map((level) => splitLevel(level.trim()).map(read))
      .filter(({ length }) => length);
    if (!isGrid(levels)) throw refuse(messages.allowedQuestion);
    return { operation: named, levels, target };
  }
  const [operation, texts = []] = splitCalculation(body) ?? [];
  if (!fitsSide(texts) || (named && named !== operation)) throw refuse(messages.allowedQuestion);
  return { operation, levels: texts.map((number) => [read(number)]), target };
}

const linesOf = (text: string): string[] =>
  tidy(text)
    .split(/[|\r\n]/)
    .map((line) => line.trim())
    .filter(Boolean);

export const questionsIn = (text: string): Question[] => linesOf(text).map(readQuestion);

/** The text in its one standard spelling. Throws if it cannot be read, or would outgrow a record. */
export function readQuestions(text: string): string {
  const questions = questionsIn(text);
  const written = questions.map(writeQuestion).join(' | ');
  const fits =
    written &&
    questions.length <= MAX_ROUNDS &&
    questions.flatMap(({ levels }) => levels.flat()).length <= MAX_NUMBERS &&
    encode(packQuestions(written)).length <= MAX_PACKED_LENGTH;
  if (!fits) throw badValue('questions', text, [messages.allowedQuestions]);
  return written;
}

/**
 * A term's numerator, its sign and its form, as one number. The forms 0 to 2 are that many decimal
 * places. Any other follows as a second number: more places, or above those a denominator.
 */
function packTerm(term: Term): number[] {
  const [top, bottom] = writtenRatio(term);
  const form = typeof term === 'string' ? bottom + MAX_PLACES : `${bottom}`.length - 1;
  const first = Math.abs(top) * 8 + (top < 0 ? 4 : 0);
  return form < 3 ? [first + form] : [first + 3, form];
}

function unpackTerm(reader: Reader): Term {
  const first = reader.next();
  const form = first % 4 < 3 ? first % 4 : reader.next();
  const top = Math.floor(first / 8) * (first % 8 < 4 ? 1 : -1);
  return form > MAX_PLACES ? `${top}/${form - MAX_PLACES}` : top / 10 ** form;
}

export function packQuestions(text: string): number[] {
  const questions = questionsIn(text);
  return [
    questions.length,
    ...questions.flatMap(({ operation, levels, target }) => [
      OPERATIONS.indexOf(operation!) + 1,
      levels.length,
      levels[0]!.length,
      ...levels.flat().flatMap(packTerm),
      ...(target === undefined ? [0] : [1, ...packTerm(target)]),
    ]),
  ];
}

export const unpackQuestions = (reader: Reader): string =>
  range(reader.next(MAX_ROUNDS))
    .map(() => {
      const [operation, height, width] = reader.many(3, MAX_SIDE);
      ensure(height && (width !== 1 || OPERATIONS[operation! - 1]));
      return writeQuestion({
        operation: OPERATIONS[operation! - 1],
        levels: range(height).map(() => range(width!).map(() => unpackTerm(reader))),
        target: reader.next(1) ? unpackTerm(reader) : undefined,
      });
    })
    .join('|');
