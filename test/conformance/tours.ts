// Walks through everything that each game can show, for the tests of layout, language and axe.
//
// A tour is [name, attributes, steps]. A step is a move, the English name of a control to use, a
// number of milliseconds to wait, or a function. `steps` may be a generator that takes the game.
import { control } from '../support/browser/sight.js';
import { wait } from '../support/browser/stage.js';
import { fromEachGame } from '../support/each-game.js';
import { GAMES } from './games.js';

const OWN_TOURS = await fromEachGame('conformance.ts', 'tours');

export function toursOf(tag) {
  const { short, moves } = GAMES.find((game) => game.tag === tag);
  return [
    ['a short game', short, ['How to play', 'Close', ...moves]],
    ['no attributes', {}, []],
    ...OWN_TOURS[tag],
  ].map(([name, attributes, steps]) => ({
    name,
    attributes: { seed: 'tour', ...attributes },
    steps,
  }));
}

/** Takes a tour, and stops at the start and after each step to say where it is. */
export async function* take(game, { steps }) {
  yield 'at the start';
  let count = 0;
  for (const step of Array.isArray(steps) ? steps : steps()) {
    if (typeof step === 'number') await wait(step);
    else if (typeof step === 'function') await step(game);
    else if (!step.type) control(game, step).click();
    else if (!game.play(step)) throw new Error(`${JSON.stringify(step)} was refused.`);
    await game.ready;
    yield `after step ${++count}`;
  }
}
