import type { Catalog } from '../../../core/text.js';
import { common } from '../../../ui/messages.js';
import { settingProblems } from '../settings.js';

export const messages = {
  ...common,
  ...settingProblems,
  title: { en: 'Sum Levels', fa: 'جمع طبقه‌ها', fr: 'Somme par niveaux' },
  rules: {
    en: 'Pick one number on each level, from the top down, so that they add up to the target.\n“I’m done” checks your sum. Any picks that make the target are right.\n“Oops!” clears your picks, and “Replay” brings a new game.\nA round scores if it is right at the first check.',
    fa: 'از بالا به پایین در هر طبقه یک عدد انتخاب کنید تا مجموعشان برابر هدف شود.\n«تمام شد» مجموع را بررسی می‌کند. هر انتخابی که به هدف برسد درست است.\n«اوه!» انتخاب‌ها را پاک می‌کند و «از نو» بازی تازه می‌آورد.\nدوری امتیاز دارد که بار اول درست باشد.',
    fr: 'Choisissez un nombre par niveau, de haut en bas, pour que leur somme atteigne la cible.\n« J’ai fini » vérifie la somme. Tout choix qui atteint la cible est juste.\n« Oups ! » efface vos choix, et « Rejouer » lance une nouvelle partie.\nUne manche compte si elle est juste du premier coup.',
  },
  start: { en: 'Start', fa: 'شروع', fr: 'Commencer' },
  replay: { en: 'Replay', fa: 'از نو', fr: 'Rejouer' },
  oops: { en: 'Oops!', fa: 'اوه!', fr: 'Oups !' },
  done: { en: "I'm done", fa: 'تمام شد', fr: "J'ai fini" },
  next: { en: 'Next round', fa: 'دور بعد', fr: 'Manche suivante' },
  won: { en: 'You won!', fa: 'بردید!', fr: 'Gagné !' },
  wrong: { en: 'Wrong!', fa: 'اشتباه!', fr: 'Faux !' },
  target: { en: 'Target', fa: 'هدف', fr: 'Cible' },
  level: { en: 'Level {level}', fa: 'طبقهٔ {level}', fr: 'Niveau {level}' },
  round: {
    en: 'Round {round} of {rounds}',
    fa: 'دور {round} از {rounds}',
    fr: 'Manche {round} sur {rounds}',
  },
  intro: {
    en: 'Press Start, then pick one number on each level.',
    fa: '«شروع» را بزنید و در هر طبقه یک عدد انتخاب کنید.',
    fr: 'Commencez, puis choisissez un nombre par niveau.',
  },
  picked: {
    en: 'You picked {number}.',
    fa: '{number} را انتخاب کردید.',
    fr: 'Vous avez choisi {number}.',
  },
  pick: {
    en: 'Make {target}: pick a number on level {level}.',
    fa: 'هدف {target} است: در طبقهٔ {level} یک عدد انتخاب کنید.',
    fr: 'Cible {target} : choisissez un nombre au niveau {level}.',
  },
  check: {
    en: 'Do your picks add up to {target}?',
    fa: 'مجموع انتخاب‌ها {target} می‌شود؟',
    fr: 'Vos choix font-ils {target} ?',
  },
  over: {
    en: 'That makes {sum}, which is {gap} too many.',
    fa: 'مجموع {sum} شد، یعنی {gap} تا زیاد.',
    fr: 'Cela fait {sum}, soit {gap} de trop.',
  },
  under: {
    en: 'That makes {sum}, which is {gap} too few.',
    fa: 'مجموع {sum} شد، یعنی {gap} تا کم.',
    fr: 'Cela fait {sum}, il manque {gap}.',
  },
  retry: {
    en: 'Press Oops! to try again.',
    fa: 'برای تلاش دوباره «اوه!» را بزنید.',
    fr: '« Oups ! » pour réessayer.',
  },
  onlyWay: {
    en: 'That was the only way.',
    fa: 'این تنها راه بود.',
    fr: 'C’était la seule solution.',
  },
  otherWays: {
    en: { one: 'There was {count} other way.', other: 'There were {count} other ways.' },
    fa: '{count} راه دیگر هم بود.',
    fr: {
      one: 'Il y avait {count} autre solution.',
      other: 'Il y avait {count} autres solutions.',
    },
  },
  summary: {
    en: 'Right at the first check: {right} of {rounds}.',
    fa: 'درست در بار اول: {right} از {rounds}.',
    fr: 'Juste du premier coup : {right} sur {rounds}.',
  },
} satisfies Catalog;
