import { html, type TemplateResult } from 'lit';
import { icon, type Localize } from '../../../kit/index.js';
import { DIRECTIONS, type Direction } from '../board.js';
import { messages } from '../messages.js';

// In the order of DIRECTIONS. Letters go by their place on the keyboard, whatever its layout.
const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];
const LETTERS = ['KeyW', 'KeyD', 'KeyS', 'KeyA'];

export const directionOfKey = ({ key, code }: KeyboardEvent): Direction | undefined =>
  DIRECTIONS[Math.max(ARROWS.indexOf(key), LETTERS.indexOf(code))];

/**
 * The four steering buttons. A moving snake cannot wait for the finger to lift. A resting one must,
 * because the touch may turn out to be a scroll.
 */
export class Pad {
  readonly #steer: (direction: Direction) => void;
  #hasSteeredOnPress = false;

  constructor(steer: (direction: Direction) => void) {
    this.#steer = steer;
  }

  render(localize: Localize, isMoving: boolean): TemplateResult {
    const renderKey = (direction: Direction) => {
      const onPress = () => {
        this.#hasSteeredOnPress = isMoving;
        if (isMoving) this.#steer(direction);
      };
      // A click from the keyboard or a screen reader has no press before it, and a detail of 0.
      const onClick = ({ detail }: MouseEvent) => {
        if (!detail || !this.#hasSteeredOnPress) this.#steer(direction);
      };
      return html`<button
        part="button steer ${direction}"
        class=${direction}
        aria-label=${localize.text(messages[direction])}
        @pointerdown=${onPress}
        @click=${onClick}
      >
        ${icon('M5 15l7-7 7 7')}
      </button>`;
    };
    return html`<div class="pad" part="pad">${DIRECTIONS.map(renderKey)}</div>`;
  }
}
