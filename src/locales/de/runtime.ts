import type { Translation } from '../../kit/kernel/text.js';
import type * as en from '../../runtime/messages.js';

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
  daysPractised: 'Übungstage: {done} von {days}.',
  comeBack: 'Für heute hast du genug geübt. Komm an einem anderen Tag wieder.',
  practiseToday: 'Damit der heutige Tag zählt, spiele eine Übung zu Ende.',
  previewDiffers: 'Das Spiel, das zählt, kann ein anderes sein.',

  yourName: 'Dein Name',
  copy: 'Kopieren',
  save: 'Speichern',
  invitation: 'Speichere oder kopiere dein Ergebnis zum Abgeben.',
  bestRun: { one: 'Bester Lauf: {count} Apfel', other: 'Bester Lauf: {count} Äpfel' },
  lastGame: 'Letztes Ergebnis',
  nameFirst: 'Gib zuerst deinen Namen ein.',
  copied: 'Kopiert. Schick es deiner Lehrkraft.',
  copyByHand: 'Kopiere das für deine Lehrkraft:',
  saved: 'Such die Datei in deinen Downloads und gib sie deiner Lehrkraft.',

  whoIsPlaying: 'Wer spielt?',
  newPlayer: 'Nicht dabei? Gib deinen Namen ein',
  beginPlaying: 'Spielen',
  namesStay: 'Namen und Fortschritt bleiben in diesem Browser.',
  removeName: 'Namen entfernen',
  removeWhich: 'Welcher Name soll entfernt werden?',
  removeQuestion: '{name} samt dem ganzen Fortschritt aus diesem Browser entfernen?',
  removePlayer: 'Entfernen',
  keepPlayer: 'Abbrechen',
  someoneElse: 'Jemand anderes spielt',
  clearQuestion: 'Diese Arbeit löschen und neu anfangen?',
  clearWork: 'Löschen',
};
