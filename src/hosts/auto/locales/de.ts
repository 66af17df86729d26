import type { Translation } from '../../../core/text.js';
import type * as en from './en.js';

export const player: Translation<typeof en.player> = {
  notFetched: 'Das Spiel wird erneut geladen…',
  tooOld: 'Dieses Spiel braucht einen neueren Browser.',
};
