import type { Translation } from '../../kit/kernel/text.js';
import type * as en from '../../runtime/loader/messages.js';

export const player: Translation<typeof en.player> = {
  notFetched: 'Reintentando cargar el juego… Si sigue así, vuelve a cargar la página.',
  tooOld: 'Este juego necesita un navegador más reciente.',
};
