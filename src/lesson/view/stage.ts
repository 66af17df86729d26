// What a lesson does to its page and its games besides drawing: slots, focus, taps and clocks.
import { DoubleTaps } from '../../kit/frame/taps.js';
import { markOf } from '../plan.js';
import type { LessonSession } from '../session.js';
import { onwardFrom, type LessonView } from './advice.js';

export function fillSlots(lesson: Element, { steps, step }: LessonSession): void {
  const find = (selector: string) => lesson.shadowRoot!.querySelector<HTMLSlotElement>(selector);
  find('slot:not([name])')?.assign(...(steps[step] ? [steps[step].node] : []));
  find('slot[name]')?.assign(...lesson.querySelectorAll(':scope > [slot="end"]'));
}

/** Puts the focus at the start of the step or the summary, and scrolls to it. */
export function focusShown(lesson: Element, isSummary: boolean): void {
  const find = (selector: string) => lesson.shadowRoot!.querySelector<HTMLElement>(selector);
  find('.shown')?.focus({ preventScroll: true });
  if (lesson.getBoundingClientRect().top < 0) lesson.scrollIntoView();
  // On a phone the list of steps may leave no room for a game's controls, or for handing in.
  find(isSummary ? 'slot[name]' : '.shown')?.scrollIntoView({ block: 'nearest' });
}

/** Stops the games that cannot be played now, and tells each what to show at its end. */
export function guideGames(
  { players, step, status }: LessonSession,
  view: LessonView | undefined,
  isStepInUse: boolean,
): void {
  players.forEach((player, place) => {
    player?.hold(!isStepInUse || status.is === 'refused' || place !== step);
    if (view) player?.guide(markOf(view.plan, place), onwardFrom(view, place));
  });
}

/** Another step may put a game's button where Next was, and a double tap must not press it. */
export function guardDoubleTaps(root: ShadowRoot): void {
  const taps = new DoubleTaps();
  const guard = (event: Event) => {
    if (!taps.isStray(event as MouseEvent)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  // The events of slotted steps pass through the shadow root too.
  for (const type of ['pointerdown', 'mousedown', 'click'])
    root.addEventListener(type, guard, true);
}
