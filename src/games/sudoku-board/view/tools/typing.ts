// Typing in a puzzle. The player writes on a blank grid with the usual keys and keypad.
import { attempt, button, finish, Problem } from '../../../../kit/index.js';
import { messages } from '../../messages.js';
import { solvingOwn } from '../../settings.js';
import type { BoardContext } from '../context.js';

/** Only a classic grid up to 9 × 9 can be checked afresh at every key. */
export function beginTyping({ match, pen, sheet, turnTo, blankMatch }: BoardContext): void {
  const { size } = match.settings;
  sheet.close();
  pen.reset(0);
  turnTo({ is: 'typing', draft: blankMatch(size > 9 ? 9 : size) });
}

/** The status and the buttons for the givens typed so far. */
export function typingView(context: BoardContext): { status: string[]; buttons: unknown } {
  const { localize, pen, sheet, current } = context;
  const givens = pen.page.cells;
  const count = givens.filter(Boolean).length;
  const found = attempt(() => finish(solvingOwn({ givens })));
  const isSound = !(found instanceof Problem);
  const verdict = isSound ? localize.text(messages.oneSolution) : localize.text(...found.phrase);
  const start = () =>
    sheet.confirm(messages.newGame, () => current.choose({ puzzle: givens.join('') }));
  const cancel = () => {
    pen.reset(0);
    context.turnTo({ is: 'playing' });
  };
  return {
    status: count
      ? [localize.text(messages.typed, { count }), verdict]
      : [localize.text(messages.typeIntro)],
    buttons: [
      button(localize.text(messages.start), start, { classes: 'primary', disabled: !isSound }),
      button(localize.text(messages.cancel), cancel),
    ],
  };
}
