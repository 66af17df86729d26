import type { Translation } from '../../kit/kernel/text.js';
import type * as en from '../../tools/wordpress/messages.js';

export const author: Translation<typeof en.author> = {
  game: 'Spiel',
  description: 'Ein kleines Spiel, das direkt auf der Seite gespielt wird.',
  settings: 'Einstellungen',
  chooseGame: 'Wählen Sie in der Seitenleiste ein Spiel.',
  notSet: 'Nicht festgelegt',
  notSetWithDefault: 'Nicht festgelegt (%s)',
  example: 'z. B. %s',
  badGame: 'game="%1$s" ist nicht erlaubt. Möglich sind: %2$s.',
  badLesson: 'Diese Lektion ist nicht lesbar. Kopieren Sie ihren Shortcode noch einmal.',
};
