import type { Translation } from '../../core/text.js';
import type * as en from './en.js';

export const player: Translation<typeof en.player> = {
  noGame: 'Cette adresse n’indique aucun jeu. Ajoutez ?game= et, au choix, {options}.',
  noScript: 'Le jeu n’a pas pu être chargé : {file} n’est pas arrivé.',
  notRecorded: 'Cette partie n’est pas enregistrée.',
  alreadyGraded: 'Déjà terminée. Seule une nouvelle partie compte.',
  notResumed: 'Votre ancienne partie n’a pas pu être reprise.',
  yourName: 'Votre nom',
  copy: 'Copier',
  invitation: 'Copiez le résultat pour le rendre.',
  bestRun: { one: 'Meilleure partie : {count} pomme', other: 'Meilleure partie : {count} pommes' },
  lastGame: 'Dernier résultat',
  nameFirst: 'Écrivez d’abord votre nom.',
  copied: 'Copié. Envoyez-le au professeur.',
  copyByHand: 'Copiez ceci pour le professeur :',
};
