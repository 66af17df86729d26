import type { Translation } from '../../kit/kernel/text.js';
import type * as en from '../../tools/messages.js';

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
  badDays: 'يجب أن يكون عدد أيام التدريب عددًا صحيحًا من 1 إلى {max}.',
  daysNeedAdaptive: 'لا تُحسب أيام التدريب إلا في حزمة SCORM فيها لعبة تكيّفية.',
  playersNeedFile: 'حزمة SCORM لا تسأل عمّن يلعب، فنظام إدارة التعلّم يعرف ذلك.',
  addressIsFile: 'ينتهي هذا العنوان بملف هو \u2066{file}\u2069. اكتب عنوان المجلد الذي فيه الموقع.',
};
