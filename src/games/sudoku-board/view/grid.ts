import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../../../core/lists.js';
import { animate } from '../../../ui/motion.js';
import type { Localize } from '../../../core/localize.js';
import { conflicts, shapeOf, sizeOf, type Grid } from '../grid.js';
import type { Candidate } from '../hints.js';
import { mistakes, pageOf, type Position } from '../position.js';
import { hintOf } from '../reasoning.js';
import type { Settings } from '../settings.js';
import { renderChain } from './chain.js';
import { messages } from '../messages.js';
import { cellName, notedDigits, unitsToLookAt } from './narration.js';

export interface GridView {
  selected: number;
  /** How much of the hint is showing, if any. */
  hintStage: number | undefined;
  isOver: boolean;
  isPaused: boolean;
  select(cell: number): void;
}

const classes = (flags: Record<string, unknown>): string =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(' ');

export function renderGrid(
  localize: Localize,
  position: Position,
  { size, check }: Settings,
  view: GridView,
): TemplateResult {
  const { selected, hintStage, isOver } = view;
  const { units, unitsOf, peers, boxWidth, boxHeight } = shapeOf(size);
  const page = pageOf(position);
  const { cells, notes } = page;
  const marked =
    check === 'none'
      ? []
      : check === 'mistakes'
        ? mistakes(page, position.solution)
        : conflicts(cells);

  const hint = hintStage === undefined ? null : hintOf(position);
  const step = hint?.steps[hintStage! - 1];
  // A chain's line shows where to look, and would be lost among lit units.
  const litUnits =
    hint && !step?.claims.length
      ? (step?.units ?? unitsToLookAt(hint, size)).slice(0, hintStage ? undefined : 1)
      : [];
  const litCells = step?.cells ?? (hint && hintStage ? [hint.cell] : []);
  const supposedFalse = step?.claims.filter((_, i) => i % 2 === 0).flat();
  const digitsIn = (cell: number, candidates: Candidate[] = []) =>
    candidates.filter((candidate) => candidate.cell === cell).map(({ value }) => value);

  const renderCell = (cell: number) => {
    const digit = cells[cell]!;
    const isGiven = !!position.givens[cell];
    // A step shows its own candidates in place of the player's notes, which may be wrong.
    const gone = digitsIn(cell, step?.eliminations);
    const lit = digitsIn(cell, step && [...step.candidates, ...step.placements]);
    const noted =
      gone.length + lit.length ? [...new Set([...lit, ...gone])] : notedDigits(notes[cell]!);
    const label = [
      digit ? localize.number(digit) : localize.text(messages.empty),
      isGiven && localize.text(messages.given),
      noted.length &&
        `${localize.text(messages.notes)} ${noted.map((note) => localize.number(note)).join(', ')}`,
      localize.text(...cellName(cell, size)),
    ];
    // The space keeps the notes 2 and 5 from being read as 25.
    const renderNote = (note: number) =>
      html`<i
        class=${classes({ gone: gone.includes(note), lit: lit.includes(note), hollow: digitsIn(cell, supposedFalse).includes(note), same: note === cells[selected] })}
        .style=${`grid-area:${Math.ceil(note / boxWidth)}/${((note - 1) % boxWidth) + 1}`}
        >${`${localize.number(note)} `}</i
      >`;
    const isLive = !isOver && !hint;
    return html`<td
      role="gridcell"
      part="cell"
      class=${classes({
        given: isGiven,
        next: cell === selected,
        chosen: !isOver && cell === selected,
        peer: isLive && peers[selected]!.includes(cell),
        same: isLive && digit && digit === cells[selected],
        look: unitsOf[cell]!.some((unit) => litUnits.includes(unit)),
        lit: litCells.includes(cell),
        edge: (cell + 1) % boxWidth === 0,
      })}
      tabindex=${cell === selected ? 0 : -1}
      aria-label=${label.filter(Boolean).join(', ')}
      aria-selected=${cell === selected}
      aria-readonly=${isGiven || isOver}
      aria-invalid=${marked.includes(cell)}
      @focus=${() => view.select(cell)}
      @click=${() => view.select(cell)}
    >
      ${digit ? html`<span>${localize.number(digit)}</span>` : noted.length ? html`<div>${noted.map(renderNote)}</div>` : nothing}
    </td>`;
  };

  return html`<div
    class="board"
    part="board"
    .style=${`--size:${size};--across:${boxWidth};--down:${boxHeight}`}
  >
    <table role="grid" aria-label=${localize.text(messages.title)} ?inert=${view.isPaused}>
      ${range(size).map(
        (row) =>
          html`<tr class=${(row + 1) % boxHeight ? '' : 'edge'}>
            ${units[row]!.map(renderCell)}
          </tr>`,
      )}
    </table>
    ${step?.claims.length ? renderChain(localize, step, size) : nothing}
  </div>`;
}

/** Sends a ripple out from a cell through each row, column or box that it has just completed. */
export function ripple(root: ParentNode, cells: Grid, from: number, isOver: boolean): void {
  const size = sizeOf(cells);
  const { units, unitsOf } = shapeOf(size);
  const isComplete = (unit: number[]) =>
    new Set([0, ...unit.map((cell) => cells[cell])]).size > size;
  const finished = (isOver ? units : unitsOf[from]!.map((unit) => units[unit]!)).filter(isComplete);
  const shown = root.querySelectorAll('td');
  for (const cell of new Set([from, ...finished.flat()])) {
    const distance = Math.hypot(
      (cell % size) - (from % size),
      unitsOf[cell]![0]! - unitsOf[from]![0]!,
    );
    animate(shown[cell]!.firstElementChild, { scale: [1, 1.35, 1] }, 320, distance * 50);
  }
}
