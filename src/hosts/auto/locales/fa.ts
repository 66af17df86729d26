import type { Translation } from '../../../core/text.js';
import type * as en from './en.js';

export const player: Translation<typeof en.player> = {
  notFetched: 'تلاش دوباره برای دریافت بازی…',
  tooOld: 'این بازی مرورگر جدیدتری می‌خواهد.',
};
