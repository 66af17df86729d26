import { html, type TemplateResult } from 'lit';
import { icon } from '../../../ui/templates.js';
import { DIRECTIONS, type Direction } from '../board.js';

/** How far a finger travels before it counts as a swipe, in pixels. */
const SWIPE = 18;

// In the order of DIRECTIONS. Letters go by their place on the keyboard, whatever its layout.
const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];
const LETTERS = ['KeyW', 'KeyD', 'KeyS', 'KeyA'];

export const directionOfKey = ({ key, code }: KeyboardEvent): Direction | undefined =>
  DIRECTIONS[Math.max(ARROWS.indexOf(key), LETTERS.indexOf(code))];

/** Turns swipes on the board and presses on the pad into directions. */
export class Steering {
  readonly #steer: (direction: Direction) => void;
  #swipeFrom: PointerEvent | undefined;
  #lastSwipe: Direction | undefined;
  #steeredOnPress = false;

  constructor(steer: (direction: Direction) => void) {
    this.#steer = steer;
  }

  /** Listens to the board's pointer. One long drag can turn several corners. */
  handleEvent(event: PointerEvent): void {
    const from = this.#swipeFrom;
    if (event.type === 'pointerdown') {
      this.#swipeFrom = event;
      this.#lastSwipe = undefined;
    } else if (!event.buttons) {
      this.#swipeFrom = undefined;
    } else if (from) {
      const across = event.clientX - from.clientX;
      const down = event.clientY - from.clientY;
      if (Math.hypot(across, down) < SWIPE) return;
      const direction = DIRECTIONS[(Math.round(Math.atan2(down, across) / (Math.PI / 2)) + 5) % 4]!;
      this.#swipeFrom = event;
      if (direction !== this.#lastSwipe) this.#steer((this.#lastSwipe = direction));
    }
  }

  /** A moving snake cannot wait for the finger to lift. At rest, a press may be the start of a scroll. */
  renderPad(isMoving: boolean, nameOf: (direction: Direction) => string): TemplateResult {
    return html`<div class="pad" part="pad">
      ${DIRECTIONS.map(
        (direction) =>
          html`<button
            part="button"
            class=${direction}
            aria-label=${nameOf(direction)}
            @pointerdown=${() => (this.#steeredOnPress = isMoving) && this.#steer(direction)}
            @click=${({ detail }: MouseEvent) => (detail && this.#steeredOnPress) || this.#steer(direction)}
          >
            ${icon('M5 15l7-7 7 7')}
          </button>`,
      )}
    </div>`;
  }
}
