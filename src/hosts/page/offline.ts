// The script of the HTML file that `pack` makes. It runs just before the game's own.
import { packedGame } from './game.js';
import { offerHandIn } from './hand-in-form.js';
import { frameGame, setUpPage } from './page.js';
import { relayEvents, reportHeight } from './parent.js';

const localize = setUpPage();
const game = packedGame();
relayEvents();
void customElements.whenDefined(game.localName).then(async () => {
  frameGame(game);
  offerHandIn(game, localize);
  await game.ready;
  reportHeight(game.localName);
});
