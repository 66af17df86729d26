import { readFileSync } from 'node:fs';

const catalog = readFileSync(new URL('../../src/games/catalog.ts', import.meta.url), 'utf8');

/** The games, read from the catalogue's imports so that no script has to compile it first. */
export const TAGS = [...catalog.matchAll(/'\.\/([\w-]+)\/definition\.js'/g)]
  .map(([, tag]) => tag)
  .sort();

export const LESSON_TAG = 'game-lesson';

/** Every element that a page can use. */
export const ELEMENTS = [...TAGS, LESSON_TAG];

/** The folder in src/ that holds an element, and in dist/ its modules. */
export const folderOf = (tag) => (tag === LESSON_TAG ? 'lesson' : `games/${tag}`);

export const classNameOf = (tag) => tag.replace(/(?:^|-)(.)/g, (_, first) => first.toUpperCase());
