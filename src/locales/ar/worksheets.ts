import type { Translation } from '../../kit/kernel/text.js';
import type * as en from '../../tools/worksheets/messages.js';

export const author: Translation<typeof en.author> = {
  name: 'الاسم:',
  date: 'التاريخ:',
  sheet: 'الورقة {sheet}',
  everySheet: 'كل الأوراق',
  key: 'مفتاح الإجابات',
  seed: 'البذرة، لإعادة إنشائها:',
  howToPrint: 'اطبع هذه الصفحة من قائمة المتصفح بحجم 100%. مفتاح الإجابات في النهاية.',
  badCopies: 'يجب أن يكون عدد الأوراق عددًا صحيحًا من 1 إلى {max}.',
  badPerPage: 'في هذه اللعبة يجب أن يكون العدد في كل صفحة عددًا صحيحًا من 1 إلى {max}.',
  badPaper: 'يجب أن يكون الورق a4 أو letter.',
  nothingToPrint: 'لا يوجد هنا ما يمكن لعبه على الورق. اختر لعبة أخرى.',
};
