// A preview is open to pupils and costs them nothing, so it must not show the game that counts.
import { hosted, type AnyGame } from '../../kit/element/hosted.js';
import { readAttributes } from '../../kit/kernel/author-settings.js';
import { keyed } from '../../kit/kernel/data.js';
import { ownDealsOf, settled } from '../../kit/kernel/game.js';
import { attempt, Problem } from '../../kit/kernel/problem.js';
import type { Setting } from '../../kit/kernel/settings.js';
import type { SetGame } from '../../lesson/tries.js';
import type { Activity } from '../activity/activity.js';

const SEEDING = ['seed', 'date', 'since', 'every'];

/** Which settings to keep. An author's own puzzles, rounds and maps are text, and some need a number. */
const SIEVES: ((setting: Setting<unknown>) => boolean)[] = [
  ({ kind }) => kind !== 'text',
  ({ kind, fallback }) => kind !== 'text' && fallback !== null,
];

/** Where the seed still decides nothing, even a size may be the author's puzzle. */
const isWayToPlay = ({ kind }: Setting<unknown>) => kind === 'flag' || kind === 'choice';

const isWrittenByAuthor = ({ game, settings }: SetGame) =>
  ownDealsOf(game, settings) ||
  game.ignoresSeed?.(settings) ||
  game.allowsFreshTry?.(settings) === true;

/** Leaves a game of the same kind, which is dealt at random. */
function dropAuthorsDeals(element: AnyGame): void {
  const { game } = hosted(element);
  const names = Object.keys(game.settings);
  const dealsAtRandom = (kept: string[]) => {
    const attributes = keyed(kept, (name) => element.getAttribute(name));
    const settings = attempt(() => settled(game, readAttributes(game, attributes).settings, 0));
    return !(settings instanceof Problem || game.ignoresSeed?.(settings));
  };
  const through = (sieve: typeof isWayToPlay) =>
    names.filter((name) => sieve(game.settings[name]!));
  const kept = SIEVES.map(through).find(dealsAtRandom) ?? through(isWayToPlay);
  for (const name of names) if (!kept.includes(name)) element.removeAttribute(name);
  // What is left may have no score.
  delete element.dataset.minimum;
}

export function dealSomethingElse({ element, games }: Activity): void {
  const written = games.filter((game) => {
    const { author } = hosted(game);
    return author && isWrittenByAuthor(author);
  });
  for (const game of written) dropAuthorsDeals(game);
  for (const seeded of [element, ...games])
    for (const name of SEEDING) if (seeded.hasAttribute(name)) seeded.removeAttribute(name);
  // Some deals go by their number alone, as the tracks of a fair race do.
  for (const game of written) game.newGame();
}
