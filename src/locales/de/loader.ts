import type { Translation } from '../../kit/kernel/text.js';
import type * as en from '../../runtime/loader/messages.js';

export const player: Translation<typeof en.player> = {
  notFetched: 'Das Spiel wird erneut geladen… Wenn das anhält, lade die Seite neu.',
  tooOld: 'Dieses Spiel braucht einen neueren Browser.',
};
