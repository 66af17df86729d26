import type { Translation } from '../../kit/kernel/text.js';
import type * as en from '../../tools/wordpress/messages.js';

export const author: Translation<typeof en.author> = {
  game: 'Juego',
  description: 'Un pequeño juego para jugar en la página.',
  settings: 'Ajustes',
  chooseGame: 'Elige un juego en la barra lateral.',
  notSet: 'Sin definir',
  notSetWithDefault: 'Sin definir (%s)',
  example: 'p. ej., %s',
  badGame: 'game="%1$s" no está permitido. Usa uno de estos: %2$s.',
  badLesson: 'No se puede leer esta lección. Vuelve a copiar su shortcode.',
};
