import { counted, ensure, readCup, sum, type Game, type Result } from '../../kit/rules.js';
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
  isHuman,
  PLAYERS,
  rival,
  throwDice,
  winner,
  type Player,
  type Position,
} from './position.js';
import { questions } from './questions.js';
import { settings, type Settings } from './settings.js';

type Operate = { type: 'operate'; operator: Operator; answer?: number | null };
export type Move = { type: 'roll' } | Operate;

export interface AvoidPrimesTypes {
  tag: 'avoid-primes';
  settings: Settings;
  position: Position;
  move: Move;
  state: Pick<Position, 'positions' | 'turn' | 'dice'> & { winner: Player | null };
  result: Result & { winner: Player; arithmetic?: { right: number; asked: number } };
  events: { 'pawn-return': { player: Player; reason: Mishap | 'captured' } };
}

const totalRegret = ({ regret, choices }: Position): Regret =>
  choices.reduce((total, choice) => addRegret(total, choice), regret);

/** Only a turn's first wrong answer counts against the player. */
function miss(position: Position, settings: Settings): Position {
  const penalties: Position['penalties'] = [...position.penalties];
  if (!position.missed) penalties[position.cup[0] <= settings.dice.length ? 0 : 1]++;
  return { ...position, missed: true, penalties };
}

function operate(position: Position, { operator, answer }: Operate, settings: Settings) {
  const { turn, dice, positions, choices } = position;
  const isAsked = settings.practice && isHuman(turn, settings);
  if (!dice || (isAsked && answer === undefined)) return undefined;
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
  ],

  listedAs: (move) =>
    'answer' in move && Number.isFinite(move.answer) && !ANSWERS.includes(move.answer!)
      ? { ...move, answer: ANY_OTHER_ANSWER }
      : move,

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
      penalties: [0, 0],
    };
  },

  play(position, move, settings) {
    if (move.type === 'operate') return operate(position, move, settings);
    return position.dice ? undefined : { ...position, ...throwDice(position.cup, settings) };
  },

  events: ['pawn-return'],

  isOver: (position) => !!winner(position),
  isComputersTurn: ({ turn }, settings) => !isHuman(turn, settings),
  isScored: ({ opponent, practice }) => opponent !== 'human' || practice,
  // The game can be lost to the dice, however well it is played.
  isComplete: () => true,
  questions,

  result(position, { opponent, practice }) {
    const won = winner(position)!;
    const score = opponent === 'human' ? null : grade(totalRegret(position));
    const result = { winner: won, success: opponent === 'human' || won === 'green', score };
    if (!practice) return result;
    const { right, penalties } = position;
    const asked = right + sum(penalties);
    return {
      ...result,
      score: (score ?? 1) * (asked ? right / asked : 1),
      arithmetic: { right, asked },
    };
  },

  state: (position) => ({
    positions: position.positions,
    turn: position.turn,
    dice: position.dice,
    winner: winner(position),
  }),

  pack: (position) => [
    position.positions.green,
    position.positions.red,
    PLAYERS.indexOf(position.turn),
    ...counted(position.dice ?? []),
    ...position.cup,
    ...totalRegret(position),
    position.right,
    +position.missed,
    ...position.penalties,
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
      penalties: [reader.next(1e9), reader.next(1e9)],
    };
  },

  penaltyNames: (_, { dice }, deal) => [`dice ${dice.join()}`, deal],
};
