import type { Translation } from '../../../core/text.js';
import type * as en from './en.js';

export const player: Translation<typeof en.player> = {
  notFetched: 'Nouvel essai pour charger le jeu…',
  tooOld: 'Ce jeu demande un navigateur plus récent.',
};
