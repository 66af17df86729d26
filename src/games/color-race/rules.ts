export { Board } from './board.js';
export type { Rule } from './design.js';
export { odds, type Odds } from './odds.js';
export { BluePlayer, GreenPlayer, Player, RedPlayer, YellowPlayer } from './players.js';
export type { Color } from './track.js';
