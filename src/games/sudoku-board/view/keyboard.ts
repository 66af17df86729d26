import { plainText } from '../../../kit/index.js';

/** What Shift makes of the digit row on a QWERTY keyboard. */
const SHIFTED_DIGITS = ')!@#$%^&*(';

/** The digit that a key means, with 0 for one that erases, and whether Shift makes it a note. */
export function digitOfKey(
  { key, code, shiftKey }: KeyboardEvent,
  size: number,
): [digit: number, isNote?: boolean] | undefined {
  if (key === 'Delete' || key === 'Backspace') return [0];
  // On AZERTY it takes Shift to type a digit, so a key that does type one is never a note.
  const typed = plainText(key);
  if (/^\d$/.test(typed)) return [+typed];
  if (size > 9 && /^[a-g]$/i.test(key)) return [parseInt(key, 17), shiftKey];
  // Without Shift, that row types & é " ' and so on.
  const place = Number(/^Digit(\d)/.exec(code)?.[1]);
  const isDigit = shiftKey ? place > 0 : place >= 0 && key !== SHIFTED_DIGITS[place];
  return isDigit ? [place, shiftKey] : undefined;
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
