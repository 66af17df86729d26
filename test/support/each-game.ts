import { TAGS } from '../../src/games/catalog.js';

/** One export of the same file in every game's test folder, by tag. */
export async function fromEachGame(file, name) {
  const read = async (tag) => [tag, (await import(`../games/${tag}/${file}`))[name]];
  return Object.fromEntries(await Promise.all(TAGS.map(read)));
}
