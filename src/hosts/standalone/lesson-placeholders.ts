import { elementFor } from './placeholders.js';
import { watchFor } from './watch.js';

const TAG = 'game-lesson';

const isUpgraded = (placeholder: HTMLElement) =>
  placeholder.firstElementChild?.localName === placeholder.dataset.game!.toLowerCase();

/** The lesson waits for all its games, since their own scripts may come later, or never. */
function upgrade(placeholder: Element): void {
  const games = [...placeholder.querySelectorAll<HTMLElement>('div[data-game]')];
  if (placeholder.querySelector(TAG) || !games.every(isUpgraded)) return;
  const lesson = elementFor(placeholder, TAG);
  for (const game of games) game.replaceWith(game.firstElementChild!);
  lesson.append(...placeholder.querySelectorAll(':scope > :not([data-fallback])'));
  placeholder.replaceChildren(lesson);
}

/** Turns each `<div data-game="game-lesson">` into a lesson, whose steps are the div's children. */
export function upgradeLessonPlaceholders(): void {
  const start = () => watchFor(`div[data-game="${TAG}" i]`, upgrade);
  // Until the page has been parsed, more steps may follow.
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', start);
  else start();
}
