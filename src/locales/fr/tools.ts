import type { Translation } from '../../kit/kernel/text.js';
import type * as en from '../../tools/messages.js';

export const author: Translation<typeof en.author> = {
  badAddress: 'Indiquez une adresse web, comme https://example.org/games/',
  linkTooLong:
    'Ces options ne tiennent pas dans un lien de {max} caractères. Utilisez plutôt un fichier.',
  badFormat: 'Le format doit être, au choix, {options}, et non « {format} ».',
  titleTooLong: 'Le titre est trop long. Utilisez {max} caractères au plus.',
  badPassMark: 'La note à atteindre doit être un nombre de 0 à 100.',
  markNeedsScorm:
    'Une note à atteindre demande un paquetage SCORM : un fichier HTML n’est relié à aucun carnet de notes.',
  markNeedsScore: 'Une note à atteindre demande un score, et « {game} » n’en a pas ici. {advice}',
  leaveMarkOut: 'Laissez la note à atteindre vide.',
  markIsFraction:
    'La note à atteindre est sur 100 : avec {mark}, presque tout le monde réussit. Vouliez-vous dire {meant} ?',
  noScoreIn2004:
    'Cette activité n’a pas de score, et en SCORM 2004 Moodle la note 0. Choisissez plutôt SCORM 1.2.',
  noSecondChance:
    'Chaque nouvelle partie est la même, et les points perdus le restent : un élève qui manque la note à atteindre ne pourra plus l’obtenir.',
  badDays: 'Le nombre de jours d’entraînement doit être un entier de 1 à {max}.',
  daysNeedAdaptive:
    'Les jours d’entraînement ne sont comptés que dans un paquetage SCORM qui contient un jeu adaptatif.',
  playersNeedFile: 'Un paquetage SCORM ne demande pas qui joue : la plateforme le sait déjà.',
  addressIsFile:
    'Cette adresse se termine par un fichier, {file}. Indiquez l’adresse du dossier qui contient le site.',
};
