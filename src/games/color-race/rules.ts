export { Board } from './board.js';
export { odds, type Odds } from './odds.js';
export { BluePlayer, GreenPlayer, Player, RedPlayer, YellowPlayer, type Color } from './players.js';
