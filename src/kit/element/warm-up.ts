// Running the script, starting `Intl` and drawing a game each take tens of milliseconds on a new
// page. Together they would stall it, so each gets a task of its own.
import type { LanguageController } from './language.js';
import { nextTask } from './slices.js';

/** Most deals are done in this many slices, and waiting for one saves drawing a stand-in first. */
const SLICES_TO_WAIT = 12;

interface Workings {
  language: LanguageController;
  session: { readonly work: Promise<void> | undefined };
}

let isWarm = false;

async function start({ language, session }: Workings): Promise<void> {
  await Promise.all([nextTask(), language.fetching]);
  // Only some languages need `Intl` to draw a board. For the others, it starts in a quiet moment.
  language.localize.number(0);
  if (!isWarm && 'requestIdleCallback' in window)
    requestIdleCallback(() => new Intl.NumberFormat());
  isWarm = true;
  for (let slices = 0; slices < SLICES_TO_WAIT && session.work; slices++) await nextTask();
  await nextTask();
}

/** What a game must wait for before it first draws, if anything. It holds its place meanwhile. */
export function warmUp(root: ParentNode, workings: Workings): Promise<void> | undefined {
  if (isWarm && !workings.language.fetching) return undefined;
  const spacer = root.appendChild(document.createElement('div'));
  spacer.className = 'frame';
  spacer.style.visibility = 'hidden';
  spacer.appendChild(document.createElement('div')).className = 'window';
  return start(workings).then(() => spacer.remove());
}
