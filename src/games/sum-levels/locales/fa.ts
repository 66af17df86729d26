import type { Translation } from '../../../core/text.js';
import type * as en from './en.js';

export const player: Translation<typeof en.player> = {
  allowedNumbers:
    '۲ تا ۸ طبقهٔ هم‌اندازه، جداشده با «;»، هر یک با ۲ تا ۸ عدد صحیح از منفی ۹۹۹ تا ۹۹۹',
  allowedOrder: 'مقدارهایی که min="{min}" از max="{max}" بیشتر نباشد',
  allowedTarget: 'مجموعی که از طبقه‌های numbers به دست آید، مانند {sum}',
  targetAlone: 'target همراه با numbers',
  title: 'جمع طبقه‌ها',
  rules:
    'از بالا به پایین در هر طبقه یک عدد انتخاب کنید تا مجموعشان برابر هدف شود.\n«تمام شد» مجموع را بررسی می‌کند. هر انتخابی که به هدف برسد درست است.\n«اوه!» انتخاب‌ها را پاک می‌کند و «از نو» بازی تازه می‌آورد.\nدوری امتیاز دارد که بار اول درست باشد.',
  start: 'شروع',
  replay: 'از نو',
  oops: 'اوه!',
  done: 'تمام شد',
  next: 'دور بعد',
  won: 'بردید!',
  wrong: 'اشتباه!',
  target: 'هدف',
  level: 'طبقهٔ {level}',
  round: 'دور {round} از {rounds}',
  intro: '«شروع» را بزنید و در هر طبقه یک عدد انتخاب کنید.',
  picked: '{number} را انتخاب کردید.',
  pick: 'هدف {target} است: در طبقهٔ {level} یک عدد انتخاب کنید.',
  check: 'مجموع انتخاب‌ها {target} می‌شود؟',
  over: 'مجموع {sum} شد، یعنی {gap} تا زیاد.',
  under: 'مجموع {sum} شد، یعنی {gap} تا کم.',
  retry: 'برای تلاش دوباره «اوه!» را بزنید.',
  onlyWay: 'این تنها راه بود.',
  otherWays: '{count} راه دیگر هم بود.',
  summary: 'درست در بار اول: {right} از {rounds}.',
};
