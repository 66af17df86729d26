import { textsOf } from '../core/text.js';
import { player } from './locales/en.js';

/** What a pupil reads on the pages that hold one game or lesson. */
export const messages = textsOf('hosts', player);
