// The script of the HTML file that `pack` makes. It runs just before the game's or the lesson's own.
import { readEnding, readPlayers } from '../page-options.js';
import { askWhoIsPlaying } from '../players/chooser.js';
import { packedElement, runPage, setUpPage } from './page.js';
import { relayEvents } from './parent.js';
import { show } from './show.js';

runPage(async () => {
  const element = packedElement();
  const main = element.parentElement!;
  const language = setUpPage(element.localName, main.lang);
  relayEvents();

  let player;
  if (readPlayers(main.dataset.players)) {
    // Left in the page, it would open and keep a game that is nobody's.
    element.remove();
    player = await askWhoIsPlaying(element, language);
    main.append(element);
  }
  await customElements.whenDefined(element.localName);
  await show(element, language, { ending: readEnding(main.dataset.ending), player });
});
