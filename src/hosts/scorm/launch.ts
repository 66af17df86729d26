// The script of a SCORM package's page. It runs just after the game's own.
import type { Text } from '../../core/text.js';
import { packedGame } from '../page/game.js';
import { offerHandIn } from '../page/hand-in-form.js';
import { messages } from '../page/messages.js';
import { createNote, frameGame, setUpPage } from '../page/page.js';
import { DIALECTS, type Version } from './dialects.js';
import { Lms } from './lms.js';
import { Tracker } from './tracker.js';

const localize = setUpPage();
const game = packedGame();
const main = game.parentElement!;
const note = createNote('status');
frameGame(game);
main.append(note);

function tell(notice?: Text): void {
  const text = notice ? localize.text(notice) : '';
  if (note.textContent !== text) note.textContent = text;
}

const { version, passMark } = main.dataset;
const lms = Lms.open(DIALECTS[version as Version]);
if (lms) {
  new Tracker(game, lms, passMark ? Number(passMark) : null, tell);
} else {
  tell(messages.notRecorded);
  offerHandIn(game, localize);
}
