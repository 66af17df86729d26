import { textsOf } from '../core/text.js';
import { author } from './locales/en.js';

/** What the builder and the command tell an author. No page's script holds these. */
export const authorTexts = textsOf('hosts', author);
