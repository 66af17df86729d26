// The script of the HTML file that `pack` makes. It runs just before the game's or the lesson's own.
import { readEnding } from '../ending.js';
import { packedElement, runPage, setUpPage } from './page.js';
import { relayEvents } from './parent.js';
import { show } from './show.js';

runPage(async () => {
  const element = packedElement();
  const { lang, dataset } = element.parentElement!;
  const language = setUpPage(element.localName, lang);
  relayEvents();
  await customElements.whenDefined(element.localName);
  await show(element, language, readEnding(dataset.ending));
});
