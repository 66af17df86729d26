import type { Translation } from '../../core/text.js';
import type * as en from './en.js';

export const player: Translation<typeof en.player> = {
  noGame: 'Diese Adresse nennt kein Spiel. Ergänze ?game= und eines davon: {options}.',
  noScript: 'Das Spiel konnte nicht geladen werden: {file} ist nicht angekommen.',
  badLink: 'Dieser Link ist beschädigt oder unvollständig. Lass ihn dir noch einmal geben.',
  untitledLesson: 'Lektion',

  notRecorded: 'Dieses Spiel wird nicht gewertet.',
  openFromCourse:
    'Öffne es in deinem Kurs, oder kopiere am Ende dein Ergebnis für deine Lehrkraft.',
  leavePreview:
    'Das ist nur die Vorschau. Für eine Bewertung verlasse sie und starte die Aktivität.',
  startAttempt:
    'Das ist nur ein Rückblick. Für eine neue Bewertung verlasse ihn und beginne einen neuen Versuch.',
  keepOpen: 'Lass die Seite offen, sie versucht es weiter. Oder kopiere am Ende dein Ergebnis.',
  alreadyGraded: 'Schon einmal beendet. Nur ein neues Spiel zählt.',
  notACourseGame: 'Das ist nicht das Spiel deiner Lehrkraft. Nur ein neues Spiel zählt.',
  notResumed: 'Dein früheres Spiel konnte nicht fortgesetzt werden.',
  onlyGame:
    'Es gibt nur dieses eine Spiel. Verlorene Punkte bleiben verloren, auch wenn du neu anfängst.',
  onlyGameOver:
    'Es gibt nur dieses eine Spiel. Noch einmal zu spielen verbessert dein Ergebnis nicht.',

  passMarkIs: 'Bestanden ab {mark} %.',
  bestScoreIs: 'Dein bestes Ergebnis: {score} %.',
  markReached: 'Du hast bestanden.',
  markMissed: 'Zum Bestehen brauchst du {mark} %. Versuche ein neues Spiel.',
  markMissedTryNow: 'Zum Bestehen brauchst du {mark} %. Versuche ein neues Spiel, bevor du gehst.',
  markOutOfReach: 'Zum Bestehen waren {mark} % nötig. Frag deine Lehrkraft, wie es weitergeht.',

  yourName: 'Dein Name',
  copy: 'Kopieren',
  invitation: 'Kopiere dein Ergebnis zum Abgeben.',
  bestRun: { one: 'Bester Lauf: {count} Apfel', other: 'Bester Lauf: {count} Äpfel' },
  lastGame: 'Letztes Ergebnis',
  nameFirst: 'Gib zuerst deinen Namen ein.',
  copied: 'Kopiert. Schick es deiner Lehrkraft.',
  copyByHand: 'Kopiere das für deine Lehrkraft:',
};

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
};
