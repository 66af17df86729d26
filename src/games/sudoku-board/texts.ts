import { textsOf } from '../../kit/rules.js';
import { author } from './messages.js';

/** What authors and teachers read. The game's own script must not import this. */
export const texts = textsOf('sudoku-board', author);
