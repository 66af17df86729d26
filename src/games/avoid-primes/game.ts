import {
  counted,
  ensure,
  range,
  readCup,
  sum,
  type Game,
  type Reader,
  type Result,
} from '../../kit/rules.js';
import {
  afterCapture,
  calculate,
  canStand,
  GOAL,
  landing,
  OPERATORS,
  type Mishap,
  type Operator,
} from './board.js';
import { addRegret, grade, type Regret } from './grade.js';
import {
  ANSWERS,
  ANY_OTHER_ANSWER,
  choiceOf,
  hasComputer,
  isHuman,
  PLAYERS,
  rival,
  throwDice,
  winner,
  type Player,
  type Position,
} from './position.js';
import {
  ANY_OTHER_FACTOR,
  chooseQuestion,
  FIRST_ASKED,
  isProof,
  RECENT_QUESTIONS,
} from './proof.js';
import { questions } from './questions.js';
import { settings, type Settings } from './settings.js';

type Operate = { type: 'operate'; operator: Operator; answer?: number | null };
export type Move = { type: 'roll' } | Operate | { type: 'prove'; factor: number };

/** How many first answers were right. */
type Tally = { right: number; asked: number };

export interface AvoidPrimesTypes {
  tag: 'avoid-primes';
  settings: Settings;
  position: Position;
  move: Move;
  state: Pick<Position, 'positions' | 'turn' | 'dice' | 'question' | 'proved'> & {
    winner: Player | null;
  };
  result: Result & { winner: Player; arithmetic?: Tally; proofs?: Tally };
  events: { 'pawn-return': { player: Player; reason: Mishap | 'captured' } };
}

/** Where the two counts of each kind of wrong answer begin in `penalties`. */
const WRONG_RESULTS = 0;
const WRONG_PROOFS = 2;
const penaltyCount = ({ prove }: Settings): number => (prove ? 4 : 2);

const totalRegret = ({ regret, choices }: Position): Regret =>
  choices.reduce((total, choice) => addRegret(total, choice), regret);

export const scoreOfChoices = (position: Position): number => grade(totalRegret(position));

const isScripted = ({ cup }: Position, { dice }: Settings): boolean => cup[0] <= dice.length;

function penalize(position: Position, kind: number, settings: Settings): Position {
  const penalties = [...position.penalties];
  penalties[isScripted(position, settings) ? kind : kind + 1]!++;
  return { ...position, penalties };
}

const tallyOf = (right: number, { penalties }: Position, kind: number): Tally => ({
  right,
  asked: right + sum(penalties.slice(kind, kind + 2)),
});

export const tallyOfProofs = (position: Position): Tally =>
  tallyOf(position.proved.length, position, WRONG_PROOFS);

const shareOf = (tally?: Tally): number => (tally?.asked ? tally.right / tally.asked : 1);

function roll(position: Position, settings: Settings): Position | undefined {
  if (position.dice) return undefined;
  const rolled = { ...position, ...throwDice(position.cup, settings) };
  if (!settings.prove || !isHuman(position.turn, settings)) return rolled;
  return { ...rolled, question: chooseQuestion(rolled, isScripted(rolled, settings)) };
}

/** A question takes one answer. A square that was missed stays unproved, and may come again. */
function prove(position: Position, factor: number, settings: Settings): Position | undefined {
  const { question, proved, recent } = position;
  if (!question) return undefined;
  const answered = {
    ...position,
    question: null,
    recent: [...recent, question].slice(-RECENT_QUESTIONS),
  };
  if (!isProof(question, factor)) return penalize(answered, WRONG_PROOFS, settings);
  return { ...answered, proved: [...proved, question] };
}

/** Only a turn's first wrong result counts against the player. */
const miss = (position: Position, settings: Settings): Position =>
  position.missed ? position : penalize({ ...position, missed: true }, WRONG_RESULTS, settings);

function readProofs(reader: Reader, isRolled: boolean) {
  const question = reader.next(GOAL) || null;
  const proved = reader.list(GOAL, GOAL);
  const recent = reader.list(RECENT_QUESTIONS, GOAL);
  const squares = question ? [...proved, question] : proved;
  ensure(new Set(squares).size === squares.length);
  ensure(squares.every((square) => square >= FIRST_ASKED) && (isRolled || !question));
  return { question, proved, recent };
}

function operate(position: Position, { operator, answer }: Operate, settings: Settings) {
  const { turn, dice, positions, choices } = position;
  const isAsked = settings.practice && isHuman(turn, settings);
  if (!dice || position.question || (isAsked && answer === undefined)) return undefined;
  const steps = calculate(dice, operator);
  if (isAsked && answer !== steps) return miss(position, settings);

  const choice = choiceOf(position, operator);
  const landed = landing(choice.mover, steps);
  const isGraded = !isHuman(rival(turn), settings);
  return {
    ...position,
    positions: { ...positions, [turn]: landed, [rival(turn)]: afterCapture(choice.other, landed) },
    turn: rival(turn),
    dice: null,
    choices: isGraded ? [...choices, choice] : choices,
    right: position.right + +(isAsked && !position.missed),
    missed: false,
  };
}

const isScored = (settings: Settings): boolean =>
  hasComputer(settings) || settings.practice || settings.prove;

const FACTORS = range(ANY_OTHER_FACTOR + 1);

export const avoidPrimes: Game<AvoidPrimesTypes> = {
  tag: 'avoid-primes',
  settings,
  moves: [
    { type: 'roll' },
    // The first match is the one taken, so those without an answer come last.
    ...ANSWERS.flatMap((answer) =>
      OPERATORS.map((operator) => ({ type: 'operate', operator, answer }) as const),
    ),
    ...OPERATORS.map((operator) => ({ type: 'operate', operator }) as const),
    ...FACTORS.map((factor) => ({ type: 'prove', factor }) as const),
  ],

  listedAs(move) {
    if ('answer' in move && Number.isFinite(move.answer) && !ANSWERS.includes(move.answer!))
      return { ...move, answer: ANY_OTHER_ANSWER };
    if ('factor' in move && Number.isFinite(move.factor) && !FACTORS.includes(move.factor))
      return { ...move, factor: ANY_OTHER_FACTOR };
    return move;
  },

  deal(settings, random) {
    return {
      positions: settings.positions,
      turn: 'green',
      dice: null,
      cup: [0, random.state],
      regret: [0, 0],
      choices: [],
      right: 0,
      missed: false,
      question: null,
      proved: [],
      recent: [],
      penalties: range(penaltyCount(settings)).fill(0),
    };
  },

  play(position, move, settings) {
    if (move.type === 'operate') return operate(position, move, settings);
    if (move.type === 'prove') return prove(position, move.factor, settings);
    return roll(position, settings);
  },

  events: ['pawn-return'],

  isOver: (position) => !!winner(position),
  isComputersTurn: ({ turn }, settings) => !isHuman(turn, settings),
  isScored,
  // The game can be lost to the dice, however well it is played.
  isComplete: () => true,
  questions,

  result(position, settings) {
    const won = winner(position)!;
    const arithmetic = settings.practice
      ? tallyOf(position.right, position, WRONG_RESULTS)
      : undefined;
    const proofs = settings.prove ? tallyOfProofs(position) : undefined;
    const choices = hasComputer(settings) ? scoreOfChoices(position) : 1;
    return {
      winner: won,
      success: isHuman(won, settings),
      score: isScored(settings) ? choices * shareOf(arithmetic) * shareOf(proofs) : null,
      ...(arithmetic && { arithmetic }),
      ...(proofs && { proofs }),
    };
  },

  state: (position) => ({
    positions: position.positions,
    turn: position.turn,
    dice: position.dice,
    question: position.question,
    proved: position.proved,
    winner: winner(position),
  }),

  pack: (position, { prove }) => [
    position.positions.green,
    position.positions.red,
    PLAYERS.indexOf(position.turn),
    ...counted(position.dice ?? []),
    ...position.cup,
    ...totalRegret(position),
    position.right,
    +position.missed,
    ...position.penalties,
    ...(prove
      ? [position.question ?? 0, ...counted(position.proved), ...counted(position.recent)]
      : []),
  ],

  unpack(reader, settings) {
    const [green, red] = reader.many(2, GOAL) as [number, number];
    const turn = PLAYERS[reader.next(1)]!;
    const dice = reader.list(2, 6);
    ensure(canStand(green, red) && dice.length !== 1);
    return {
      positions: { green, red },
      turn,
      dice: dice.length ? (dice as [number, number]) : null,
      cup: readCup(reader),
      regret: [reader.next(), reader.next()],
      choices: [],
      right: reader.next(1e9),
      missed: !!reader.next(1),
      penalties: reader.many(penaltyCount(settings), 1e9),
      ...(settings.prove
        ? readProofs(reader, dice.length > 0)
        : { question: null, proved: [], recent: [] }),
    };
  },

  penaltyNames(_, { dice, prove }, deal) {
    const names = [`dice ${dice.join()}`, deal];
    return prove ? [...names, ...names.map((name) => `proofs ${name}`)] : names;
  },
  // The author's dice would otherwise bring a miss back into every later try.
  allowsFreshTry: () => true,
};
