import type { Translation } from '../../kit/kernel/text.js';
import type * as en from '../../lesson/messages.js';

export const player: Translation<typeof en.player> = {
  steps: 'Schritte der Lektion',
  stepOf: 'Schritt {step} von {count}',
  stepNamed: 'Schritt {step}: {name}',
  reading: 'Lesen',
  stepDone: 'Fertig',
  stepBegun: 'Nicht fertig',
  stepNotBegun: 'Nicht begonnen',
  scoreSoFar: 'Bisher erreicht: {percent}',
  passMark: 'Bestanden ab {percent}',
  previousStep: 'Zurück',
  nextStep: 'Vor',
  summary: 'Übersicht',
  stepsLeft: { one: 'Noch {count} Spiel ist offen.', other: 'Noch {count} Spiele sind offen.' },
  lessonDone: 'Du hast die Lektion abgeschlossen.',
  markReached: 'Du hast bestanden.',
  markMissed:
    'Zum Bestehen reicht es noch nicht. Wiederhole einen Schritt: Dein bestes Ergebnis zählt.',
  goOn: 'Fortsetzen',
  tryAgain: 'Noch einmal',
  worthAnotherLook: 'Sieh dir das noch einmal an:',
  yourAnswer: 'Deine erste Antwort:',
  inStep: 'Schritt {step}: {cause}',
  stepCount: 'Eine Lektion hat 1 bis {max} Schritte.',
  manyGames: 'Ein Schritt kann nur ein Spiel enthalten.',
  allowedNumber: 'eine Zahl von 0 bis {max}',
  tooLarge:
    'Mit diesem Spiel ist die Lektion zu groß zum Speichern. Bitte das Spiel verkleinern oder die Lektion teilen.',
  otherLesson:
    'Dieser Spielstand stammt aus einer anderen Lektion, oder die Lektion wurde geändert.',
  notAGame: '{tag} hat ein data-weight, ist aber kein Spiel und enthält auch keines.',
  minimumNeedsScore: 'Dieses Spiel hat kein Ergebnis und kann daher kein Mindestergebnis haben.',
  minimumNeedsRetry:
    'Ein neuer Versuch kann das Ergebnis dieses Spiels nicht verbessern. Es kann daher kein Mindestergebnis haben.',
  minimumIs: 'Zum Bestehen mindestens {percent}',
  minimumMissed: 'Zum Bestehen brauchst du in Schritt {step} mindestens {percent}.',
  passOutOfReach:
    'Du hast nicht bestanden, und ein neuer Versuch ändert daran nichts. Frag deine Lehrkraft, wie es weitergeht.',
  gameAwaited: 'Das Spiel dieses Schritts ist noch nicht geladen.',
  skipStep: 'Auslassen',
  toStep: 'Zu Schritt {step}',
  toResult: 'Zum Ergebnis',
  practiseAgain: 'Weiter üben',
  todaysLesson: 'Die Lektion von heute',
  lessonOfDay: 'Die Lektion vom {date}',
  unfinishedLesson: 'Die Lektion vom {date} beenden',
  rightAnswer: 'Eine richtige Antwort:',
  finishLesson: 'Schließe zuerst die Lektion ab.',
};

export const author: Translation<typeof en.author> = {
  fileTooLong: 'Eine Lektionsdatei darf bis zu {max} Zeichen haben.',
  notJson: 'Das ist keine Lektionsdatei: Sie lässt sich nicht als JSON lesen. {cause}',
  notLesson: 'Das ist keine Lektionsdatei: Es fehlt eine Liste namens "steps".',
  needsFields: '"{name}" muss aus Namen und Werten in geschweiften Klammern bestehen.',
  needsText: '"{name}" muss Text in Anführungszeichen sein.',
  textTooLong: '"{name}" darf bis zu {max} Zeichen haben.',
  unknownName: '"{name}" gibt es hier nicht. Möglich sind: {options}.',
  emptyStep: 'Ein Schritt braucht Text, ein Spiel oder beides.',
  needsGame: 'Zu "{name}" gehört auch ein "game".',
  allowedLanguage: 'ein Sprachkürzel wie de oder fa',
  nothingScored:
    'Die Lektion hat eine Bestehensgrenze, aber keines ihrer Spiele hat ein Ergebnis, das zählt.',
};
