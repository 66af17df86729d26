import { textsOf } from '../core/text.js';
import { player } from './locales/en.js';

export const messages = textsOf('lesson', player);
