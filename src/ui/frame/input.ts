import { handleKey } from '../keys.js';
import { DoubleTaps } from '../taps.js';

interface InputOptions {
  isReadonly(): boolean;
  /** Returns whether the game, or the sheet over it, has a use for this key. */
  useKey(event: KeyboardEvent): boolean;
}

/** What still works in a game that is only shown: none of it changes the game. */
const HARMLESS = '.head > .toolbar, .sheet, .aside';

/** Listens to the frame, for all that has to be decided about input before any game sees it. */
export class FrameInput {
  readonly #options: InputOptions;
  readonly #taps = new DoubleTaps();

  constructor(options: InputOptions) {
    this.#options = options;
  }

  readonly onPointer = {
    capture: true,
    handleEvent: (event: MouseEvent): void => {
      const target = event.target as Element;
      if (this.#taps.isStray(event) || this.#isRefused(event)) {
        event.preventDefault();
        event.stopPropagation();
      } else if (event.type === 'pointerdown' && target.matches('select, input')) {
        // A carousel cannot see into a shadow root, and would take this press for a drag.
        event.stopPropagation();
      } else if (event.type === 'click' && event.detail && isOurs(event)) {
        // A carousel cancels the press that would move the focus, and Safari focuses no button.
        target.closest<HTMLElement>('button, input, select, [tabindex]')?.focus({ preventScroll: true });
      }
    },
  };

  readonly onKey = (event: KeyboardEvent): void => {
    if (isOurs(event)) handleKey(event, this.#options.useKey);
  };

  #isRefused(event: Event): boolean {
    // The press itself is left alone, so that text can still be selected.
    const isAction = event.type !== 'mousedown' && isOurs(event);
    return isAction && this.#options.isReadonly() && !(event.target as Element).closest(HARMLESS);
  }
}

/** Slotted content is the page's own. */
const isOurs = ({ currentTarget, target }: Event) =>
  (currentTarget as Node).contains(target as Node);
