// The board on paper, with problems that ask which operator takes a pawn furthest, or for proofs.
import {
  markup,
  Random,
  range,
  textsOf,
  type Localize,
  type Markup,
  type Worksheet,
} from '../../kit/rules.js';
import {
  calculate,
  FACES,
  GOAL,
  isPrime,
  landing,
  OPERATORS,
  type Dice,
  type Operator,
} from './board.js';
import type { AvoidPrimesTypes } from './game.js';
import { author, messages } from './messages.js';
import { arithmetic, SIGNS, truthAbout } from './narration.js';
import { isObvious } from './proof.js';

const texts = textsOf('avoid-primes', author);

/** The answers of one sheet. Left to chance, nearly all would be to multiply or to add. */
const ANSWERS: readonly Operator[] = [...OPERATORS, ...OPERATORS, 'sum', 'multiply'];

const SQUARE = 36;
const WIDTH = 520;
const ROW_HEIGHT = 46;
const PROOF_HEIGHT = 37;
const PROBLEMS_TOP = 10 * SQUARE + 44;
const HEIGHT = PROBLEMS_TOP + 4.5 * ROW_HEIGHT;

const SQUARES = range(GOAL).map((i) => i + 1);

export interface PaperProblem {
  from: number;
  dice: Dice;
  /** The only one that goes furthest. */
  operator: Operator;
  to: number;
}

/** Tries squares and rolls until this operator alone goes furthest. */
function findProblem(operator: Operator, random: Random): PaperProblem {
  for (;;) {
    const from = 1 + random.below(GOAL - 1);
    const dice = [random.pick(FACES), random.pick(FACES)] as const;
    const landingBy = (chosen: Operator) => landing(from, calculate(dice, chosen));
    const to = landingBy(operator);
    const isBest = OPERATORS.every((other) => other === operator || landingBy(other) < to);
    if (isBest && !isPrime(from)) return { from, dice, operator, to };
  }
}

export function dealProblems(random: Random): PaperProblem[] {
  const left = [...ANSWERS];
  const problems: PaperProblem[] = [];
  while (left.length) {
    const index = random.below(left.length);
    const problem = findProblem(left[index]!, random);
    if (problems.some(({ from }) => from === problem.from)) continue;
    problems.push(problem);
    left.splice(index, 1);
  }
  return problems;
}

const text = (x: number, y: number, content: string, size = 16) =>
  markup`<text x="${x}" y="${y + 0.35 * size}" font-size="${size}">${content}</text>`;

const box = (x: number, y: number, side: number, radius: number) =>
  markup`<rect x="${x - side / 2}" y="${y - side / 2}" width="${side}" height="${side}" rx="${radius}" fill="none" stroke="#000" stroke-width=".8"/>`;

function drawSquare(square: number, localize: Localize): Markup {
  const x = WIDTH / 2 + SQUARE * (((square - 1) % 10) - 4.5);
  const y = 1 + SQUARE * (Math.ceil(square / 10) - 0.5);
  return markup`${box(x, y, SQUARE, 0)}${text(x, y, localize.number(square), 15)}`;
}

/** 25 + ( 6 ◯ 4 ) → ____. An equals sign would be false where a remainder is ignored. */
function drawProblem({ from, dice }: PaperProblem, index: number, localize: Localize): Markup {
  const left = (index % 2) * (WIDTH / 2 + 8);
  const top = PROBLEMS_TOP + ROW_HEIGHT * Math.floor(index / 2);
  const die = (x: number, face: number) =>
    markup`${box(x, 0, 26, 5)}${text(x, 0, localize.number(face))}`;
  return markup`<g transform="translate(${left} ${top})">
<g font-weight="bold">${text(8, 0, localize.number(index + 1), 10)}</g>
${text(36, 0, localize.number(from))}${text(56, 0, '+')}${text(70, 0, '(', 22)}
${die(90, dice[0])}${box(121, 0, 26, 13)}${die(152, dice[1])}
${text(172, 0, ')', 22)}${text(186, 0, '→')}<path d="M198 12h44" stroke="#000" stroke-width=".8"/>
</g>`;
}

/** Five primes, six squares that only look prime, and one that is plainly not, in any order. */
export function dealProofs(random: Random): number[] {
  const draw = (squares: number[], count: number) =>
    range(count).map(() => squares.splice(random.below(squares.length), 1)[0]!);
  const large = SQUARES.filter((square) => square > 20);
  const subtle = large.filter((square) => !isObvious(square));
  const drawn = [
    ...draw(subtle.filter(isPrime), 5),
    ...draw(
      subtle.filter((square) => !isPrime(square)),
      6,
    ),
    ...draw(large.filter(isObvious), 1),
  ];
  return draw(drawn, drawn.length);
}

/** 91 = ____ × ____   ☐ Prime */
function drawProof(square: number, index: number, localize: Localize): Markup {
  const left = (index % 2) * (WIDTH / 2 + 8);
  const top = PROBLEMS_TOP + PROOF_HEIGHT * Math.floor(index / 2);
  return markup`<g transform="translate(${left} ${top})">
<g font-weight="bold">${text(8, 0, localize.number(index + 1), 10)}</g>
${text(36, 0, localize.number(square))}${text(58, 0, '=')}${text(112, 0, '×')}
<path d="M70 12h32m20 0h32" stroke="#000" stroke-width=".8"/>
${box(176, 0, 14, 2)}${text(214, 0, localize.text(messages.callPrime), 11)}
</g>`;
}

/** `problems` go under the board, and `answers` in the key. */
function exercise(problems: Markup[], answers: string[], localize: Localize) {
  const board = SQUARES.map((square) => drawSquare(square, localize));
  const primes = localize.list(SQUARES.filter(isPrime).map((prime) => localize.number(prime)));
  const key = answers.map(
    (answer, i) => markup`<b>${localize.number(i + 1)}</b>\u00a0<bdi>(${answer})</bdi>\u2003`,
  );
  return {
    task: markup`<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" text-anchor="middle">${board}${problems}</svg>`,
    answer: markup`<p>${key}</p><p>${localize.text(texts['worksheet.primes'], { primes })}</p>`,
  };
}

export const worksheet: Worksheet<AvoidPrimesTypes> = {
  instructions: ({ prove }) => [texts[prove ? 'worksheet.prove' : 'worksheet.instructions']],
  dealsPerPage: () => ({ max: 1, usual: 1 }),

  exercises({ position, settings }, localize) {
    const random = new Random(position.cup[1]);
    if (settings.prove) {
      const squares = dealProofs(random);
      const drawn = squares.map((square, i) => drawProof(square, i, localize));
      const answers = squares.map((square) => truthAbout(localize, square));
      return [{ ...exercise(drawn, answers, localize), identity: [...squares].sort().join() }];
    }
    const problems = dealProblems(random);
    const drawn = problems.map((problem, i) => drawProblem(problem, i, localize));
    const answers = problems.map(({ operator, to }) =>
      arithmetic(localize, SIGNS[operator], '→', to),
    );
    const identity = problems
      .map(({ from, dice }) => `${from} ${dice.join(' ')}`)
      .sort()
      .join();
    return [{ ...exercise(drawn, answers, localize), identity }];
  },
};
