import { isPlain, plainText } from '../../../kit/index.js';
import { messages } from '../messages.js';
import type { BoardContext } from './context.js';
import type { Draft } from './draft.js';

/** What Shift makes of the digit row on a QWERTY keyboard. */
const SHIFTED_DIGITS = ')!@#$%^&*(';

/** The digit that a key means, with 0 for one that erases, and whether Shift makes it a note. */
function digitOfKey(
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

/** Alt with a key of the digit row makes a note on any layout, even one that has no Shift to spare. */
function noteOfKey({ code, altKey, ctrlKey, metaKey }: KeyboardEvent): number | undefined {
  const place = /^Digit([1-9])/.exec(code)?.[1];
  return place && altKey && !ctrlKey && !metaKey ? Number(place) : undefined;
}

/** Where a key moves the selection, as the ARIA grid pattern has it. It stops at the edges. */
function cellAfterKey(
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
function historyOfKey(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  if (!(event.ctrlKey || event.metaKey)) return undefined;
  const letter = /^[a-z]$/i.test(event.key)
    ? event.key.toUpperCase()
    : event.code.replace('Key', '');
  if (letter === 'Z') return event.shiftKey ? 'redo' : 'undo';
  return letter === 'Y' ? 'redo' : undefined;
}

/** The keys that mean something else while a puzzle is typed in. */
function useKeyInDraft({ pen }: BoardContext, draft: Draft, key: string): boolean {
  if (key === 'Backspace') draft.eraseBackwards();
  else if (key === 'Delete') draft.erase();
  else if (key === ' ' || key === '.') pen.enter(0);
  else return false;
  return true;
}

function useKeyToWrite(context: BoardContext, event: KeyboardEvent, isOnGrid: boolean): boolean {
  const { mode, pen, offers } = context;
  const { size } = context.match.settings;
  const { key } = event;
  if (mode.is === 'typing' && isOnGrid && useKeyInDraft(context, mode.draft, key)) return true;
  const [digit, isNote = false] = digitOfKey(event, size) ?? [];
  if (digit === 0 && mode.is !== 'typing' && !offers('erase')) return false;
  if (digit !== undefined) pen.type(digit, isNote, event.timeStamp);
  else if (key === 'Escape' && mode.is === 'hint') context.turnTo({ is: 'playing' });
  else if (key === 'Escape' && pen.cells.length > 1) pen.select(pen.cell);
  else if (!isOnGrid) return false;
  else if (key === 'Enter' && pen.held !== undefined) pen.tap(event.shiftKey);
  else if (key.length > 1) return false;
  else if (key !== ' ') context.status.announce([messages.onlyDigits, { size }]);
  // With no panel, nothing would show that notes are on.
  else if (offers('notes') && offers('panel')) pen.toggle('note');
  else return false;
  return true;
}

/** Acts on a key, and returns whether the board had a use for it. */
export function useKey(context: BoardContext, event: KeyboardEvent): boolean {
  const { mode, pen, match, offers } = context;
  if (mode.is === 'paused') return false;
  const isOnGrid = (event.target as Element).matches('td');
  if (event.altKey) {
    const note = noteOfKey(event);
    if (!note || !isOnGrid || match.isOver || !offers('notes')) return false;
    pen.type(note, true, event.timeStamp);
    return true;
  }
  const movesAbout = isOnGrid && !event.metaKey;
  const cell = movesAbout ? cellAfterKey(event, pen.cell, match.settings.size) : undefined;
  const history = historyOfKey(event);
  if (cell !== undefined) pen.select(cell, event.shiftKey);
  else if (history && offers(history)) context.move({ type: history });
  else return isPlain(event) && !match.isOver && useKeyToWrite(context, event, isOnGrid);
  return true;
}
