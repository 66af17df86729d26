import type { Localize, Phrase } from '../../kit/rules.js';
import { START, type Operator } from './board.js';
import { messages } from './messages.js';
import { PLAYERS, type Player, type Position } from './position.js';

export const SIGNS: Record<Operator, string> = {
  sum: '+',
  subtract: '−',
  multiply: '×',
  divide: '÷',
};

export const nameOf = (player: Player): Phrase => [
  player === 'green' ? messages.green : messages.red,
];

/** The number in the documented markup: green is 1 and red is 2. */
export const playerNumber = (player: Player): number => PLAYERS.indexOf(player) + 1;

export const standing = (localize: Localize, player: Player, square: number): string =>
  localize.text(messages.standing, {
    player: nameOf(player),
    square: square === START ? [messages.start] : square,
  });

export const standings = (localize: Localize, positions: Position['positions']): string =>
  PLAYERS.map((player) => standing(localize, player, positions[player])).join('. ');
