import { problems } from '../core/problems.js';
import type { Catalog, Text } from '../core/text.js';

/** The words of the frame that all five games share. */
export const common = {
  ...problems,
  help: { en: 'How to play', fa: 'روش بازی', fr: 'Comment jouer' },
  newGame: { en: 'New game', fa: 'بازی تازه', fr: 'Nouvelle partie' },
  close: { en: 'Close', fa: 'بستن', fr: 'Fermer' },
  discard: {
    en: 'Your work on this game will be lost.',
    fa: 'پیشرفت شما در این بازی از دست می‌رود.',
    fr: 'Votre progression sera perdue.',
  },
  keepPlaying: { en: 'Keep playing', fa: 'ادامهٔ بازی', fr: 'Continuer la partie' },
  score: { en: 'Score: {percent}', fa: 'امتیاز: {percent}', fr: 'Score : {percent}' },
  setAside: {
    en: 'Your saved game could not be used, so it was set aside.',
    fa: 'بازی ذخیره‌شده قابل استفاده نبود و کنار گذاشته شد.',
    fr: 'Votre sauvegarde, inutilisable, a été mise de côté.',
  },
} satisfies Catalog;

/** A game's whole catalog. Its `rules` have one line for each point. */
export type GameCatalog = Catalog & typeof common & { title: Text; rules: Text };

/** For the games that have a clock or players that move by themselves. */
export const running = {
  start: { en: 'Start', fa: 'شروع', fr: 'Commencer' },
  pause: { en: 'Pause', fa: 'مکث', fr: 'Pause' },
  resume: { en: 'Resume', fa: 'ادامه', fr: 'Reprendre' },
} satisfies Catalog;

/** For the dice games. */
export const rolling = {
  green: { en: 'Green', fa: 'سبز', fr: 'Vert' },
  red: { en: 'Red', fa: 'قرمز', fr: 'Rouge' },
  you: { en: 'You', fa: 'شما', fr: 'Vous' },
  roll: { en: 'Roll', fa: 'تاس بریز', fr: 'Lancer' },
  toRoll: { en: '{player} to roll.', fa: 'نوبت {player} است.', fr: 'À {player} de lancer.' },
  yourRoll: { en: 'Your turn, {player}.', fa: 'نوبت شماست، {player}.', fr: 'À vous, {player}.' },
  wins: { en: '{player} wins!', fa: '{player} برد!', fr: '{player} gagne !' },
} satisfies Catalog;
