import type { Translation } from '../../kit/kernel/text.js';
import type * as en from '../../tools/worksheets/messages.js';

export const author: Translation<typeof en.author> = {
  name: 'نام:',
  date: 'تاریخ:',
  sheet: 'برگهٔ {sheet}',
  everySheet: 'همهٔ برگه‌ها',
  key: 'پاسخ‌نامه',
  seed: 'بذر، برای ساختن دوبارهٔ همین‌ها:',
  howToPrint: 'این صفحه را از منوی مرورگر و در اندازهٔ ۱۰۰٪ چاپ کنید. پاسخ‌نامه در پایان است.',
  badCopies: 'تعداد برگه‌ها باید عددی صحیح از ۱ تا {max} باشد.',
  badPerPage: 'در این بازی تعداد در هر صفحه باید عددی صحیح از ۱ تا {max} باشد.',
  badPaper: 'کاغذ باید a4 یا letter باشد.',
  nothingToPrint: 'اینجا چیزی نیست که بتوان روی کاغذ بازی کرد. بازی دیگری انتخاب کنید.',
};
