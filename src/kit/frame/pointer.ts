import { DoubleTaps } from './taps.js';

/** What still works in a game that is only shown: none of it changes the game. */
const HARMLESS = '.head > .toolbar, .sheet, .aside';

/** Slotted content is the page's own, though its events pass through the frame. */
export const isFromGame = ({ currentTarget, target }: Event): boolean =>
  (currentTarget as Node).contains(target as Node);

/** A listener for the frame's `pointerdown` and `click`, which hears them before any control does. */
export function guardPointer(game: HTMLElement & { readonly: boolean }) {
  const taps = new DoubleTaps();
  const handleEvent = (event: PointerEvent): void => {
    const target = event.target as Element;
    const isRefused = game.readonly && isFromGame(event) && !target.closest(HARMLESS);
    if (isRefused || taps.isStray(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type !== 'click') {
      // A carousel cannot see into a shadow root, and would take this press for a drag.
      if (target.matches('select, input, textarea')) event.stopPropagation();
    } else if (event.detail) {
      // A carousel also cancels the press that would have moved the focus. A button is given it
      // only from outside, for a game may keep the keys on its board while its buttons are used.
      const control = target.closest<HTMLElement>('button, input, select, textarea, [tabindex]');
      if (isFromGame(event) && !(control!.matches('button') && game.shadowRoot!.activeElement))
        control!.focus({ preventScroll: true });
    }
  };
  return { capture: true, handleEvent };
}
