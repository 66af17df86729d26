import {
  counted,
  ensure,
  keyed,
  range,
  readCup,
  throwDie,
  type Cup,
  type Game,
  type Reader,
  type Result,
} from '../../kit/rules.js';
import {
  CHALLENGE_LENGTH,
  hasEnded,
  MAX_CHECKS,
  packChallenge,
  playChallenge,
  scoreOf,
  unpackChallenge,
  type Challenge,
  type ChallengeMove,
  type Check,
} from './challenge.js';
import { designOf, pawnOf, RULES, type Design } from './design.js';
import { questions } from './questions.js';
import { settings, settle, type Settings } from './settings.js';
import { COLORS, homeOf, MAX_LENGTH, trackLength, type Color } from './track.js';

export interface Position {
  positions: Record<Color, number>;
  /** `null` once all four are home. */
  turn: Color | null;
  /** The last roll. */
  die: number | null;
  ranking: Color[];
  cup: Cup;
  /** Under `fair`, where the pawns stand on their starts and nobody rolls. */
  challenge?: Challenge;
  /** Under `fair`: the checks that have been used. */
  penalties?: [checks: number];
}

type Plan = Pick<Design, 'starts' | 'rules'>;

export interface ColorRaceTypes {
  tag: 'color-race';
  settings: Settings;
  position: Position;
  move: { type: 'roll' } | ChallengeMove;
  state: Pick<Position, 'positions' | 'turn' | 'die' | 'ranking'> &
    Plan & { checks?: (Plan & Omit<Check, 'design'>)[]; checksLeft?: number };
  result: Result & { ranking: Color[] };
  events: { 'player-home': { player: Color; rank: number } };
}

const onStarts = ({ starts }: Design) => keyed(COLORS, (_, i) => starts[i]!);

const positionOf = (challenge: Challenge): Position => ({
  positions: onStarts(challenge.design),
  turn: null,
  die: null,
  ranking: [],
  cup: [0, 0],
  challenge,
  penalties: [challenge.checks.length],
});

function nextToRoll(last: Color, ranking: readonly Color[]): Color | null {
  const order = range(4).map((i) => COLORS[(COLORS.indexOf(last) + 1 + i) % 4]!);
  return order.find((color) => !ranking.includes(color)) ?? null;
}

function roll(position: Position, settings: Settings): Position {
  const color = position.turn!;
  const pawn = pawnOf(color, designOf(settings), position.positions[color]);
  const [die, cup] = throwDie(position.cup, settings.dice, 1);
  pawn.move(die);
  const ranking = pawn.isWinner() ? [...position.ranking, color] : position.ranking;
  const positions = { ...position.positions, [color]: pawn.position };
  return { positions, turn: nextToRoll(color, ranking), die, ranking, cup };
}

/** Once the winner is known, makes all the rolls that are left. */
function finish(position: Position, settings: Settings): Position | undefined {
  if (!position.ranking.length) return undefined;
  let last = position;
  while (last.turn) last = roll(last, settings);
  return last;
}

function unpackRace(reader: Reader, settings: Settings): Position {
  const positions = keyed(COLORS, () => reader.next(trackLength(settings) - 1));
  const turn = COLORS[reader.next(4)] ?? null;
  const die = reader.next(6) || null;
  const ranking = reader.list(4, 3).map((i) => COLORS[i]!);
  const home = COLORS.filter((color) => positions[color] === homeOf(color, settings));
  ensure(home.length === ranking.length && home.every((color) => ranking.includes(color)));
  ensure(turn ? !home.includes(turn) : home.length === COLORS.length);
  return { positions, turn, die, ranking, cup: readCup(reader) };
}

const planOf = ({ starts, rules }: Design): Plan => ({ starts, rules });

export const colorRace: Game<ColorRaceTypes> = {
  tag: 'color-race',
  settings,
  moves: [
    { type: 'roll' },
    { type: 'finish' },
    { type: 'check' },
    ...COLORS.flatMap((player) =>
      RULES.map((rule) => ({ type: 'give-rule', player, rule }) as const),
    ),
    ...COLORS.flatMap((player) =>
      range(MAX_LENGTH).map((square) => ({ type: 'start-at', player, square }) as const),
    ),
  ],
  settle,

  deal(settings, random) {
    const design = designOf(settings);
    if (settings.fair) return positionOf({ design, checks: [], isFinished: false });
    const positions = onStarts(design);
    return { positions, turn: 'green', die: null, ranking: [], cup: [0, random.state] };
  },

  play(position, move, settings) {
    if (position.challenge) {
      const challenge = move.type === 'roll' ? undefined : playChallenge(position.challenge, move);
      return challenge && positionOf(challenge);
    }
    if (move.type === 'finish') return finish(position, settings);
    return move.type === 'roll' ? roll(position, settings) : undefined;
  },

  events: ['player-home'],

  isOver: ({ turn, challenge }) => (challenge ? hasEnded(challenge) : !turn),
  isComputersTurn: ({ turn }, { humans }) => !!turn && !humans.includes(turn),
  isScored: ({ fair }) => fair,
  ignoresSeed: ({ fair }) => fair,
  isComplete: () => true,
  credit: ({ challenge }) => (challenge ? scoreOf(challenge) : 0),
  questions,
  workLength: ({ fair }) => (fair ? CHALLENGE_LENGTH : undefined),

  result({ ranking, challenge }) {
    const score = challenge ? scoreOf(challenge) : null;
    return { success: (score ?? 1) === 1, score, ranking };
  },

  state: ({ positions, turn, die, ranking, challenge }, settings) => ({
    positions,
    turn,
    die,
    ranking,
    ...planOf(challenge?.design ?? designOf(settings)),
    ...(challenge && {
      checks: challenge.checks
        .filter((one) => !!one)
        .map(({ design, first, score }) => ({ ...planOf(design), first, score })),
      checksLeft: MAX_CHECKS - challenge.checks.length,
    }),
  }),

  pack({ positions, turn, die, ranking, cup, challenge, penalties }) {
    if (challenge) return packChallenge(challenge, penalties![0]);
    return [
      ...COLORS.map((color) => positions[color]),
      turn ? COLORS.indexOf(turn) : COLORS.length,
      die ?? 0,
      ...counted(ranking.map((color) => COLORS.indexOf(color))),
      ...cup,
    ];
  },

  unpack: (reader, settings) =>
    settings.fair ? positionOf(unpackChallenge(reader, settings)) : unpackRace(reader, settings),

  penaltyNames: (_, { fair, cols, rows }) => (fair ? [`checks on ${cols} × ${rows}`] : []),
  // A fixed track would otherwise have no checks left, ever again.
  allowsFreshTry: ({ fair }) => fair && 'always',
};
