import { hash } from '../../kit/kernel/random.js';
import type { ActivityElement } from '../activity/activity.js';
import { activityOf } from '../activity/index.js';
import { HandInOffer } from '../hand-in/offer.js';
import type { Ending } from '../page-options.js';
import { PlayerBar } from '../players/bar.js';
import { keepInTab } from '../players/tab.js';
import { LESSON_TAG } from '../tree.js';
import { fitToWindow, reportHeight, revealStep } from './height.js';
import type { PageLanguage } from './language.js';
import { frameActivity } from './page.js';

interface Options {
  ending: Ending;
  /** The name that was given, if the page asked who is playing. */
  player: string | undefined;
}

/** What the player page and the HTML file both do, once their element is defined and in place. */
export async function show(
  element: ActivityElement,
  language: PageLanguage,
  { ending, player }: Options,
): Promise<void> {
  const pageId = `${hash(location.pathname + element.outerHTML)}`;
  frameActivity(element, ending);
  if (player) element.before(new PlayerBar(language, { player }).element);
  fitToWindow(element);

  if (ending === 'hand-in') {
    const activity = activityOf(element);
    const handIn = new HandInOffer(activity, language, { pageId, player });
    handIn.isOffered = true;
    if (!element.getAttribute('storage-key')?.trim())
      await keepInTab(activity, language, { pageId, onClear: () => handIn.forget() });
  }
  await element.ready;
  // A result that has yet to be handed in must be in view, wherever the page was before a reload.
  history.scrollRestoration = 'manual';
  if (element.localName === LESSON_TAG && !document.querySelector('main > .hand-in'))
    revealStep(element);
  reportHeight(element.localName);
  // The button that had the focus has gone with the list of names.
  if (player) element.focus({ preventScroll: true });
}
