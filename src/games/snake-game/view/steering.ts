import { html, type TemplateResult } from 'lit';
import { icon } from '../../../ui/templates.js';
import type { Localize } from '../../../core/localize.js';
import { DIRECTIONS, turned, type Direction } from '../board.js';
import { messages } from '../messages.js';

/** How far a finger travels before it counts as a swipe, in pixels. */
const SWIPE = 18;

// In the order of DIRECTIONS. Letters go by their place on the keyboard, whatever its layout.
const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];
const LETTERS = ['KeyW', 'KeyD', 'KeyS', 'KeyA'];

export const directionOfKey = ({ key, code }: KeyboardEvent): Direction | undefined =>
  DIRECTIONS[Math.max(ARROWS.indexOf(key), LETTERS.indexOf(code))];

/**
 * Turns swipes on the board and presses on the pad into directions. A moving snake cannot wait for
 * the finger to lift. A resting one must, because the touch may turn out to be a scroll.
 */
export class Steering {
  readonly #steer: (direction: Direction) => void;
  readonly #isMoving: () => boolean;
  #swipeFrom: PointerEvent | undefined;
  #lastSwipe: Direction | undefined;
  #steeredOnPress = false;

  constructor(steer: (direction: Direction) => void, isMoving: () => boolean) {
    this.#steer = steer;
    this.#isMoving = isMoving;
  }

  /** Listens to the board's pointer. One long drag can turn several corners. */
  handleEvent(event: PointerEvent): void {
    if (event.type === 'pointerdown') {
      this.#swipeFrom = event;
      this.#lastSwipe = undefined;
      return;
    }
    if (event.type === 'pointerup' || (event.buttons && this.#isMoving())) this.#follow(event);
    if (!event.buttons) this.#swipeFrom = undefined;
  }

  renderPad(localize: Localize): TemplateResult {
    const renderKey = (direction: Direction) => {
      const onPress = () => {
        this.#steeredOnPress = this.#isMoving();
        if (this.#steeredOnPress) this.#steer(direction);
      };
      // A click from the keyboard or a screen reader has no press before it, and a detail of 0.
      const onClick = ({ detail }: MouseEvent) => {
        if (!detail || !this.#steeredOnPress) this.#steer(direction);
      };
      return html`<button
        part="button"
        class=${direction}
        aria-label=${localize.text(messages[direction])}
        @pointerdown=${onPress}
        @click=${onClick}
      >
        ${icon('M5 15l7-7 7 7')}
      </button>`;
    };
    return html`<div class="pad ${this.#isMoving() ? 'moving' : ''}" part="pad">
      ${DIRECTIONS.map(renderKey)}
    </div>`;
  }

  #follow(event: PointerEvent): void {
    const from = this.#swipeFrom ?? event;
    const across = event.clientX - from.clientX;
    const down = event.clientY - from.clientY;
    if (Math.hypot(across, down) < SWIPE) return;
    const direction = turned('east', Math.round(Math.atan2(down, across) / (Math.PI / 2)));
    this.#swipeFrom = event;
    if (direction !== this.#lastSwipe) this.#steer((this.#lastSwipe = direction));
  }
}
