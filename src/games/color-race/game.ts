import {
  counted,
  ensure,
  keyed,
  range,
  readCup,
  throwDie,
  type Cup,
  type Game,
  type Result,
} from '../../kit/rules.js';
import { COLORS, lineUp, trackLength, type Color, type Player } from './players.js';
import { settings, type Settings } from './settings.js';

export interface Position {
  positions: Record<Color, number>;
  /** `null` once all four are home. */
  turn: Color | null;
  /** The last roll. */
  die: number | null;
  ranking: Color[];
  cup: Cup;
}

export interface ColorRaceTypes {
  tag: 'color-race';
  settings: Settings;
  position: Position;
  move: { type: 'roll' };
  state: Omit<Position, 'cup'>;
  result: Result & { ranking: Color[] };
  events: { 'player-home': { player: Color; rank: number } };
}

/** The player of a colour, on the square where it stands in this position. */
export function playerAt({ positions }: Position, color: Color, { cols, rows }: Settings): Player {
  const player = lineUp(cols, rows)[COLORS.indexOf(color)]!;
  player.position = positions[color];
  return player;
}

function nextToRoll(last: Color, ranking: readonly Color[]): Color | null {
  const order = range(4).map((i) => COLORS[(COLORS.indexOf(last) + 1 + i) % 4]!);
  return order.find((color) => !ranking.includes(color)) ?? null;
}

export const colorRace: Game<ColorRaceTypes> = {
  tag: 'color-race',
  settings,
  moves: [{ type: 'roll' }],

  deal: ({ cols, rows }, random) => ({
    positions: keyed(COLORS, (_, i) => lineUp(cols, rows)[i]!.position),
    turn: 'green',
    die: null,
    ranking: [],
    cup: [0, random.state],
  }),

  play(position, _, settings) {
    const color = position.turn!;
    const player = playerAt(position, color, settings);
    const [die, cup] = throwDie(position.cup, settings.dice, 1);
    player.move(die);
    const ranking = player.isWinner() ? [...position.ranking, color] : position.ranking;
    const positions = { ...position.positions, [color]: player.position };
    return { positions, turn: nextToRoll(color, ranking), die, ranking, cup };
  },

  events: ['player-home'],

  isOver: ({ turn }) => !turn,
  isComputersTurn: ({ turn }, { humans }) => !!turn && !humans.includes(turn),
  isScored: () => false,

  result: ({ ranking }) => ({ success: true, score: null, ranking }),

  state: ({ positions, turn, die, ranking }) => ({ positions, turn, die, ranking }),

  pack: ({ positions, turn, die, ranking, cup }) => [
    ...COLORS.map((color) => positions[color]),
    turn ? COLORS.indexOf(turn) : COLORS.length,
    die ?? 0,
    ...counted(ranking.map((color) => COLORS.indexOf(color))),
    ...cup,
  ],

  unpack(reader, settings) {
    const position: Position = {
      positions: keyed(COLORS, () => reader.next(trackLength(settings.cols, settings.rows) - 1)),
      turn: COLORS[reader.next(4)] ?? null,
      die: reader.next(6) || null,
      ranking: reader.list(4, 3).map((i) => COLORS[i]!),
      cup: readCup(reader),
    };
    const { turn, ranking } = position;
    const home = COLORS.filter((color) => playerAt(position, color, settings).isWinner());
    ensure(home.length === ranking.length && home.every((color) => ranking.includes(color)));
    ensure(turn ? !home.includes(turn) : home.length === COLORS.length);
    return position;
  },
};
