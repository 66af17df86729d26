import { html, type TemplateResult } from 'lit';
import { animate, range, type Localize } from '../../../kit/index.js';
import { cellPhrase } from '../check-puzzle.js';
import { digitsIn, noteBit } from '../bits.js';
import type { Page } from '../edits.js';
import { shapeOf, type Grid, type Shape } from '../grid.js';
import { messages } from '../messages.js';
import type { Puzzle } from '../puzzle.js';
import type { Gestures } from './gestures.js';

/** What a variant, a hint or a tool adds to the grid. */
export interface Layer {
  /** For the board as a whole. */
  classes?: string;
  drawing?: unknown;
  classOf?(cell: number): string;
  /** More of the cell's name, for a screen reader. */
  labelOf?(cell: number): string;
  /** What to show in place of the cell's digit or notes, if anything. */
  contentOf?(cell: number): unknown;
}

export interface GridView {
  puzzle: Puzzle;
  page: Page;
  chosen: number[];
  /** The cell that has the keyboard. */
  cursor: number;
  /** The cells to flag as wrong. */
  marked: number[];
  /** The digit to pick out wherever it stands, or 0. */
  digitInFocus: number;
  showsPeers: boolean;
  /** Whether a finger that moves over the grid chooses cells, rather than scrolling the page. */
  takesDrags: boolean;
  isOver: boolean;
  /** Whether its digits are hidden, as in a pause. */
  isCovered: boolean;
  /** The least width of a cell in pixels, or 0. A grid that is then too large scrolls. */
  zoom: number;
  layers: Layer[];
  gestures: Gestures;
  onPaste(event: ClipboardEvent): void;
}

export const classes = (flags: Record<string, unknown>): string =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(' ');

const wordsKnown = new WeakMap<Localize, { numerals: string[]; places: string[] }>();

/** The words that every redraw needs for every cell, which are too slow to format each time. */
function wordsFor(localize: Localize, size: number) {
  if (wordsKnown.get(localize)?.numerals.length !== size + 1) {
    wordsKnown.set(localize, {
      numerals: range(size + 1).map((digit) => localize.number(digit)),
      places: range(size * size).map((cell) => localize.text(...cellPhrase(cell, size))),
    });
  }
  return wordsKnown.get(localize)!;
}

export function renderGrid(localize: Localize, view: GridView): TemplateResult {
  const { puzzle, page, chosen, cursor, digitInFocus, isOver, layers, gestures } = view;
  const { size, units, unitsOf, peers, boxWidth, boxHeight } = shapeOf(puzzle);
  const { numerals, places } = wordsFor(localize, size);
  const [empty, given, notes] = [messages.empty, messages.given, messages.notes].map((text) =>
    localize.text(text),
  );

  // Notes are one text that tabs lay out: an element for each made Fill notes slow to paint.
  const renderNotes = (set: number) => {
    const slots = (from: number, to: number) =>
      range(to - from)
        .map((i) => from + i)
        .map((digit) => {
          const gap = digit === 1 ? '' : (digit - 1) % boxWidth ? '\t' : '\n';
          return gap + (set & noteBit(digit) && digit !== digitInFocus ? numerals[digit] : '');
        })
        .join('');
    return set & noteBit(digitInFocus)
      ? html`${slots(1, digitInFocus + 1)}<b>${numerals[digitInFocus]}</b>${slots(digitInFocus + 1, size + 1)}`
      : slots(1, size + 1);
  };

  const renderCell = (cell: number) => {
    const digit = page.cells[cell]!;
    const noted = page.notes[cell]!;
    const isGiven = !!puzzle.givens[cell];
    const isChosen = chosen.includes(cell);
    const endsBox = (next: number) => unitsOf[next]?.[2] !== unitsOf[cell]![2];
    const label = [
      digit ? numerals[digit] : empty,
      isGiven && given,
      noted &&
        `${notes} ${digitsIn(noted)
          .map((note) => numerals[note])
          .join(', ')}`,
      places[cell],
      ...layers.map((layer) => layer.labelOf?.(cell)),
    ];
    const isMarked = view.marked.includes(cell);
    // Each is a part for the page, and a class for our own styles.
    const states = classes({
      given: isGiven,
      entered: digit && !isGiven,
      selected: isChosen && !isOver,
      peer: view.showsPeers && peers[cursor]!.includes(cell),
      'same-digit': digit && digit === digitInFocus,
      conflict: isMarked,
    });
    const own = classes({
      next: cell === cursor,
      edge: endsBox(cell + 1),
      floor: endsBox(cell + size),
    });
    const instead = layers.map((layer) => layer.contentOf?.(cell)).find(Boolean);
    // Orca would read the child's text in place of the label, and so miss that a digit is given.
    return html`<td
      role="gridcell"
      part="cell ${states}"
      class=${[states, own, ...layers.map((layer) => layer.classOf?.(cell))].join(' ')}
      tabindex=${cell === cursor ? 0 : -1}
      aria-label=${label.filter(Boolean).join(', ')}
      aria-selected=${isChosen}
      aria-readonly=${isGiven || isOver}
      aria-invalid=${isMarked}
    >
      <span aria-hidden="true" class=${instead ? 'marks' : digit ? 'digit' : 'notes'}
        >${instead ?? (digit ? numerals[digit] : noted ? renderNotes(noted) : '')}</span
      >
    </td>`;
  };

  const own = classes({ board: true, over: isOver, draggable: view.takesDrags });
  return html`<div class=${view.zoom ? 'scroller' : 'contents'}>
    <div
      class=${[own, ...layers.map((layer) => layer.classes)].join(' ')}
      part="board"
      .style=${`--size:${size};--across:${boxWidth};--down:${boxHeight};--zoom:${view.zoom}px`}
    >
      <table
        role="grid"
        aria-label=${localize.text(messages.title)}
        aria-multiselectable="true"
        ?inert=${view.isCovered}
        @focusin=${gestures.onGridFocus}
        @click=${gestures.onGridClick}
        @pointerdown=${gestures.onGridDown}
        @pointermove=${gestures.onGridMove}
        @touchmove=${gestures.onGridTouchMove}
        @pointerup=${gestures.onEnd}
        @pointercancel=${gestures.onEnd}
        @pointerleave=${gestures.onEnd}
        @contextmenu=${gestures.onMenu}
        @paste=${view.onPaste}
      >
        ${units.slice(0, size).map(
          (row) =>
            html`<tr>
              ${row.map(renderCell)}
            </tr>`,
        )}
      </table>
      ${layers.map((layer) => layer.drawing)}
    </div>
  </div>`;
}

/** Sends a ripple out from a cell through each unit that it has just completed. */
export function ripple(root: ParentNode, shape: Shape, cells: Grid, from: number): void {
  const { size, units, unitsOf } = shape;
  const isComplete = (unit: number[]) =>
    new Set([0, ...unit.map((cell) => cells[cell])]).size > size;
  const finished = unitsOf[from]!.map((unit) => units[unit]!).filter(isComplete);
  const shown = root.querySelectorAll('td');
  for (const cell of new Set([from, ...finished.flat()])) {
    const distance = Math.hypot(
      (cell % size) - (from % size),
      unitsOf[cell]![0]! - unitsOf[from]![0]!,
    );
    animate(shown[cell]!.firstElementChild, { scale: [1, 1.35, 1] }, 320, distance * 50);
  }
}
