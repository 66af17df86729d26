import type { Translation } from '../../../core/text.js';
import type * as en from './en.js';

export const player: Translation<typeof en.player> = {
  allowedCell: 'یک خانه x,y با شمارش از ۰ در {board}',
  allowedSnake: 'خانه‌های متفاوت و پیوستهٔ x,y با شمارش از ۰ در {board}، با دست‌کم یک خانهٔ خالی',
  allowedGoal: '{range}: سیب بیشتری در {board} جا نمی‌شود',
  title: 'مار',
  rules:
    'مار را با کلیدهای جهت، WASD، کشیدن انگشت یا دکمه‌ها هدایت کنید. کلید فاصله برای مکث است.\nهر سیب مار را بلندتر می‌کند.\nبه مار یا دیوار نخورید. لبهٔ خط‌چین به سوی دیگر راه دارد.\nبازی گام‌به‌گام زمان ندارد و جای سیب و خطرها را می‌گوید.',
  pace: 'روند',
  realTime: 'پیوسته',
  stepwise: 'گام‌به‌گام',
  north: 'بالا',
  east: 'راست',
  south: 'پایین',
  west: 'چپ',
  apples: 'سیب‌ها',
  best: 'رکورد',
  steer: 'مار را با کلیدهای جهت، کشیدن انگشت یا دکمه‌ها هدایت کنید.',
  ready: 'آماده‌اید؟',
  paused: 'مکث',
  eaten: '{count} سیب خورده شد.',
  crashed: 'برخورد!',
  won: 'بردید!',
  appleAt: 'سیب: {way}.',
  appleUnder: 'زیر مار',
  danger: 'خطر: {ways}.',
  noReverse: 'مار به عقب برنمی‌گردد.',
  watch: 'بازپخش',
  watching: 'بازپخش.',
  midGame: 'از میانهٔ بازی شروع می‌شود.',
};
