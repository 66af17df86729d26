import type { Catalog } from './text.js';

/** What any game may have to say about bad input. */
export const problems = {
  badValue: {
    en: '{setting} is not allowed. Use {allowed}.',
    fa: '\u2066{setting}\u2069 مجاز نیست. مقدار مجاز: {allowed}.',
    fr: '{setting} n’est pas valide. Indiquez {allowed}.',
  },
  allowedRange: {
    en: 'a whole number from {min} to {max}',
    fa: 'عدد صحیح از {min} تا {max}',
    fr: 'un entier de {min} à {max}',
  },
  allowedChoice: { en: 'one of {options}', fa: 'یکی از {options}', fr: 'au choix {options}' },
  allowedLength: {
    en: 'up to {max} characters',
    fa: 'تا {max} نویسه',
    fr: '{max} caractères au plus',
  },
  recordDamaged: {
    en: 'This saved game is damaged or cut short.',
    fa: 'این بازی ذخیره‌شده خراب یا ناقص است.',
    fr: 'Cette sauvegarde est abîmée ou tronquée.',
  },
  recordNewer: {
    en: 'This saved game is from a newer version.',
    fa: 'این بازی ذخیره‌شده از نسخهٔ جدیدتری است.',
    fr: 'Cette sauvegarde vient d’une version plus récente.',
  },
  recordForeign: {
    en: 'This saved game is from another game.',
    fa: 'این بازی ذخیره‌شده از بازی دیگری است.',
    fr: 'Cette sauvegarde vient d’un autre jeu.',
  },
} satisfies Catalog;
