import type { Translation } from '../../kit/kernel/text.js';
import type * as en from '../../tools/wordpress/messages.js';

export const author: Translation<typeof en.author> = {
  game: 'بازی',
  description: 'بازی کوچکی که خوانندگان در همان صفحه بازی می‌کنند.',
  settings: 'تنظیمات',
  chooseGame: 'در نوار کناری یک بازی انتخاب کنید.',
  notSet: 'تعیین‌نشده',
  notSetWithDefault: 'تعیین‌نشده (%s)',
  example: 'مثلاً %s',
  badGame: 'game="%1$s" مجاز نیست. یکی از این‌ها را بنویسید: %2$s.',
  badLesson: 'این درس خوانده نمی‌شود. کد کوتاه آن را دوباره کپی کنید.',
};
