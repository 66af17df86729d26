// What the suite must know about each game: the `facts` of test/games/<tag>/conformance.ts.
//
// short      Attributes for a short game with no clock or computer player.
// turns      That game to its end. Each has the move, the `controls` that make it by name, the
//            `keys` that make it from where the focus then is, what is said, and the game's `events`.
// activities Short games of its other kinds, which `conformance` from the package plays too.
// settings   For each attribute: its default, then [a good text, its typed value], then bad texts.
// aids       The settings that never disturb a game.
// picker     The setting that a player may pick, and the last of its options.
// shuffle    Plays any deal far enough to show what chance has dealt.
// automatic  For a game that moves by itself: attributes, how to set it going, and who moves.
// marks      Ways to lose marks in the short game, and what then finishes it.
// signals    Things on the board that must be told apart, after some moves.
//
// That file also has the game's `tours` (see tours.ts), and `firstLook`, which plays a little of any
// deal and returns what it held as text.
import { fromEachGame } from '../support/each-game.js';

export const GAMES = Object.values(await fromEachGame('conformance.ts', 'facts')).map((game) => ({
  ...game,
  moves: game.turns.map(({ move }) => move),
}));

/** Declares the same tests for each game, or for each that has what they need. */
export function eachGame(title, declare, isConcerned = (_game) => true) {
  const isAsked = ({ tag }) => !globalThis.ONLY || globalThis.ONLY === tag;
  for (const game of GAMES.filter(isAsked).filter(isConcerned))
    describe(`<${game.tag}> ${title}`, () => declare(game));
}
