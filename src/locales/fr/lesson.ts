import type { Translation } from '../../kit/kernel/text.js';
import type * as en from '../../lesson/messages.js';

export const player: Translation<typeof en.player> = {
  steps: 'Étapes de la leçon',
  stepOf: 'Étape {step} sur {count}',
  stepNamed: 'Étape {step} : {name}',
  reading: 'Lecture',
  stepDone: 'Terminé',
  stepBegun: 'Pas terminé',
  stepNotBegun: 'Pas commencé',
  scoreSoFar: 'Score actuel : {percent}',
  passMark: 'Seuil de réussite : {percent}',
  previousStep: 'Précédent',
  nextStep: 'Suivant',
  summary: 'Bilan',
  stepsLeft: {
    one: 'Il reste {count} jeu à terminer.',
    other: 'Il reste {count} jeux à terminer.',
  },
  lessonDone: 'Vous avez terminé la leçon.',
  markReached: 'Vous avez atteint le seuil de réussite.',
  markMissed:
    'Le seuil de réussite n’est pas encore atteint. Refaites une étape : c’est le meilleur score qui compte.',
  goOn: 'Continuer',
  tryAgain: 'Réessayer',
  worthAnotherLook: 'À revoir :',
  yourAnswer: 'Votre première réponse :',
  inStep: 'Étape {step} : {cause}',
  stepCount: 'Une leçon compte de 1 à {max} étapes.',
  manyGames: 'Une étape ne peut contenir qu’un seul jeu.',
  allowedNumber: 'un nombre de 0 à {max}',
  tooLarge:
    'Avec ce jeu, la leçon est trop grande pour être enregistrée. Réduisez-le ou divisez la leçon.',
  otherLesson: 'Ce travail enregistré vient d’une autre leçon, ou la leçon a été modifiée.',
  notAGame: '{tag} a un data-weight, mais n’est pas un jeu et n’en contient aucun.',
  minimumNeedsScore: 'Ce jeu n’a pas de score : il ne peut donc pas avoir de minimum.',
  minimumNeedsRetry:
    'Un nouvel essai ne peut pas améliorer le score de ce jeu : il ne peut donc pas avoir de minimum.',
  minimumIs: 'Au moins {percent} pour réussir',
  minimumMissed: 'Pour réussir, il vous faut au moins {percent} à l’étape {step}.',
  passOutOfReach:
    'Vous n’avez pas réussi, et un nouvel essai n’y changera rien. Demandez à votre enseignant que faire.',
  gameAwaited: 'Le jeu de cette étape n’est pas encore arrivé.',
  skipStep: 'Passer',
  toStep: 'Aller à l’étape {step}',
  toResult: 'Voir le bilan',
  practiseAgain: 'S’entraîner encore',
  todaysLesson: 'La leçon du jour',
  lessonOfDay: 'La leçon du {date}',
  unfinishedLesson: 'Terminer la leçon du {date}',
  rightAnswer: 'Une bonne réponse :',
  finishLesson: 'Terminez d’abord la leçon.',
};

export const author: Translation<typeof en.author> = {
  fileTooLong: 'Un fichier de leçon peut compter jusqu’à {max} caractères.',
  notJson: 'Ce n’est pas un fichier de leçon : il ne se lit pas comme du JSON. {cause}',
  notLesson: 'Ce n’est pas un fichier de leçon : il lui faut une liste nommée "steps".',
  needsFields: '"{name}" doit être un ensemble de noms et de valeurs, entre accolades.',
  needsText: '"{name}" doit être du texte, entre guillemets droits.',
  textTooLong: '"{name}" peut compter jusqu’à {max} caractères.',
  unknownName: '"{name}" n’existe pas ici. Noms possibles : {options}.',
  emptyStep: 'Il faut à une étape du texte, un jeu, ou les deux.',
  needsGame: '"{name}" doit être accompagné de "game".',
  allowedLanguage: 'un code de langue, comme fr ou fa',
  nothingScored: 'La leçon a un seuil de réussite, mais aucun de ses jeux n’a de score qui compte.',
};
