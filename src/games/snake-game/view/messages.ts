import type { Catalog } from '../../../core/text.js';
import { common, running } from '../../../ui/messages.js';
import { settingProblems } from '../settings.js';

export const messages = {
  ...common,
  ...running,
  ...settingProblems,
  title: { en: 'Snake', fa: 'مار', fr: 'Serpent' },
  rules: {
    en: 'Steer with the arrow keys, WASD, a swipe or the pad. Space pauses.\nEach apple makes the snake longer.\nDo not hit the snake or a solid wall. A dashed edge leads to the other side.\nStep by step has no clock, and says where the apple and the dangers are.',
    fa: 'مار را با کلیدهای جهت، WASD، کشیدن انگشت یا دکمه‌ها هدایت کنید. کلید فاصله برای مکث است.\nهر سیب مار را بلندتر می‌کند.\nبه مار یا دیوار نخورید. لبهٔ خط‌چین به سوی دیگر راه دارد.\nبازی گام‌به‌گام زمان ندارد و جای سیب و خطرها را می‌گوید.',
    fr: 'Dirigez avec les flèches, ZQSD, un glissement ou les boutons. Espace met en pause.\nChaque pomme allonge le serpent.\nÉvitez le serpent et les murs. Un bord en pointillé mène de l’autre côté.\nPas à pas, il n’y a pas d’horloge : le jeu dit où sont la pomme et les dangers.',
  },
  pace: { en: 'Pace', fa: 'روند', fr: 'Rythme' },
  realTime: { en: 'Real time', fa: 'پیوسته', fr: 'En continu' },
  stepwise: { en: 'Step by step', fa: 'گام‌به‌گام', fr: 'Pas à pas' },
  north: { en: 'up', fa: 'بالا', fr: 'en haut' },
  east: { en: 'right', fa: 'راست', fr: 'à droite' },
  south: { en: 'down', fa: 'پایین', fr: 'en bas' },
  west: { en: 'left', fa: 'چپ', fr: 'à gauche' },
  apples: { en: 'Apples', fa: 'سیب‌ها', fr: 'Pommes' },
  best: { en: 'Best', fa: 'رکورد', fr: 'Record' },
  steer: {
    en: 'Steer with the arrow keys, a swipe or the pad.',
    fa: 'مار را با کلیدهای جهت، کشیدن انگشت یا دکمه‌ها هدایت کنید.',
    fr: 'Dirigez avec les flèches, un glissement ou les boutons.',
  },
  ready: { en: 'Ready?', fa: 'آماده‌اید؟', fr: 'À vous !' },
  paused: { en: 'Paused', fa: 'مکث', fr: 'En pause' },
  eaten: {
    en: { one: '{count} apple eaten.', other: '{count} apples eaten.' },
    fa: '{count} سیب خورده شد.',
    fr: { one: '{count} pomme mangée.', other: '{count} pommes mangées.' },
  },
  crashed: { en: 'Crash!', fa: 'برخورد!', fr: 'Collision !' },
  won: { en: 'You won!', fa: 'بردید!', fr: 'Gagné !' },
  appleAt: { en: 'Apple: {way}.', fa: 'سیب: {way}.', fr: 'Pomme : {way}.' },
  appleUnder: { en: 'under the snake', fa: 'زیر مار', fr: 'sous le serpent' },
  danger: { en: 'Danger: {ways}.', fa: 'خطر: {ways}.', fr: 'Danger : {ways}.' },
  noReverse: {
    en: 'The snake cannot turn back.',
    fa: 'مار به عقب برنمی‌گردد.',
    fr: 'Le serpent ne recule pas.',
  },
  watch: { en: 'Watch again', fa: 'بازپخش', fr: 'Revoir' },
  watching: { en: 'Replay.', fa: 'بازپخش.', fr: 'Rediffusion.' },
  midGame: {
    en: 'It begins mid-game.',
    fa: 'از میانهٔ بازی شروع می‌شود.',
    fr: 'Elle débute en cours de partie.',
  },
} satisfies Catalog;
