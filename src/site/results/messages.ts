import { textsOf } from '../../core/text.js';
import { author } from './locales/en.js';

export const texts = textsOf('results', author);
