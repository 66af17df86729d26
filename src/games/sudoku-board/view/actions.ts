// The row of buttons under the keypad, and the ending.
import { html, nothing } from 'lit';
import { button } from '../../../kit/index.js';
import { messages } from '../messages.js';
import type { BoardContext } from './context.js';
import type { WalkThrough } from './hint/index.js';
import { lazyHint, lazyTools } from './lazy.js';

const ICON_OPTIONS = 'M4 8h16M4 16h16M9 5v6M15 13v6';

/** A finished game has no work under way, but Reset would still take away its result. */
const resetButton = ({ localize, sheet, element, match }: BoardContext) =>
  button(localize.text(messages.reset), () =>
    sheet.confirm(
      messages.reset,
      () => element.restart(),
      match.isOver ? messages.discard : undefined,
    ),
  );

function solveButton({ localize, sheet, current, move }: BoardContext) {
  const isOnlyPuzzle = current.isFixed('puzzle') && !current.settings.puzzle?.includes('\n');
  const cost = isOnlyPuzzle ? messages.solveCostsAll : messages.solveCosts;
  return button(localize.text(messages.solve), () =>
    sheet.confirm(messages.solve, () => move({ type: 'solve' }), cost),
  );
}

/** The hint's button comes first and stays, so the keyboard can follow a hint with Enter alone. */
export function renderActions(context: BoardContext, walk: WalkThrough | undefined): unknown {
  const { localize, match, move, sheet } = context;
  const { position, settings } = match;
  const count = Math.max(0, (settings.hints ?? Infinity) - position.penalties[0]);
  const askForHint = () =>
    // A hint costs marks, so it is not taken until it can be shown.
    context.background.when(lazyHint, () => {
      if (!move({ type: 'hint' }) && position.hint) context.turnTo({ is: 'hint', stage: 0 });
    });
  const [label, onward] = walk?.onward ?? [
    localize.text(count < Infinity ? messages.hintsLeft : messages.hint, { count }),
    askForHint,
  ];
  const rewind = () => move({ type: 'rewind' }) || context.status.announce([messages.noMistake]);
  const showOptions = () =>
    sheet.open(messages.options, (localize) =>
      context.background.use(lazyTools)?.renderOptions(context, localize),
    );
  return html`${button(label, onward, { classes: 'primary', disabled: !count && !position.hint })}
  ${
    walk?.otherButtons ??
    html`<button
        part="button"
        title=${localize.text(messages.rewindFully)}
        ?disabled=${!count}
        @click=${rewind}
      >
        ${localize.text(messages.rewind)}
      </button>
      ${resetButton(context)}${settings.hints === null ? solveButton(context) : nothing}
      ${button(localize.text(messages.options), showOptions, { path: ICON_OPTIONS })}`
  }`;
}

export function verdictOf({ localize, match }: BoardContext): [heading: string, detail: string] {
  const { position, saved, result } = match;
  // Solve leaves no history, whereas a puzzle finished by hand after a Reset has one.
  const isByHand = result!.success || position.history.length > 0;
  const values = { time: localize.duration(saved.timePlayed), count: position.penalties[0] };
  return [
    localize.text(isByHand ? messages.solved : messages.revealed),
    localize.text(isByHand && !result!.success ? messages.wasRevealed : messages.summary, values),
  ];
}

export function renderEndCard(context: BoardContext): unknown {
  const [heading, detail] = verdictOf(context);
  return context.frame.endCard(
    context.match,
    heading,
    html`<p>${detail}</p>`,
    resetButton(context),
  );
}
