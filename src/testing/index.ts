// `game-widgets/testing`: for a page's own browser tests, and for those of a game made with the kit.
export { conformance, type ConformanceOptions } from './conformance.js';
export { playToEnd } from './play-to-end.js';
