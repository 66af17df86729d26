import { textsOf } from '../../core/text.js';
import { author } from './locales/en.js';

/** What authors and teachers read. The game's own script must not import this. */
export const texts = textsOf('sudoku-board', author);
