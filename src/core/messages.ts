import { player } from '../locales/en.js';
import { textsOf, type Text } from './text.js';

/** The texts that every game has. */
export const common = textsOf('shared', player);

/** All that a game says. Its `rules` have one line for each point. */
export type GameMessages = Record<string, Text> & { title: Text; rules: Text };
