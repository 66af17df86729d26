import type { Translation } from '../../kit/kernel/text.js';
import type * as en from '../../lesson/messages.js';

export const player: Translation<typeof en.player> = {
  steps: 'گام‌های درس',
  stepOf: 'گام {step} از {count}',
  stepNamed: 'گام {step}: {name}',
  reading: 'خواندن',
  stepDone: 'انجام شد',
  stepBegun: 'ناتمام',
  stepNotBegun: 'شروع نشده',
  scoreSoFar: 'امتیاز تا اینجا: {percent}',
  passMark: 'حد قبولی: {percent}',
  previousStep: 'قبلی',
  nextStep: 'بعدی',
  summary: 'کارنامه',
  stepsLeft: '{count} بازی مانده است.',
  lessonDone: 'درس را به پایان رساندید.',
  markReached: 'به حد قبولی رسیدید.',
  markMissed:
    'هنوز به حد قبولی نرسیده‌اید. یک گام را دوباره انجام دهید: بهترین امتیازتان حساب می‌شود.',
  goOn: 'ادامه',
  tryAgain: 'دوباره',
  worthAnotherLook: 'این‌ها را دوباره ببینید:',
  yourAnswer: 'پاسخ اول شما:',
  inStep: 'گام {step}: {cause}',
  stepCount: 'هر درس از ۱ تا {max} گام دارد.',
  manyGames: 'هر گام فقط یک بازی می‌تواند داشته باشد.',
  allowedNumber: 'عددی از ۰ تا {max}',
  tooLarge:
    'با این بازی، درس بزرگ‌تر از آن است که ذخیره شود. بازی را کوچک‌تر کنید یا درس را دو بخش کنید.',
  otherLesson: 'این کارِ ذخیره‌شده از درس دیگری است، یا درس تغییر کرده است.',
};

export const author: Translation<typeof en.author> = {
  fileTooLong: 'پروندهٔ درس می‌تواند تا {max} نویسه داشته باشد.',
  notJson: 'این پروندهٔ درس نیست: به صورت JSON خوانده نمی‌شود. {cause}',
  notLesson: 'این پروندهٔ درس نیست: فهرستی به نام "steps" لازم دارد.',
  needsFields: '"{name}" باید مجموعه‌ای از نام‌ها و مقدارها میان دو آکولاد باشد.',
  needsText: '"{name}" باید متنی میان دو علامت نقل‌قول باشد.',
  textTooLong: '"{name}" می‌تواند تا {max} نویسه داشته باشد.',
  unknownName: '"{name}" در اینجا وجود ندارد. یکی از این‌ها را به کار ببرید: {options}.',
  emptyStep: 'هر گام به متن، بازی یا هر دو نیاز دارد.',
  needsGame: '"{name}" باید همراه "game" بیاید.',
  allowedLanguage: 'کد یک زبان، مانند fa یا en',
  nothingScored: 'درس حد قبولی دارد، اما هیچ‌یک از بازی‌هایش امتیازی ندارد که حساب شود.',
};
