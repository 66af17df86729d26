// The rounds that the author wrote, in `questions` or in `numbers` and `target`.
import { badValue, sum, type Phrase, type Random } from '../../../kit/rules.js';
import { messages } from '../messages.js';
import { gcd, LARGEST, ratioOf } from '../ratio.js';
import {
  badQuestion,
  questionsIn,
  writeQuestion,
  type Question,
} from '../reading/question-text.js';
import {
  isCalculation,
  resultOf,
  roundWith,
  search,
  termsOn,
  valueOf,
  type Board,
  type Round,
} from '../round.js';
import type { Settings } from '../settings.js';
import { isProduct, OPERATIONS, toNumber } from '../terms.js';

/** A round under one of the operations that it may be played with. Its target may be left open. */
type Option = Round | Board;

/** How many paths to try for a target that suits a child. */
const TRIES = 200;

/** The most that a result's numerator or denominator could be. */
function largestResult({ operation, levels }: Board): number {
  const ratios = levels.map((level) => level.map(ratioOf));
  /** The product of each level's largest numerator (0) or denominator (1). */
  const product = (part: number, isDivision = operation === 'divide') =>
    ratios.reduce((total, level, i) => {
      const own = i && isDivision ? 1 - part : part;
      return total * Math.max(1, ...level.map((ratio) => Math.abs(ratio[own]!)));
    }, 1);
  if (isProduct(operation)) return Math.max(product(0), product(1));
  const common = ratios
    .flat()
    .reduce((all, [, own]) => Math.min(1e15, (all / gcd(all, own)) * own), 1);
  const most = sum(
    levels.map((level) => Math.max(...level.map((term) => Math.abs(toNumber(term))))),
  );
  return Math.min(common, product(1)) * Math.max(1, most);
}

/** The round, or else what it should have been. */
function check(board: Board, { target }: Question): Option | Phrase {
  const dividesByZero = board.levels
    .slice(1)
    .flat()
    .some((term) => !toNumber(term));
  if (board.operation === 'divide' && dividesByZero) return [messages.allowedDivisor];
  if (largestResult(board) > LARGEST) return [messages.allowedSize];
  if (target === undefined) return board;
  const [, answer] = search(board, ratioOf(target));
  if (answer) return { ...board, target, answer };
  const firsts = board.levels.map(() => 0);
  const sum = `${resultOf(board, firsts)}`;
  return [isCalculation(board) ? messages.allowedResult : messages.allowedTarget, { sum }];
}

function checkAll({ questions, numbers, target, operation }: Settings): Option[][] {
  const first: Question[] = numbers ? [{ levels: numbers, target: target ?? undefined }] : [];
  return (questions ? questionsIn(questions) : first).map((question, index) => {
    const own = question.operation ?? operation;
    const checked = (own === 'mixed' ? OPERATIONS : [own]).map((operation) =>
      check({ operation, levels: question.levels }, question),
    );
    const options = checked.filter((option) => 'levels' in option);
    if (options.length) return options;
    const allowed = checked[0] as Phrase;
    if (questions) throw badQuestion(index, writeQuestion(question), allowed);
    throw allowed[0] === messages.allowedTarget
      ? badValue('target', target, allowed)
      : badValue('numbers', numbers, allowed);
  });
}

/** Every move asks for these again, and searching fifty rounds takes too long for that. */
let last: [key: string, rounds: Option[][]] | undefined;

/** The ways to play each of the author's rounds. Throws if a round has none. */
export function ownRounds(settings: Settings): Option[][] {
  const key = [
    settings.questions,
    settings.operation,
    settings.target,
    settings.numbers?.join(';'),
  ].join();
  if (last?.[0] !== key) last = [key, checkAll(settings)];
  return last[1];
}

/** An open target is taken, if it can be, from a path that stays whole when divided, and not negative. */
export function drawOwnRound(random: Random, options: Option[]): Round {
  for (let tries = 1; ; tries++) {
    const option = random.pick(options);
    if ('answer' in option) return option;
    const answer = option.levels.map((level) => random.below(level.length));
    const hasNegative = termsOn(option, answer).some((term) => toNumber(term) < 0);
    const suitsChild = answer.every((_, level) => {
      const [top, bottom] = valueOf(option, answer.slice(0, level + 1));
      return (top >= 0 || hasNegative) && (bottom === 1 || !level || option.operation !== 'divide');
    });
    if (suitsChild || tries === TRIES || isCalculation(option)) return roundWith(option, answer);
  }
}
