import { common } from '../../core/messages.js';
import { textsOf } from '../../core/text.js';
import { player } from './locales/en.js';

export const messages = { ...common, ...textsOf('sum-levels', player) };
