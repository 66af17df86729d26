import { textsOf } from '../../core/text.js';
import { author } from './locales/en.js';

export const messages = textsOf('worksheets', author);
