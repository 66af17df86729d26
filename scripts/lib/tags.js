import { readdirSync } from 'node:fs';

/** The games, each of which is a folder named for its tag. */
export const TAGS = readdirSync(new URL('../../src/games', import.meta.url), {
  withFileTypes: true,
})
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);
