// Work to hand in that has no storage key is kept by its tab, or a reload would give a fresh first
// try at questions whose answers have been seen.
import { hosted, isGame } from '../../kit/element/hosted.js';
import { quietly } from '../../kit/kernel/data.js';
import { ownDealsOf } from '../../kit/kernel/game.js';
import { MAX_RECORD_LENGTH } from '../../kit/kernel/record.js';
import type { Activity } from '../activity/activity.js';
import type { PageLanguage } from '../page/language.js';
import { PlayerBar } from './bar.js';

/** Room for a whole record, with the penalties and the knowledge that go beside it. */
const MAX_LENGTH = 4 * MAX_RECORD_LENGTH;

/** Whether a reload could set the same graded work again. */
function isSetWork({ element }: Activity): boolean {
  if (!isGame(element)) return true;
  const { game, match } = hosted(element);
  if (!match || !game.isScored(match.settings)) return false;
  const { settings } = match;
  return !!(settings.seed || ownDealsOf(game, settings) || game.ignoresSeed?.(settings));
}

/** Goes on from what this tab holds, keeps what is played from now on, and offers to clear it. */
export async function keepInTab(
  activity: Activity,
  language: PageLanguage,
  { pageId, onClear }: { pageId: string; onClear: () => void },
): Promise<void> {
  const key = `game-widgets-tab:${pageId}`;
  const kept = quietly(() => sessionStorage.getItem(key));
  // A sandboxed frame has no storage.
  if (kept === undefined) return;
  const isResumed = !!kept && (await activity.load(kept));
  await activity.element.ready;
  if (!isSetWork(activity)) return;

  const clear = () => {
    sessionStorage.removeItem(key);
    onClear();
  };
  const bar = new PlayerBar(language, { clear });
  bar.isOfUse = isResumed;
  document.querySelector('h1')!.after(bar.element);

  activity.watch((change) => {
    // A running snake moves too often to be stored each time.
    const work = change !== 'tick' && activity.save(MAX_LENGTH);
    if (!work) return;
    quietly(() => sessionStorage.setItem(key, work));
    bar.isOfUse = true;
  });
}
