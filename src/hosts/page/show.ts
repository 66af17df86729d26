import { activityOf } from '../activity/index.js';
import type { ActivityElement } from '../activity/activity.js';
import type { Ending } from '../ending.js';
import { HandIn } from './hand-in.js';
import { fitToWindow } from './height.js';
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
  reportHeight(element.localName);
}
