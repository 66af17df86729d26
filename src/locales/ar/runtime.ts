import type { Translation } from '../../kit/kernel/text.js';
import type * as en from '../../runtime/messages.js';

export const player: Translation<typeof en.player> = {
  noGame: 'هذا العنوان لا يحدّد أي لعبة. أضف \u2066?game=\u2069 مع واحدة من {options}.',
  noScript: 'تعذّر تحميل اللعبة: لم يصل الملف \u2066{file}\u2069.',
  badLink: 'هذا الرابط تالف أو ناقص. اطلبه مرة أخرى.',
  untitledLesson: 'درس',

  notRecorded: 'هذه اللعبة لا تُسجَّل.',
  openFromCourse: 'افتحها من صفحة المقرر، أو انسخ نتيجتك في النهاية لمعلّمك.',
  leavePreview: 'هذه معاينة فقط. للحصول على درجة، اخرج ثم اختر الدخول.',
  startAttempt: 'هذه مراجعة فقط. للحصول على درجة جديدة، اخرج ثم ابدأ محاولة جديدة.',
  keepOpen: 'اترك الصفحة مفتوحة ريثما تعيد المحاولة، أو انسخ نتيجتك في النهاية.',
  alreadyGraded: 'أُنهيت من قبل. لا تُحتسب إلا لعبة جديدة.',
  notACourseGame: 'ليست هذه اللعبة التي حدّدها معلّمك. لا تُحتسب إلا لعبة جديدة.',
  notResumed: 'تعذّرت متابعة لعبتك السابقة.',
  onlyGame: 'لا توجد إلا هذه اللعبة. ما تخسره من نقاط لا يعود، حتى لو بدأت من جديد.',
  onlyGameOver: 'لا توجد إلا هذه اللعبة، فإعادتها لن ترفع درجتك.',

  passMarkIs: 'درجة النجاح: {mark}٪.',
  bestScoreIs: 'أفضل درجاتك: {score}٪.',
  markReached: 'لقد نجحت.',
  markMissed: 'تحتاج إلى {mark}٪ للنجاح. جرّب لعبة جديدة.',
  markMissedTryNow: 'تحتاج إلى {mark}٪ للنجاح. جرّب لعبة جديدة قبل أن تغادر.',
  markOutOfReach: 'كان النجاح يتطلّب {mark}٪. اسأل معلّمك عن الخطوة التالية.',

  yourName: 'اسمك',
  copy: 'نسخ النتيجة',
  invitation: 'انسخ نتيجتك لتسليمها.',
  bestRun: 'أفضل جولة، عدد التفاحات: {count}',
  lastGame: 'نتيجتك الأخيرة',
  nameFirst: 'اكتب اسمك أولًا.',
  copied: 'تم النسخ. أرسلها إلى معلّمك.',
  copyByHand: 'انسخ هذا لمعلّمك:',
};
