import type { Translation } from '../../core/text.js';
import type * as en from './en.js';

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

export const author: Translation<typeof en.author> = {
  badAddress: 'اكتب عنوان ويب، مثل \u2066https://example.org/games/\u2069',
  linkTooLong: 'هذه الخيارات أطول من أن يسعها رابط (أقصى عدد للأحرف: {max}). استخدم ملفًا بدلًا منه.',
  badFormat: 'يجب أن تكون الصيغة واحدة من \u2066{options}\u2069، لا «{format}».',
  titleTooLong: 'العنوان طويل جدًا. أقصى عدد للأحرف: {max}.',
  badPassMark: 'يجب أن تكون درجة النجاح عددًا من 0 إلى 100.',
  markNeedsScorm: 'درجة النجاح تتطلّب حزمة SCORM، فملف HTML لا يرسل شيئًا إلى دفتر الدرجات.',
  markNeedsScore: 'درجة النجاح تتطلّب لعبة لها درجة، وليس لـ«{game}» درجة بهذه الإعدادات. {advice}',
  leaveMarkOut: 'اترك درجة النجاح فارغة.',
  markIsFraction: 'درجة النجاح من 100، فمع {mark} ينجح الجميع تقريبًا. هل تقصد {meant}؟',
  noScoreIn2004: 'ليس لهذا النشاط درجة، ومودل يعطيه صفرًا في SCORM 2004. اختر SCORM 1.2 بدلًا منه.',
  noSecondChance:
    'كل لعبة جديدة هي اللعبة نفسها، والنقاط الضائعة لا تعود؛ فمن لم يبلغ درجة النجاح لن يستطيع بلوغها.',
};
