import type { Translation } from '../../kit/kernel/text.js';
import type * as en from '../../runtime/loader/messages.js';

export const player: Translation<typeof en.player> = {
  notFetched: 'تلاش دوباره برای دریافت بازی… اگر ادامه داشت، صفحه را دوباره بارگیری کنید.',
  tooOld: 'این بازی مرورگر جدیدتری می‌خواهد.',
};
