import type { ActivityElement } from '../activity/activity.js';
import { activityOf } from '../activity/index.js';
import type { Ending } from '../ending.js';
import { HandIn } from '../hand-in/offer.js';
import { LESSON_TAG } from '../tree.js';
import { fitToWindow, revealStep } from './height.js';
import type { PageLanguage } from './language.js';
import { frameActivity } from './page.js';
import { reportHeight } from './parent.js';

/** What the player page and the HTML file both do, once their element is defined and in place. */
export async function show(
  element: ActivityElement,
  language: PageLanguage,
  ending: Ending,
): Promise<void> {
  frameActivity(element, ending);
  if (ending === 'hand-in') new HandIn(activityOf(element), language).isOffered = true;
  fitToWindow(element);
  await element.ready;
  // A result that has yet to be copied must be in view, wherever the page was before a reload.
  history.scrollRestoration = 'manual';
  if (element.localName === LESSON_TAG && !document.querySelector('main > .hand-in'))
    revealStep(element);
  reportHeight(element.localName);
}
