import type { Translation } from '../../kit/kernel/text.js';
import type * as en from '../../runtime/loader/messages.js';

export const player: Translation<typeof en.player> = {
  notFetched: 'Nouvel essai pour charger le jeu… Si cela dure, rechargez la page.',
  tooOld: 'Ce jeu demande un navigateur plus récent.',
};
