// A puzzle goes to a friend as text, which they paste into a board of their own.
import { html } from 'lit';
import {
  button,
  inSlices,
  Problem,
  type Localize,
  type Phrase,
  type Work,
} from '../../../../kit/index.js';
import { digitsIn } from '../../bits.js';
import type { Page } from '../../edits.js';
import { lazyPatterns, lazyReader, lazyVariants } from '../../lazy.js';
import { messages } from '../../messages.js';
import type { Move } from '../../moves.js';
import { workIn, writeWork } from '../../parser/work.js';
import { pageOf, type Position } from '../../position.js';
import { lineOf } from '../../puzzle-text.js';
import { solvingOwn } from '../../settings.js';
import type { BoardContext } from '../context.js';
import { forgetDraft } from '../draft.js';

async function copy({ sheet, status, element }: BoardContext, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    sheet.close();
    status.announce([messages.positionCopied]);
  } catch {
    // A page may refuse the clipboard. The text is then selected, for the player to copy.
    sheet.open(
      messages.position,
      (localize) =>
        html`<textarea
          class="next"
          readonly
          dir="ltr"
          aria-label=${localize.text(messages.position)}
          .value=${text}
        ></textarea>`,
    );
    await element.updateComplete;
    element.renderRoot.querySelector('textarea')?.select();
  }
}

export function copyButtons(context: BoardContext, localize: Localize): unknown {
  const { position } = context.match;
  const { puzzle } = position;
  const withWork = () => `${lineOf(puzzle)} ${writeWork(pageOf(position), puzzle.givens)}`;
  return [
    button(localize.text(messages.copyPuzzle), () => copy(context, lineOf(puzzle)), {
      name: 'copy-puzzle',
    }),
    button(localize.text(messages.copyPosition), () => copy(context, withWork()), {
      name: 'copy-work',
    }),
  ];
}

/** The moves that bring a position's page to this one, each worked out once the last is made. */
function* movesTo(wanted: Page, position: () => Position): Generator<Move> {
  const page = () => pageOf(position());
  const { cells, notes, colors } = wanted;
  for (const cell of cells.keys())
    if (page().cells[cell] !== cells[cell]) yield { type: 'set', cell, value: cells[cell]! };
  // Digits take notes away, so the notes come after all of them.
  for (const cell of cells.keys()) {
    for (const value of digitsIn(notes[cell]! ^ page().notes[cell]!))
      yield { type: 'note', cell, value };
    if (page().colors[cell] !== colors[cell]) yield { type: 'color', cell, value: colors[cell]! };
  }
}

/** Writes a friend's work as the player's own moves, so that it can be undone and mended. */
function* copyingWork({ current, move, status }: BoardContext, work: Page): Work<void> {
  const { match } = current;
  for (const next of movesTo(work, () => match!.position)) {
    if (current.match !== match) return;
    move(next);
    yield;
  }
  if (!match!.isOver) status.announce([messages.workPasted]);
}

/** Plays a puzzle of the player's own, once they have agreed to leave this one. */
export function startOwnPuzzle(context: BoardContext, line: string, work?: Page): void {
  const { sheet, current, element, background } = context;
  const start = async () => {
    forgetDraft(current);
    current.choose({ puzzle: line });
    await element.ready;
    if (work && current.match?.settings.puzzle === line) background.run(copyingWork(context, work));
  };
  sheet.confirm(messages.newGame, start, undefined, { leaves: true });
}

/** Throws a problem unless the text has one puzzle that can be played. */
function* checkingPasted(text: string): Work<{ line: string; work: Page | undefined }> {
  const puzzles = yield* lazyReader.get().readingPuzzles(text);
  if (puzzles.length > 1) throw new Problem([messages.pasteOne, { count: puzzles.length }]);
  const puzzle = puzzles[0]!;
  const work = workIn(text, puzzle.givens);
  yield* solvingOwn(puzzle);
  return { line: lineOf(puzzle), work };
}

export function openPasting(context: BoardContext, pasted = ''): void {
  const { sheet, element, background } = context;
  let verdict: Phrase | undefined;
  const say = (phrase?: Phrase) => {
    verdict = phrase;
    element.requestUpdate();
  };

  // The puzzle is checked here, since a bad one would otherwise take the game's place as an error.
  const check = async () => {
    const field = element.renderRoot.querySelector('textarea')!;
    const waiting: Phrase = [messages.preparing];
    const isWanted = () => field.isConnected && verdict === waiting;
    say(waiting);
    try {
      const found = await inSlices(checkingPasted(field.value), isWanted);
      if (found) startOwnPuzzle(context, found.line, found.work);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      say(error.phrase);
    }
  };

  sheet.open(messages.paste, (localize) => {
    const rules = [
      background.use(lazyReader),
      background.use(lazyPatterns),
      background.use(lazyVariants),
    ];
    return html`<div class="options">
      <textarea
        class="next"
        dir="ltr"
        spellcheck="false"
        autocapitalize="off"
        aria-label=${localize.text(messages.position)}
        .value=${pasted}
        @input=${() => say()}
      ></textarea>
      <p role="alert">${localize.text(...(verdict ?? [messages.pasteIntro]))}</p>
      ${button(localize.text(messages.start), check, { name: 'start', classes: 'primary', disabled: !rules.every(Boolean) })}
    </div>`;
  });
}

export const pasteButton = (context: BoardContext, localize: Localize): unknown =>
  button(localize.text(messages.paste), () => openPasting(context), { name: 'paste' });
