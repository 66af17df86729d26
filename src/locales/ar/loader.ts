import type { Translation } from '../../kit/kernel/text.js';
import type * as en from '../../runtime/loader/messages.js';

export const player: Translation<typeof en.player> = {
  notFetched: 'إعادة محاولة تحميل اللعبة… إن استمر ذلك، فأعد تحميل الصفحة.',
  tooOld: 'تحتاج اللعبة إلى متصفح أحدث.',
};
