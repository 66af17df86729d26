// The `questions` attribute as text, and as the numbers that a record holds.
import {
  badValue,
  encode,
  plainText,
  Problem,
  range,
  type Phrase,
  type Reader,
} from '../../../kit/rules.js';
import { isGrid, MAX_ROUNDS, MAX_SIDE } from '../limits.js';
import { messages } from '../messages.js';
import { OPERATIONS, partsOf, type Operation, type Term } from '../terms.js';
import { LARGEST, writtenRatio } from './ratio.js';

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
/** 1,000 could be one or a thousand, so it is neither. */
const TERM = /^[-+]?(?![1-9]\d*,\d{3}$)(\d*[.,٫]\d{1,6}|\d+(\/[1-9]\d{0,5})?)$/;

function readTerm(text: string): Term | undefined {
  const [top, bottom] = partsOf(text.replace(/[,٫]/, '.'));
  const term = bottom ? `${top}/${bottom}` : top + 0;
  return TERM.test(text) && Math.abs(writtenRatio(term)[0]) <= LARGEST ? term : undefined;
}

export const writeQuestion = ({ operation, levels, target }: Question): string =>
  (operation ? `${operation}: ` : '') +
  levels.map((level) => level.join(' ')).join('; ') +
  (target === undefined ? '' : ` = ${target}`);

/** The problem with one round, which it quotes. `index` counts from 0. */
export function badQuestion(index: number, text: string, allowed: Phrase): Problem {
  const cause = badValue('questions', text, allowed).phrase;
  return new Problem([messages.inRound, { round: index + 1, cause }], 'questions');
}

function readQuestion(text: string, index: number): Question {
  const [, name, body, goal] = /^(?:(\w+) ?:)?([^=]*)(?:= ?(.*))?$/.exec(text)!;
  const operation = OPERATIONS.find((each) => each === name);
  const lines = body!.split(/[;؛]/).filter((line) => line.trim());
  const levels = lines.map((line) =>
    line
      .trim()
      .split(/[,،]? |،/)
      .map(readTerm),
  );
  const target = goal === undefined ? undefined : readTerm(goal);
  const isWhole = operation === name && (goal === undefined || target !== undefined);
  if (isWhole && isGrid(levels) && !levels.flat().includes(undefined)) {
    return { operation, levels: levels as Term[][], target };
  }
  throw badQuestion(index, text, [messages.allowedQuestion]);
}

export const questionsIn = (text: string): Question[] =>
  plainText(text)
    .toLowerCase()
    // Word processors turn 1/2 into ½. After a digit it stays, to be refused.
    .replace(/(?<!\d)[¼-¾⅐-⅞]/g, (fraction) => fraction.normalize('NFKC'))
    .replaceAll('⁄', '/')
    .split(/[|\r\n]/)
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean)
    .map(readQuestion);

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
      return writeQuestion({
        operation: OPERATIONS[operation! - 1],
        levels: range(height!).map(() => range(width!).map(() => unpackTerm(reader))),
        target: reader.next(1) ? unpackTerm(reader) : undefined,
      });
    })
    .join('|');
