import type { Translation } from '../../../core/text.js';
import type * as en from './en.js';

export const player: Translation<typeof en.player> = {
  notFetched: 'إعادة محاولة تحميل اللعبة…',
  tooOld: 'تحتاج اللعبة إلى متصفح أحدث.',
};
