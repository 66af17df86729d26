import type { Phrase } from '../../../../kit/index.js';
import { messages } from '../../messages.js';
import { END, faultOfDraft, type Program } from '../../program/tiles.js';
import type { Drafts } from './drafts.js';
import type { Drag } from './dragging.js';
import { laid, moved, nudged, removed, retimed, thrownAway, type Draft } from './editing.js';

/** The button that each letter stands for, and goes `without`. */
const PARTS: Partial<Record<string, string>> = { F: 'forward', L: 'left', R: 'right' };

/** What an editor tells of each thing that the player tries. */
export interface EditorHost {
  changed(): void;
  refused(reason: Phrase): void;
  redraw(): void;
}

/** The player's hands on the program of the level in hand. */
export class Editor implements Draft {
  readonly #drafts: Drafts;
  readonly #host: EditorHost;
  #caret = Infinity;
  /** What Clear took away, so that the same button can bring it back. */
  cleared: Program = '';

  constructor(drafts: Drafts, host: EditorHost) {
    this.#drafts = drafts;
    this.#host = host;
  }

  get program(): Program {
    return this.#drafts.program;
  }

  get caret(): number {
    return Math.min(this.#caret, this.program.length);
  }

  set caret(caret: number) {
    this.#caret = Math.max(0, caret);
    this.#host.redraw();
  }

  lay(piece: string): void {
    this.#change(laid(this, piece));
  }

  remove(): void {
    this.#change(removed(this));
  }

  retime(change: number): void {
    const draft = retimed(this, change);
    if (draft) this.#change(draft);
    else this.#host.refused([messages.repeatRange]);
  }

  clear(): void {
    this.cleared = this.program;
    this.#change({ program: '', caret: 0 });
  }

  restore(program: Program): void {
    this.#change({ program, caret: program.length });
  }

  drop({ piece, from, to }: Drag): void {
    if (from !== undefined)
      this.#change(to === undefined ? thrownAway(this, from) : moved(this, from, to));
    else if (to !== undefined) this.#change(laid(this, piece, to));
  }

  /** A program is typed as it is written: `3(F R)`. Returns whether this key was of use. */
  type({ key, code }: KeyboardEvent, offers: (control: string) => boolean): boolean {
    // On a keyboard with no Latin letters, a key goes by its place.
    const letter = /^[ -~]$/.test(key) ? key.toUpperCase() : code.replace(/^(Key|Digit)/, '');
    const part = PARTS[letter];
    if (part && offers(part) && offers('lay')) this.lay(letter);
    else if (!offers('repeat')) return false;
    else if (/^[2-9]$/.test(letter) && offers('lay')) this.lay(letter);
    else if (key === END) this.caret = this.program.indexOf(END, this.caret) + 1 || this.caret;
    else if ((key === '+' || key === '=') && offers('more')) this.retime(1);
    else if (key === '-' && offers('fewer')) this.retime(-1);
    else return false;
    return true;
  }

  /** The keys that move the caret, or with Shift the tile. Returns whether this is one of them. */
  navigate({ key, shiftKey }: KeyboardEvent): boolean {
    const way = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key];
    if (way && shiftKey) this.#change(nudged(this, way));
    else if (way) this.caret += way;
    else if (key === 'Home') this.caret = 0;
    else if (key === 'End') this.caret = Infinity;
    else return false;
    return true;
  }

  #change({ program, caret }: Draft): void {
    const fault = faultOfDraft(program);
    if (fault) return this.#host.refused(fault);
    const isChanged = program !== this.program;
    this.#drafts.program = program;
    this.caret = caret;
    if (isChanged) this.#host.changed();
  }
}
