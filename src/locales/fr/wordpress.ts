import type { Translation } from '../../kit/kernel/text.js';
import type * as en from '../../tools/wordpress/messages.js';

export const author: Translation<typeof en.author> = {
  game: 'Jeu',
  description: 'Un petit jeu auquel on joue dans la page.',
  settings: 'Réglages',
  chooseGame: 'Choisissez un jeu dans la colonne latérale.',
  notSet: 'Non défini',
  notSetWithDefault: 'Non défini (%s)',
  example: 'p. ex. %s',
  badGame: 'game="%1$s" n’est pas permis. Valeurs possibles : %2$s.',
  badLesson: 'Cette leçon est illisible. Copiez de nouveau son code court.',
};
