import { plainText } from '../../../core/digits.js';

/** What Shift makes of the digit row on a QWERTY keyboard. Those are no attempt at a digit. */
const SHIFTED_DIGITS = ')!@#$%^&*(';

/** The digit that a key means, 0 for one that erases, or `undefined`. */
export function digitOfKey({ key, code, shiftKey }: KeyboardEvent): number | undefined {
  if (key === 'Delete' || key === 'Backspace') return 0;
  const typed = plainText(key);
  if (/^\d$/.test(typed)) return +typed;
  // On AZERTY the digit row types & é " ' … unless Shift is held.
  const place = Number(/^Digit(\d)/.exec(code)?.[1]);
  return place >= 0 && !shiftKey && key !== SHIFTED_DIGITS[place] ? place : undefined;
}

/** Where a key moves the selection, as the ARIA grid pattern has it. It stops at the edges. */
export function cellAfterKey(
  { key, ctrlKey }: KeyboardEvent,
  cell: number,
  size: number,
): number | undefined {
  const last = size * size - 1;
  if (ctrlKey) return { Home: 0, End: last }[key];
  const column = cell % size;
  return {
    ArrowLeft: column ? cell - 1 : cell,
    ArrowRight: column < size - 1 ? cell + 1 : cell,
    ArrowUp: cell >= size ? cell - size : cell,
    ArrowDown: cell + size <= last ? cell + size : cell,
    Home: cell - column,
    End: cell - column + size - 1,
    PageUp: column,
    PageDown: last - size + 1 + column,
  }[key];
}

/** Ctrl or Cmd with Z, Shift+Z or Y. A layout with no Latin letters goes by the key's place. */
export function historyOfKey(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  if (!(event.ctrlKey || event.metaKey)) return undefined;
  const letter = /^[a-z]$/i.test(event.key)
    ? event.key.toUpperCase()
    : event.code.replace('Key', '');
  if (letter === 'Z') return event.shiftKey ? 'redo' : 'undo';
  return letter === 'Y' ? 'redo' : undefined;
}
