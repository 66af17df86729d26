// Running the script, starting `Intl` and drawing a game each take tens of milliseconds on a new
// page. Together they would stall it, so each gets a task of its own.
import { nextTask } from './slices.js';

let starting: Promise<void> | undefined;
let isWarm = false;

function startIntl(): void {
  new Intl.NumberFormat();
  new Intl.ListFormat();
  isWarm = true;
}

/** What a game must wait for before it first draws, if anything. It holds its place meanwhile. */
export function warmUp(root: ParentNode, language?: Promise<unknown>): Promise<void> | undefined {
  if (isWarm && !language) return undefined;
  const spacer = root.appendChild(document.createElement('div'));
  spacer.className = 'frame';
  spacer.style.visibility = 'hidden';
  spacer.appendChild(document.createElement('div')).className = 'window';
  starting ??= nextTask().then(startIntl);
  return Promise.all([starting, language])
    .then(nextTask)
    .then(() => spacer.remove());
}
