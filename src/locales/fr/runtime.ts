import type { Translation } from '../../kit/kernel/text.js';
import type * as en from '../../runtime/messages.js';

export const player: Translation<typeof en.player> = {
  noGame: 'Cette adresse n’indique aucun jeu. Ajoutez ?game= et, au choix, {options}.',
  noScript: 'Le jeu n’a pas pu être chargé : {file} n’est pas arrivé.',
  badLink: 'Ce lien est abîmé ou incomplet. Redemandez-le.',
  untitledLesson: 'Leçon',

  notRecorded: 'Cette partie n’est pas enregistrée.',
  openFromCourse:
    'Ouvrez-la depuis votre cours, ou copiez le résultat à la fin pour le professeur.',
  leavePreview: 'Ce n’est qu’un aperçu. Pour avoir une note, quittez et choisissez « Entrer ».',
  startAttempt:
    'Ce n’est qu’une relecture. Pour une nouvelle note, quittez et commencez une nouvelle tentative.',
  keepOpen: 'Laissez cette page ouverte pendant qu’elle réessaie, ou copiez le résultat à la fin.',
  alreadyGraded: 'Déjà terminée. Seule une nouvelle partie compte.',
  notACourseGame:
    'Ce n’est pas la partie donnée par le professeur. Seule une nouvelle partie compte.',
  notResumed: 'Votre ancienne partie n’a pas pu être reprise.',
  onlyGame: 'Il n’y a que cette partie. Les points perdus le restent, même si vous recommencez.',
  onlyGameOver: 'Il n’y a que cette partie : la rejouer ne peut pas améliorer votre note.',

  passMarkIs: 'Note à atteindre : {mark} %.',
  bestScoreIs: 'Votre meilleure note : {score} %.',
  markReached: 'C’est réussi.',
  markMissed: 'Il faut {mark} % pour réussir. Essayez une nouvelle partie.',
  markMissedTryNow: 'Il faut {mark} % pour réussir. Essayez une nouvelle partie avant de quitter.',
  markOutOfReach: 'Il fallait {mark} % pour réussir. Demandez au professeur ce qu’il faut faire.',
  daysPractised: 'Jours d’entraînement : {done} sur {days}.',
  comeBack: 'L’entraînement d’aujourd’hui est fait. Revenez un autre jour.',
  practiseToday: 'Pour que ce jour compte, terminez une partie d’entraînement.',
  previewDiffers: 'Le jeu qui compte peut être différent.',

  yourName: 'Votre nom',
  copy: 'Copier',
  save: 'Enregistrer',
  invitation: 'Enregistrez ou copiez le résultat pour le rendre.',
  bestRun: { one: 'Meilleure partie : {count} pomme', other: 'Meilleure partie : {count} pommes' },
  lastGame: 'Dernier résultat',
  nameFirst: 'Écrivez d’abord votre nom.',
  copied: 'Copié. Envoyez-le au professeur.',
  copyByHand: 'Copiez ceci pour le professeur :',
  saved: 'Cherchez le fichier dans vos téléchargements et donnez-le au professeur.',

  whoIsPlaying: 'Qui joue ?',
  newPlayer: 'Pas dans la liste ? Écrivez votre nom',
  beginPlaying: 'Jouer',
  namesStay: 'Les noms et la progression restent dans ce navigateur.',
  removeName: 'Retirer un nom',
  removeWhich: 'Quel nom faut-il retirer ?',
  removeQuestion: 'Retirer {name}, avec toute sa progression dans ce navigateur ?',
  removePlayer: 'Retirer',
  keepPlayer: 'Annuler',
  someoneElse: 'Quelqu’un d’autre joue',
  clearQuestion: 'Effacer ce travail et repartir de zéro ?',
  clearWork: 'Effacer',
};
