// The toolbar, the row of buttons under the keypad, and the ending.
import { html, nothing } from 'lit';
import { button, ICON_PAUSE, ICON_PLAY } from '../../../kit/index.js';
import { messages } from '../messages.js';
import { DIFFICULTIES } from '../rating.js';
import { lazyTools, type BoardContext } from './context.js';
import type { WalkThrough } from './hint/index.js';

const ICON_OPTIONS = 'M4 8h16M4 16h16M9 5v6M15 13v6';

/** `game` is the match itself, even while a puzzle is typed in over it. */
export function renderToolbar(
  { localize, frame, mode, isWaiting, isOn, turnTo }: BoardContext,
  game: BoardContext['match'],
  elapsed: number,
): unknown {
  const picker = frame.picker(
    'difficulty',
    messages.difficulty,
    DIFFICULTIES.map((level) => [level, messages[level]]),
  );
  const isPaused = mode.is === 'paused';
  return html`${game.settings.puzzle ? nothing : picker}
    <span role="timer" part="timer" dir="ltr" ?hidden=${isOn('hideTimer')}
      >${localize.duration(elapsed)}</span
    >
    ${button(
      localize.text(isPaused ? messages.resume : messages.pause),
      () => turnTo({ is: isPaused ? 'playing' : 'paused' }),
      {
        name: 'pause',
        path: isPaused ? ICON_PLAY : ICON_PAUSE,
        disabled: game.isOver || isWaiting || mode.is === 'typing',
      },
    )}`;
}

function resetButton({ localize, sheet, element, match }: BoardContext) {
  // A finished game has no work under way, but Reset would still take away its result.
  const cost = match.isOver ? messages.discard : undefined;
  const reset = () => sheet.confirm(messages.reset, () => element.restart(), cost);
  return button(localize.text(messages.reset), reset, { name: 'reset' });
}

function solveButton({ localize, sheet, current, move }: BoardContext) {
  const solve = () => {
    if (!current.match) return;
    const isOnlyPuzzle = current.isFixed('puzzle') && !current.settings.puzzle?.includes('\n');
    const cost = isOnlyPuzzle ? messages.solveCostsAll : messages.solveCosts;
    sheet.confirm(messages.solve, () => move({ type: 'solve' }), cost, { endsStreak: true });
  };
  return button(localize.text(messages.solve), solve, { name: 'solve' });
}

/** The hint's button comes first and stays, so the keyboard can follow a hint with Enter alone. */
export function renderActions(context: BoardContext, walk: WalkThrough | undefined): unknown {
  const { localize, match, move, sheet } = context;
  const { position, settings } = match;
  const count = Math.max(0, (settings.hints ?? Infinity) - position.penalties[0]);
  const [label, onward] = walk?.onward ?? [
    localize.text(count < Infinity ? messages.hintsLeft : messages.hint, { count }),
    context.askForHint,
  ];
  const rewind = () => move({ type: 'rewind' }) || context.status.announce([messages.noMistake]);
  const showOptions = () =>
    sheet.open(messages.options, (localize) =>
      context.background.use(lazyTools)?.renderOptions(context, localize),
    );
  return html`${button(label, onward, {
    name: walk ? 'hint-next' : 'hint',
    classes: 'primary',
    disabled: !count && !position.hint,
  })}
  ${
    walk?.otherButtons ??
    html`<button
        part="button rewind"
        title=${localize.text(messages.rewindFully)}
        ?disabled=${!count}
        @click=${rewind}
      >
        ${localize.text(messages.rewind)}
      </button>
      ${resetButton(context)}${settings.hints === null ? solveButton(context) : nothing}
      ${button(localize.text(messages.options), showOptions, { name: 'options', path: ICON_OPTIONS })}`
  }`;
}

/** Solve leaves no history, whereas a puzzle finished by hand after a Reset has one. */
const isByHand = ({ result, position }: BoardContext['match']) =>
  result!.success || position.history.length > 0;

export function verdictOf({ localize, match }: BoardContext): [heading: string, detail: string] {
  const { position, saved, result } = match;
  const values = { time: localize.duration(saved.timePlayed), count: position.penalties[0] };
  return [
    localize.text(isByHand(match) ? messages.solved : messages.revealed),
    localize.text(
      isByHand(match) && !result!.success ? messages.wasRevealed : messages.summary,
      values,
    ),
  ];
}

export function renderEndCard(context: BoardContext): unknown {
  const [heading, detail] = verdictOf(context);
  return context.frame.endCard(
    context.match,
    isByHand(context.match) ? heading : { always: heading },
    html`<p>${detail}</p>`,
    resetButton(context),
  );
}
