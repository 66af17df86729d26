import type { Translation } from '../../core/text.js';
import type * as en from './en.js';

export const player: Translation<typeof en.player> = {
  steps: 'خطوات الدرس',
  stepOf: 'الخطوة {step} من {count}',
  stepNamed: 'الخطوة {step}: {name}',
  reading: 'قراءة',
  stepDone: 'مكتملة',
  stepBegun: 'غير مكتملة',
  stepNotBegun: 'لم تبدأ',
  scoreSoFar: 'النتيجة حتى الآن: {percent}',
  passMark: 'درجة النجاح: {percent}',
  previousStep: 'السابق',
  nextStep: 'التالي',
  summary: 'الملخص',
  stepsLeft: {
    one: 'بقيت لعبة واحدة.',
    two: 'بقيت لعبتان.',
    few: 'بقيت {count} ألعاب.',
    other: 'بقيت {count} لعبة.',
  },
  lessonDone: 'اكتمل الدرس.',
  markReached: 'تم بلوغ درجة النجاح.',
  markMissed: 'لم تتحقق درجة النجاح بعد. يمكن إعادة أي خطوة، وتُحتسب أفضل نتيجة.',
  goOn: 'متابعة',
  tryAgain: 'محاولة أخرى',
  worthAnotherLook: 'للمراجعة:',
  inStep: 'الخطوة {step}: {cause}',
  stepCount: 'عدد خطوات الدرس من 1 إلى {max}.',
  manyGames: 'لا تتسع الخطوة إلا للعبة واحدة.',
  allowedNumber: 'عدد من 0 إلى {max}',
  tooLarge: 'مع هذه اللعبة يصبح الدرس أكبر من أن يُحفظ. يلزم تصغيرها أو تقسيم الدرس.',
  otherLesson: 'هذا العمل المحفوظ من درس آخر، أو أن الدرس قد تغيّر.',
};

export const author: Translation<typeof en.author> = {
  fileTooLong: 'أقصى عدد للأحرف في ملف الدرس هو {max}.',
  notJson: 'هذا ليس ملف درس: تتعذر قراءته بصيغة JSON. {cause}',
  notLesson: 'هذا ليس ملف درس: تلزمه قائمة باسم "steps".',
  needsFields: 'يجب أن تكون قيمة "{name}" مجموعة أسماء وقيم بين قوسين معقوفين.',
  needsText: 'يجب أن تكون قيمة "{name}" نصًا بين علامتي اقتباس.',
  textTooLong: 'أقصى عدد للأحرف في "{name}" هو {max}.',
  unknownName: 'لا يوجد "{name}" هنا. الأسماء الممكنة: {options}.',
  emptyStep: 'تحتاج الخطوة إلى نص أو لعبة أو كليهما.',
  needsGame: 'يجب أن يقترن "{name}" بـ "game".',
  allowedLanguage: 'رمز لغة، مثل ar أو en',
  nothingScored: 'للدرس درجة نجاح، لكن ليس لأي من ألعابه نتيجة تُحتسب.',
};
