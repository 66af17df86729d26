import type { Phrase } from '../../../kit/index.js';
import { noteBit } from '../bits.js';
import { fillNotes, type CellEdit, type Edit, type Page } from '../edits.js';
import { shapeOf } from '../grid.js';
import { messages } from '../messages.js';
import type { Move } from '../moves.js';
import { pageOf, type Position } from '../position.js';
import type { Option } from './offers.js';

/** In a large grid, a 1 and another digit typed this soon after it are one number. */
const SECOND_DIGIT_MS = 1000;

/** What a digit does. */
export type Ink = 'set' | 'note' | 'color';

export interface PenHost {
  position(): Position;
  play(move: Move): boolean;
  isOn(option: Option): boolean;
  offers(control: string): boolean;
  announce(remark?: Phrase): void;
  redraw(): void;
}

/** Where the player is writing and with what. It turns each digit into moves. */
export class Pen {
  /** The chosen cells. The list is replaced, never changed. */
  cells = [0];
  /** The cell that has the keyboard: the last to be chosen, even if none is now. */
  cell = 0;
  ink: Ink = 'set';
  /** With the digit-first option, what a tap on a cell enters. */
  held: number | undefined;
  /** Whether the player has turned to something else since the last move. */
  hasMovedOn = false;
  readonly #host: PenHost;
  #typedOne: { at: number; wasMove: boolean } | undefined;

  constructor(host: PenHost) {
    this.#host = host;
  }

  /** The page as the player sees it. Automatic notes show before a move has written them. */
  get page(): Page {
    const position = this.#host.position();
    return this.#owesNotes ? fillNotes(pageOf(position), position.puzzle) : pageOf(position);
  }

  get #owesNotes(): boolean {
    return this.#host.isOn('autoNotes') && !pageOf(this.#host.position()).notes.some(Boolean);
  }

  reset(cell: number): void {
    this.ink = 'set';
    this.hasMovedOn = false;
    this.held = this.#typedOne = undefined;
    this.cells = [cell];
    this.cell = cell;
  }

  select(cell: number, isAdded = false): void {
    this.choose([...this.cells.filter((other) => isAdded && other !== cell), cell]);
  }

  /** Adds a cell to those chosen, or drops it if it is one of several. */
  addOrDrop(cell: number): void {
    const others = this.cells.filter((other) => other !== cell);
    this.choose(others.length && others.length < this.cells.length ? others : [...others, cell]);
  }

  choose(cells: number[]): void {
    this.cells = cells;
    this.cell = cells.at(-1) ?? this.cell;
    this.#typedOne = undefined;
    this.hasMovedOn = true;
    this.#host.redraw();
  }

  toggle(ink: 'note' | 'color'): void {
    const isOn = this.ink !== ink;
    this.ink = isOn ? ink : 'set';
    this.held = undefined;
    const [on, off] =
      ink === 'note' ? [messages.notesOn, messages.notesOff] : [messages.colorsOn, messages.intro];
    this.#host.announce([isOn ? on : off]);
  }

  /** A press on the keypad. */
  press(value: number, isNote = false): void {
    if (isNote || this.cells.length > 1 || !this.#host.isOn('digitFirst'))
      return void this.enter(value, isNote);
    this.held = this.held === value ? undefined : value;
    this.#host.announce([this.held === undefined ? messages.digitFirstIntro : messages.nowCells]);
  }

  /** Enters the digit that is held, if any. A second tap on the same cell takes it out again. */
  tap(isNote = false): void {
    const { held, cells } = this;
    if (held === undefined) return;
    const isThere = this.ink === 'set' && cells.length < 2 && this.page.cells[this.cell] === held;
    this.enter(isThere && !isNote ? 0 : held, isNote);
  }

  /** A digit from the keyboard, typed at this time. */
  type(digit: number, isNote: boolean, at: number): void {
    const one = this.#typedOne;
    const { size } = shapeOf(this.#host.position().puzzle);
    const isSecond = one && size > 9 && at - one.at < SECOND_DIGIT_MS && 10 + digit <= size;
    if (isSecond && one.wasMove) this.#host.play({ type: 'undo' });
    const wasMove = this.enter(isSecond ? 10 + digit : digit, isNote);
    this.#typedOne = digit === 1 && !isSecond ? { at, wasMove } : undefined;
  }

  /** Puts a digit in the chosen cells, or with 0 erases them. Returns whether anything changed. */
  enter(value: number, isNote = false): boolean {
    const { puzzle } = this.#host.position();
    const { size } = shapeOf(puzzle);
    const edits = this.#editsFor(value, isNote);
    this.#typedOne = undefined;
    if (value <= size && this.write(edits)) return true;
    if (value > size) this.#host.announce([messages.onlyDigits, { size }]);
    else if (!this.cells.length) this.#host.announce([messages.intro]);
    else if (this.ink === 'color') this.#host.announce([messages.colorsOn]);
    else if (puzzle.givens[this.cell]) this.#host.announce([messages.isGiven]);
    else if (!edits.length) this.#host.announce([messages.isFilled]);
    return false;
  }

  /** Makes these edits as one step of Undo. Returns whether any was allowed. */
  write(edits: Edit[]): boolean {
    if (edits.length && this.#owesNotes) this.#host.play({ type: 'fill-notes' });
    const count = edits.filter((edit) => this.#host.play(edit)).length;
    if (count > 1) this.#host.play({ type: 'group', count });
    return count > 0;
  }

  /** Cells that differ are made alike first: only if all have a note or colour does it go. */
  #editsFor(value: number, isNote: boolean): CellEdit[] {
    const { cells: chosen, ink, page } = this;
    const inEach = (cells: number[], type: Ink, value: number) =>
      cells.map((cell) => ({ type, cell, value }));
    if (ink === 'color' && !isNote)
      return inEach(chosen, ink, chosen.every((cell) => page.colors[cell] === value) ? 0 : value);
    if (!value || (ink === 'set' && !isNote && chosen.length < 2))
      return inEach(chosen, 'set', value);
    if (!this.#host.offers('notes')) return inEach(chosen.slice(-1), 'set', value);
    const blanks = chosen.filter((cell) => !page.cells[cell]);
    const lacking = blanks.filter((cell) => !(page.notes[cell]! & noteBit(value)));
    return inEach(lacking.length ? lacking : blanks, 'note', value);
  }
}
