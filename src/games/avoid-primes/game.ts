import { counted, ensure } from '../../core/codec.js';
import { readCup, throwDie, type Cup } from '../../core/dice.js';
import type { Game, Result } from '../../core/game.js';
import { range, sum } from '../../core/lists.js';
import {
  afterCapture,
  calculate,
  canStand,
  GOAL,
  landing,
  OPERATORS,
  type Dice,
  type Mishap,
  type Operator,
} from './board.js';
import { addRegret, grade, type Choice, type Regret } from './grade.js';
import { settings, type Settings } from './settings.js';

export const PLAYERS = ['green', 'red'] as const;
export type Player = (typeof PLAYERS)[number];

export interface Position {
  positions: Record<Player, number>;
  turn: Player;
  dice: Dice | null;
  cup: Cup;
  /** Green's regret up to the checkpoint, and its choices since. Grading them needs the game solved,
   * so it waits until a score is wanted. */
  regret: Regret;
  choices: Choice[];
  /** Under `practice`: first answers that were right, and whether this turn's was wrong. */
  right: number;
  missed: boolean;
  /** Wrong first answers. The author's dice come back with every deal, so theirs count apart. */
  penalties: [onScript: number, onRandom: number];
}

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

/** Every result from 0 − 6 to 6 × 6, and 37 to stand for any other number. */
const ANSWERS = [null, ...range(44).map((i) => i - 6)];
const ANY_OTHER_ANSWER = 37;

export const rival = (player: Player): Player => (player === 'green' ? 'red' : 'green');

export const winner = ({ positions }: Position): Player | null =>
  PLAYERS.find((player) => positions[player] === GOAL) ?? null;

export const isHuman = (player: Player, { opponent }: Settings): boolean =>
  player === 'green' || opponent === 'human';

const totalRegret = ({ regret, choices }: Position): Regret => choices.reduce(addRegret, regret);

function roll(position: Position, settings: Settings): Position {
  const [first, halfway] = throwDie(position.cup, settings.dice, 0);
  const [second, cup] = throwDie(halfway, settings.dice, 0);
  return { ...position, dice: [first, second], cup };
}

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

  const mover = positions[turn];
  const other = positions[rival(turn)];
  const landed = landing(mover, steps);
  const isGraded = !isHuman(rival(turn), settings);
  return {
    ...position,
    positions: { ...positions, [turn]: landed, [rival(turn)]: afterCapture(other, landed) },
    turn: rival(turn),
    dice: null,
    choices: isGraded ? [...choices, { mover, other, dice, operator }] : choices,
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

  deal: ({ positions }, random) => ({
    positions,
    turn: 'green',
    dice: null,
    cup: [0, random.state],
    regret: [0, 0],
    choices: [],
    right: 0,
    missed: false,
    penalties: [0, 0],
  }),

  play(position, move, settings) {
    if (move.type === 'operate') return operate(position, move, settings);
    return position.dice ? undefined : roll(position, settings);
  },

  events: ['pawn-return'],

  isOver: (position) => !!winner(position),
  isComputersTurn: ({ turn }, settings) => !isHuman(turn, settings),
  isScored: ({ opponent, practice }) => opponent !== 'human' || practice,
  // The game can be lost to the dice, however well it is played.
  isComplete: () => true,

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

  unpack(reader) {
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
