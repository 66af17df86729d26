import type { Translation } from '../../core/text.js';
import type * as en from './en.js';

export const player: Translation<typeof en.player> = {
  noGame:
    'این نشانی هیچ بازی‌ای را مشخص نمی‌کند. \u2066?game=\u2069 را با یکی از {options} اضافه کنید.',
  noScript: 'بازی بارگیری نشد: \u2066{file}\u2069 دریافت نشد.',
  notRecorded: 'این بازی ثبت نمی‌شود.',
  alreadyGraded: 'یک بار تمام شده است. فقط بازی تازه حساب می‌شود.',
  notResumed: 'ادامهٔ بازی قبلی شما ممکن نشد.',
  yourName: 'نام شما',
  copy: 'کپی نتیجه',
  invitation: 'برای تحویل، نتیجه را کپی کنید.',
  bestRun: 'بهترین دور: {count} سیب',
  lastGame: 'نتیجهٔ قبلی شما',
  nameFirst: 'اول نام خود را بنویسید.',
  copied: 'کپی شد. آن را برای معلم بفرستید.',
  copyByHand: 'این را برای معلم کپی کنید:',
};
