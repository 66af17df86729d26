import type { Translation } from '../../kit/kernel/text.js';
import type * as en from '../../tools/worksheets/messages.js';

export const author: Translation<typeof en.author> = {
  name: 'Nom :',
  date: 'Date :',
  sheet: 'Fiche {sheet}',
  everySheet: 'Toutes les fiches',
  key: 'Corrigé',
  seed: 'Graine, pour les refaire :',
  howToPrint: 'Imprimez cette page depuis le menu du navigateur, à 100 %. Le corrigé est à la fin.',
  badCopies: 'Le nombre de fiches doit être un entier de 1 à {max}.',
  badPerPage: 'Pour ce jeu, le nombre par page doit être un entier de 1 à {max}.',
  badPaper: 'Le papier doit être a4 ou letter.',
  nothingToPrint: 'Rien ici ne peut se jouer sur papier. Choisissez un autre jeu.',
};
