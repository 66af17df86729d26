import type { Translation } from '../../kit/kernel/text.js';
import type * as en from '../../tools/worksheets/messages.js';

export const author: Translation<typeof en.author> = {
  name: 'Name:',
  date: 'Datum:',
  sheet: 'Blatt {sheet}',
  everySheet: 'Alle Blätter',
  key: 'Lösungen',
  seed: 'Startwert für dieselben Blätter:',
  howToPrint:
    'Drucken Sie diese Seite über das Menü des Browsers mit 100 %. Die Lösungen stehen am Ende.',
  badCopies: 'Die Zahl der Blätter muss eine ganze Zahl von 1 bis {max} sein.',
  badPerPage: 'Die Anzahl pro Seite muss bei diesem Spiel eine ganze Zahl von 1 bis {max} sein.',
  badPaper: 'Das Papier muss a4 oder letter sein.',
  nothingToPrint: 'Nichts hiervon lässt sich auf Papier spielen. Wählen Sie ein anderes Spiel.',
};
