import type { Catalog } from '../../core/text.js';

/** What a pupil reads on the pages that hold one game. */
export const messages = {
  noGame: {
    en: 'This address names no game. Add ?game= and one of {options}.',
    fa: 'این نشانی هیچ بازی‌ای را مشخص نمی‌کند. \u2066?game=\u2069 را با یکی از {options} اضافه کنید.',
    fr: 'Cette adresse n’indique aucun jeu. Ajoutez ?game= et, au choix, {options}.',
  },
  noScript: {
    en: 'The game could not be loaded: {file} did not arrive.',
    fa: 'بازی بارگیری نشد: \u2066{file}\u2069 دریافت نشد.',
    fr: 'Le jeu n’a pas pu être chargé : {file} n’est pas arrivé.',
  },
  notRecorded: {
    en: 'This game is not being recorded.',
    fa: 'این بازی ثبت نمی‌شود.',
    fr: 'Cette partie n’est pas enregistrée.',
  },
  alreadyGraded: {
    en: 'Already finished once. Only a new game counts.',
    fa: 'یک بار تمام شده است. فقط بازی تازه حساب می‌شود.',
    fr: 'Déjà terminée. Seule une nouvelle partie compte.',
  },
  notResumed: {
    en: 'Your earlier game could not be continued.',
    fa: 'ادامهٔ بازی قبلی شما ممکن نشد.',
    fr: 'Votre ancienne partie n’a pas pu être reprise.',
  },
  yourName: { en: 'Your name', fa: 'نام شما', fr: 'Votre nom' },
  copy: { en: 'Copy result', fa: 'کپی نتیجه', fr: 'Copier' },
  invitation: {
    en: 'To hand this in, copy your result.',
    fa: 'برای تحویل، نتیجه را کپی کنید.',
    fr: 'Copiez le résultat pour le rendre.',
  },
  bestRun: {
    en: {
      one: 'Best run: {count} apple',
      other: 'Best run: {count} apples',
    },
    fa: 'بهترین دور: {count} سیب',
    fr: {
      one: 'Meilleure partie : {count} pomme',
      other: 'Meilleure partie : {count} pommes',
    },
  },
  lastGame: { en: 'Your last result', fa: 'نتیجهٔ قبلی شما', fr: 'Dernier résultat' },
  nameFirst: {
    en: 'Type your name first.',
    fa: 'اول نام خود را بنویسید.',
    fr: 'Écrivez d’abord votre nom.',
  },
  copied: {
    en: 'Copied. Send it to your teacher.',
    fa: 'کپی شد. آن را برای معلم بفرستید.',
    fr: 'Copié. Envoyez-le au professeur.',
  },
  copyByHand: {
    en: 'Copy this for your teacher:',
    fa: 'این را برای معلم کپی کنید:',
    fr: 'Copiez ceci pour le professeur :',
  },
} satisfies Catalog;
