import type { Translation } from '../../kit/kernel/text.js';
import type * as en from '../../tools/messages.js';

export const author: Translation<typeof en.author> = {
  badAddress: 'Geben Sie eine Webadresse an, zum Beispiel https://example.org/games/',
  linkTooLong:
    'Diese Optionen passen nicht in einen Link mit {max} Zeichen. Nehmen Sie stattdessen eine Datei.',
  badFormat: 'Als Format geht nur eines von {options}, nicht „{format}“.',
  titleTooLong: 'Der Titel ist zu lang. Erlaubt sind bis zu {max} Zeichen.',
  badPassMark: 'Die Bestehensgrenze muss eine Zahl von 0 bis 100 sein.',
  markNeedsScorm:
    'Eine Bestehensgrenze braucht ein SCORM-Paket: Eine HTML-Datei meldet keine Bewertung.',
  markNeedsScore:
    'Eine Bestehensgrenze braucht eine Punktzahl, und „{game}“ hat so keine. {advice}',
  leaveMarkOut: 'Lassen Sie die Bestehensgrenze leer.',
  markIsFraction:
    'Die Bestehensgrenze zählt bis 100, mit {mark} bestehen also fast alle. Meinten Sie {meant}?',
  noScoreIn2004:
    'Diese Aktivität hat keine Punktzahl, und Moodle bewertet das in SCORM 2004 mit 0. Wählen Sie SCORM 1.2.',
  noSecondChance:
    'Jedes neue Spiel ist dasselbe, und verlorene Punkte bleiben verloren. Wer die Bestehensgrenze verfehlt, kann sie also nicht mehr erreichen.',
  badDays: 'Die Übungstage müssen eine ganze Zahl von 1 bis {max} sein.',
  daysNeedAdaptive: 'Übungstage werden nur in einem SCORM-Paket mit einem adaptiven Spiel gezählt.',
  playersNeedFile: 'Ein SCORM-Paket fragt nicht, wer spielt: Die Lernplattform weiß es schon.',
  addressIsFile:
    'Diese Adresse endet mit einer Datei, {file}. Geben Sie die Adresse des Ordners an, in dem die Website liegt.',
};
