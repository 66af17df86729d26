import { TAGS } from './tags.js';

const sceneOf = async (tag) => [tag, (await import(`../../test/games/${tag}/scene.js`)).scene];

/** Each game at its start, in play and finished. */
export const SCENES = Object.fromEntries(await Promise.all(TAGS.map(sceneOf)));
