import type { Translation } from '../../kit/kernel/text.js';
import type * as en from '../../tools/messages.js';

export const author: Translation<typeof en.author> = {
  badAddress: 'یک نشانی وب بنویسید، مانند \u2066https://example.org/games/\u2069',
  linkTooLong: 'این تنظیمات در پیوندی با {max} نویسه جا نمی‌شود. به‌جای آن از فایل استفاده کنید.',
  badFormat: 'قالب باید یکی از \u2066{options}\u2069 باشد، نه «{format}».',
  titleTooLong: 'عنوان خیلی بلند است. حداکثر {max} نویسه بنویسید.',
  badPassMark: 'نمرهٔ قبولی باید عددی از ۰ تا ۱۰۰ باشد.',
  markNeedsScorm: 'نمرهٔ قبولی به بستهٔ SCORM نیاز دارد: فایل HTML به دفتر نمره وصل نیست.',
  markNeedsScore: 'نمرهٔ قبولی به امتیاز نیاز دارد و «{game}» با این تنظیمات امتیاز ندارد. {advice}',
  leaveMarkOut: 'نمرهٔ قبولی را خالی بگذارید.',
  markIsFraction:
    'نمرهٔ قبولی از ۱۰۰ است، پس با {mark} تقریباً همه قبول می‌شوند. منظورتان {meant} بود؟',
  noScoreIn2004:
    'این فعالیت امتیاز ندارد و مودل در SCORM 2004 به آن صفر می‌دهد. SCORM 1.2 را انتخاب کنید.',
  noSecondChance:
    'هر بازی تازه همین بازی است و امتیاز ازدست‌رفته برنمی‌گردد؛ پس دانش‌آموزی که نمرهٔ قبولی را نیاورد، دیگر به آن نمی‌رسد.',
  badDays: 'تعداد روزهای تمرین باید عددی صحیح از ۱ تا {max} باشد.',
  daysNeedAdaptive: 'روزهای تمرین فقط در بستهٔ SCORM و با بازی تطبیقی شمرده می‌شود.',
  playersNeedFile: 'بستهٔ SCORM نمی‌پرسد چه کسی بازی می‌کند: سامانهٔ آموزشی خودش می‌داند.',
  addressIsFile:
    'این نشانی به یک فایل ختم می‌شود: \u2066{file}\u2069. نشانی پوشه‌ای را بنویسید که سایت در آن است.',
};
