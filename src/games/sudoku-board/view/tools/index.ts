// The tools that a player finds under Options. Colouring is small enough to live here.
import { button, type Localize } from '../../../../kit/index.js';
import type { Page } from '../../edits.js';
import { messages } from '../../messages.js';
import type { BoardContext } from '../context.js';
import type { Layer } from '../grid.js';

export { renderOptions } from './options.js';
export { openPasting } from './sending.js';
export { styles } from './styles.js';
export { typingView } from './typing.js';

const ICON_COLOR = 'M12 3l5.5 8a6.5 6.5 0 1 1-11 0z';

export const colorLayer = (localize: Localize, { colors }: Page): Layer => ({
  classOf: (cell) => (colors[cell] ? `colored color-${colors[cell]}` : ''),
  labelOf: (cell) => (colors[cell] ? localize.text(messages.color, { digit: colors[cell] }) : ''),
});

/** Turns the keypad's first keys into colours, and back. */
export const colorButton = ({ localize, pen }: BoardContext): unknown =>
  button(localize.text(messages.coloring), () => pen.toggle('color'), {
    name: 'color',
    path: ICON_COLOR,
    pressed: pen.ink === 'color',
  });
