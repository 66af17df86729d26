import { CATALOG, type Tag } from '../games/catalog.js';

/** For `.style`: gives an element, and all inside it, a game's own colour as `--tone`. */
export function toneOf(tag: Tag): string {
  const { light, dark } = CATALOG[tag].tone;
  return `--light-tone: ${light}; --dark-tone: ${dark}`;
}

/** The same for a lesson. */
export const LESSON_TONE = '--light-tone: #9c2a5c; --dark-tone: #ff9cc6';
