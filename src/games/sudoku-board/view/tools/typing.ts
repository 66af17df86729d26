// Typing in a puzzle. The player writes on a blank grid with the usual keys and keypad.
import { attempt, button, finish, Problem } from '../../../../kit/index.js';
import { messages } from '../../messages.js';
import { solvingOwn } from '../../settings.js';
import type { BoardContext } from '../context.js';
import { Draft, forgetDraft, keptDigits } from '../draft.js';
import { pasteButton, startOwnPuzzle } from './sending.js';

/** Only a classic grid up to 9 × 9 can be checked afresh at every key. */
export function beginTyping({ match, pen, sheet, current, turnTo }: BoardContext): void {
  const size = Math.min(match.settings.size, 9);
  const kept = keptDigits(current);
  const cells = kept?.length === size * size ? kept : Array<number>(size * size).fill(0);
  sheet.close();
  turnTo({ is: 'typing', draft: new Draft(cells, current, pen) });
}

/** The status and the buttons for the givens typed so far. */
export function typingView(
  context: BoardContext,
  { cells: givens }: Draft,
): { status: string[]; buttons: unknown } {
  const { localize, pen, current } = context;
  const count = givens.filter(Boolean).length;
  const found = attempt(() => finish(solvingOwn({ givens })));
  const isSound = !(found instanceof Problem);
  const verdict = isSound ? localize.text(messages.oneSolution) : localize.text(...found.phrase);
  const start = () => startOwnPuzzle(context, givens.join(''));
  const cancel = () => {
    forgetDraft(current);
    pen.reset(0);
    context.turnTo({ is: 'playing' });
  };
  return {
    status: count
      ? [localize.text(messages.typed, { count }), verdict]
      : [localize.text(messages.typeIntro)],
    buttons: [
      button(localize.text(messages.start), start, {
        name: 'start',
        classes: 'primary',
        disabled: !isSound,
      }),
      pasteButton(context, localize),
      button(localize.text(messages.cancel), cancel, { name: 'stop-typing' }),
    ],
  };
}
