import type { Translation } from '../../kit/kernel/text.js';
import type * as en from '../../tools/wordpress/messages.js';

export const author: Translation<typeof en.author> = {
  game: 'لعبة',
  description: 'لعبة صغيرة يلعبها القرّاء داخل الصفحة.',
  settings: 'الإعدادات',
  chooseGame: 'اختر لعبة من الشريط الجانبي.',
  notSet: 'غير محدد',
  notSetWithDefault: 'غير محدد (%s)',
  example: 'مثلًا %s',
  badGame: 'القيمة game="%1$s" غير مسموح بها. استخدم إحدى هذه القيم: %2$s.',
  badLesson: 'تعذّرت قراءة هذا الدرس. انسخ الكود القصير الخاص به من جديد.',
};
