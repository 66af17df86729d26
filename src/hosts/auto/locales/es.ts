import type { Translation } from '../../../core/text.js';
import type * as en from './en.js';

export const player: Translation<typeof en.player> = {
  notFetched: 'Reintentando cargar el juego…',
  tooOld: 'Este juego necesita un navegador más reciente.',
};
