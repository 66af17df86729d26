import type { Translation } from '../../kit/kernel/text.js';
import type * as en from '../../games/snake-game/messages.js';

export const player: Translation<typeof en.player> = {
  allowedCell: 'ein Feld x,y, gezählt ab 0 innerhalb von {board}',
  allowedSnake:
    'verschiedene, zusammenhängende Felder x,y, gezählt ab 0 innerhalb von {board}; eines muss frei bleiben',
  allowedGoal: '{range}: Mehr Äpfel passen nicht in {board}',
  title: 'Schlange',
  rules:
    'Lenke mit den Pfeiltasten, WASD, durch Wischen oder mit den Knöpfen. Die Leertaste pausiert.\nJeder Apfel macht die Schlange länger.\nStoße weder an die Schlange noch an eine Wand. Ein gestrichelter Rand führt zur anderen Seite.\nSchrittweise läuft keine Uhr, und das Spiel sagt, wo Apfel und Gefahren sind.',
  pace: 'Tempo',
  realTime: 'Echtzeit',
  stepwise: 'Schrittweise',
  north: 'oben',
  east: 'rechts',
  south: 'unten',
  west: 'links',
  apples: 'Äpfel',
  best: 'Rekord',
  steer: 'Lenke mit Pfeiltasten, Wischen oder den Knöpfen.',
  ready: 'Bereit?',
  paused: 'Pausiert',
  eaten: { one: '{count} Apfel gefressen.', other: '{count} Äpfel gefressen.' },
  crashed: 'Zusammenstoß!',
  won: 'Gewonnen!',
  appleAt: 'Apfel: {way}.',
  appleUnder: 'unter der Schlange',
  danger: 'Gefahr: {ways}.',
  noReverse: 'Die Schlange kann nicht umkehren.',
  watch: 'Noch mal ansehen',
  endReplay: 'Wiederholung beenden',
  watching: 'Wiederholung.',
  midGame: 'Sie beginnt mitten im Spiel.',
};

export const author: Translation<typeof en.author> = {
  summary: 'Friss die Äpfel und komm dir nicht selbst in die Quere.',
  subject: 'Reaktion und Planung',
  inClass:
    'Mit einer Zahl von Äpfeln wird daraus eine Aufgabe. Schrittweise läuft keine Uhr, und das Spiel sagt, wo Apfel und Gefahren sind.',
  'cols.label': 'Spalten',
  'cols.help': 'Die Breite des Spielfelds.',
  'rows.label': 'Zeilen',
  'rows.help': 'Die Höhe des Spielfelds.',
  'speed.label': 'Zeit pro Schritt',
  'speed.help': 'In Tausendstelsekunden: Je größer die Zahl, desto langsamer.',
  'snake.label': 'Schlange am Anfang',
  'snake.help':
    'Ihre Felder als x,y, der Kopf zuerst, gezählt ab 0 oben links. Sie startet nach rechts.',
  'apple.label': 'Erster Apfel',
  'apple.help': 'Sein Feld als x,y.',
  'rules.label': 'Regeln',
  'rules.help':
    'Klassisch geht es nach einem Zusammenstoß sofort von vorn los. Arcade hält dann an, wird mit jedem Apfel schneller und erlaubt schnelle Kehrtwenden.',
  'rules.classic': 'Klassisch',
  'rules.arcade': 'Arcade',
  'walls.label': 'Ränder',
  'walls.help': 'Ob die Schlange auf der anderen Seite wiederkommt oder anstößt.',
  'walls.wrap': 'Offen',
  'walls.solid': 'Feste Wände',
  'goal.label': 'Äpfel zum Sieg',
  'goal.help': 'Ohne Ziel hat das Spiel keine Punktzahl zum Bewerten.',
  'autostart.label': 'Von selbst starten',
  'autostart.help': 'Startet, sobald es zu sehen ist, außer bei reduzierter Bewegung.',
  'stepwise.label': 'Schrittweise',
  'stepwise.help':
    'Keine Uhr: Jede Taste ist ein Schritt, und das Spiel sagt, wo Apfel und Gefahren sind. Ohne Vorgabe können Spielende selbst umschalten, außer in einem SCORM-Paket.',
  'edition.classic': 'Klassisch',
  'edition.arcade': 'Arcade',
  'edition.tenApples': 'Zehn Äpfel',
  'outcome.won': { one: 'Gewonnen, {count} Apfel', other: 'Gewonnen, {count} Äpfel' },
  'outcome.crashed': { one: 'Zusammenstoß, {count} Apfel', other: 'Zusammenstoß, {count} Äpfel' },
  'route.name': 'Einen Weg planen',
  'route.aim': 'Schritte nach rechts, links, oben und unten zählen, ganz ohne Uhr.',
  'route.first':
    'Wie viele kürzeste Wege führen zu einem Apfel 2 Felder rechts und 2 Felder weiter unten?',
  'route.second': 'Wann ist der kürzeste Weg eine schlechte Idee?',
  'apples.aim': 'Ein paar Züge vorausdenken, während die Schlange weiterläuft.',
  'apples.first':
    'Wann geht es schneller, über einen Rand hinaus und am anderen wieder hinein zu laufen?',
  'apples.second': 'Gibt es einen Weg ohne Zusammenstoß, egal wie lang die Schlange wird?',
  wayToScore: 'Legen Sie für eine Punktzahl fest, wie viele Äpfel zum Sieg führen.',
};
