// `game-widgets/kit`: all that a game is written with. Every name here is public, and is documented
// in docs/reference/kit.md.
export * from './rules.js';
export type { GameEventMap, Mover } from './element/events.js';
export { takeEarlyProperties } from './element/form.js';
export { defineGame, GameElement, kitOf } from './element/game-element.js';
export type { CurrentGame, Kit } from './element/kit.js';
export type { Automatic } from './element/timer.js';
export { button, icon, ICON_CLOSE, ICON_PAUSE, ICON_PLAY } from './frame/buttons.js';
export { focusedIn, releaseFocus } from './frame/focus.js';
export type { GameView } from './frame/frame.js';
export { isPlain } from './frame/keys.js';
export { animate, prefersStillness, shake, tumble } from './frame/motion.js';
export { pieceStyles } from './frame/piece-styles.js';
export type { Sentences } from './frame/status.js';
