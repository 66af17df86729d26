import {
  focusedIn,
  GameElement,
  kitOf,
  takeEarlyProperties,
  type Automatic,
  type GameView,
  type Kit,
  type Match,
  type Turn,
  type Work,
} from '../../kit/index.js';
import { sudokuBoard, type SudokuBoardTypes } from './game.js';
import { shapeOf } from './grid.js';
import { messages } from './messages.js';
import type { Move } from './moves.js';
import { mistakes, pageOf, type Position } from './position.js';
import type { SudokuBoardProperties } from './properties.js';
import { hintOf, reasoningFrom } from './reasoning.js';
import { renderToolbar } from './view/actions.js';
import { lazyHint, lazyVariantView, type BoardContext, type Mode } from './view/context.js';
import { Draft, keptDigits, looseGrid, wasTypingOver } from './view/draft.js';
import { Gestures } from './view/gestures.js';
import { ripple } from './view/grid.js';
import { useKey } from './view/keyboard.js';
import { CONTROL_OF_OPTION, isOffered, type Option } from './view/offers.js';
import { Pen } from './view/pen.js';
import { renderPlay } from './view/play.js';
import { styles } from './view/styles.js';
import { Wait } from './view/wait.js';

type SudokuMatch = Match<SudokuBoardTypes>;

const PLAYING: Mode = { is: 'playing' };

/**
 * Sudoku and its variants, with honest difficulties, pencil notes and hints that teach.
 *
 * @tag sudoku-board
 * @fires hint-show - The player took a hint: `technique`, that of its first step, or `mistake` for a wrong entry.
 * @csspart cell - Each cell of the grid.
 * @csspart given - A cell whose digit the puzzle began with.
 * @csspart entered - A cell with a digit of the player's.
 * @csspart selected - A chosen cell.
 * @csspart peer - A cell that may not repeat the chosen cell's digit.
 * @csspart same-digit - A cell with the same digit as the chosen one.
 * @csspart conflict - A cell that `check` marks.
 * @csspart keypad - The digit buttons.
 * @csspart digit - Each of those.
 * @csspart timer - The time played.
 * @csspart pause - Pause, in the toolbar.
 * @csspart resume - Resume, on the card of a pause.
 * @csspart undo - Undo.
 * @csspart redo - Redo.
 * @csspart erase - Erase.
 * @csspart notes - Switches notes on and off.
 * @csspart fill-notes - Fill notes.
 * @csspart color - Switches colouring on and off.
 * @csspart zoom - Zoom.
 * @csspart hint - Hint.
 * @csspart hint-next - Leads on through a hint.
 * @csspart hint-back - Goes back a step in a hint.
 * @csspart hint-apply - Apply to notes.
 * @csspart hint-close - Closes a hint.
 * @csspart rewind - Rewind.
 * @csspart reset - Reset.
 * @csspart solve - Solve.
 * @csspart options - Opens the options.
 * @csspart copy-puzzle - Copies the puzzle.
 * @csspart copy-work - Copies it with the player's work.
 * @csspart type-in - Type in a puzzle.
 * @csspart paste - Paste a puzzle.
 * @csspart start - Plays a puzzle that was typed in or pasted.
 * @csspart stop-typing - Gives up typing one in.
 */
export class SudokuBoard extends GameElement<SudokuBoardTypes> {
  /** @internal */
  static override game = sudokuBoard;
  /** @internal */
  static override messages = messages;
  /** @internal */
  static override styles = [GameElement.styles, styles];

  readonly #kit: Kit<SudokuBoardTypes> = kitOf(this);
  #mode = PLAYING;
  /** The match that was last drawn, which stands in while the next is dealt. */
  #drawn: SudokuMatch | undefined;
  /** What the page selected while there was no puzzle to select it in. */
  #toSelect: number[] | undefined;

  readonly #pen = new Pen({
    position: () => this.#inHand.position,
    play: (move) => this.#move(move),
    isOn: (option) => this.#isOn(option),
    offers: (control) => this.#offers(control),
    announce: (remark) => this.#kit.status.announce(remark),
    redraw: () => this.requestUpdate(),
  });
  readonly #gestures = new Gestures(this.#pen);
  readonly #wait = new Wait(() => this.requestUpdate());

  /** The chosen cells, numbered row by row from 0. Setting it leaves out what is not on the board. */
  get selected(): number[] {
    if (this.isConnected) this.#kit.current.catchUp();
    return [...(this.#toSelect ?? this.#pen.cells)];
  }

  set selected(cells: readonly number[] | null | undefined) {
    this.#toSelect = [...(cells ?? [])];
    if (this.isConnected) this.#kit.current.catchUp();
    if (this.#kit.current.match) this.#takeSelection();
  }

  /** What the pen writes on: the game, or a puzzle that is being typed in. */
  get #inHand(): SudokuMatch {
    const mode = this.#mode;
    return mode.is === 'typing' ? mode.draft.match : (this.#kit.current.match ?? this.#drawn!);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    takeEarlyProperties(this, ['selected']);
  }

  protected override dealt(match: SudokuMatch): void {
    const { current } = this.#kit;
    const digits = wasTypingOver(match, current) && this.#offers('type-in') && keptDigits(current);
    this.#pen.reset(Math.max(0, pageOf(match.position).cells.indexOf(0)));
    this.#mode = digits ? { is: 'typing', draft: new Draft(digits, current, this.#pen) } : PLAYING;
    this.#takeSelection();
  }

  protected override moved({ move, before, after }: Turn<SudokuBoardTypes>): void {
    this.#pen.hasMovedOn = false;
    if (move.type === 'hint') {
      this.#mode = { is: 'hint', stage: 0 };
      this.#kit.current.emit('hint-show', {
        technique: hintOf(after)!.steps[0]?.technique ?? 'mistake',
      });
      return;
    }
    // Notes and colours may change under a hint. A digit puts it away until it is asked for again.
    const keepsHint = this.#mode.is === 'hint' && after.hint;
    if (!keepsHint || pageOf(before).cells.join() !== pageOf(after).cells.join())
      this.#mode = PLAYING;
  }

  protected override standIn(): SudokuMatch {
    const { settings } = this.#kit.current;
    return looseGrid(Array<number>(settings.size ** 2).fill(0), settings);
  }

  protected override isTimed(): boolean {
    return this.#mode.is === 'playing' || this.#mode.is === 'hint';
  }

  protected override automatic(): Automatic | undefined {
    const { isCounting, elapsed } = this.#kit.timer;
    const isTicking = isCounting && this.#offers('timer') && !this.#isOn('hideTimer');
    return isTicking ? [1000 - (elapsed % 1000), () => this.#kit.timer.refresh()] : undefined;
  }

  protected override animateMove({ move, after }: Turn<SudokuBoardTypes>): void {
    if (move.type === 'set')
      ripple(this.renderRoot, shapeOf(after.puzzle), pageOf(after).cells, move.cell);
  }

  protected override updated(): void {
    // The keyboard follows the selection, but only if it was on the grid already.
    if (focusedIn(this.shadowRoot!)?.matches('td:not(.next)'))
      this.renderRoot.querySelector<HTMLElement>('td.next')!.focus();
    lazyVariantView.module?.followHint(this.renderRoot, this.#mode);
  }

  protected override useKey(event: KeyboardEvent): boolean {
    return useKey(this.#context, event);
  }

  protected view(match: SudokuMatch): GameView {
    this.#drawn = match;
    this.#wait.follow(!this.#kit.current.match);
    const context = this.#context;
    return {
      ...renderPlay(context),
      tools: renderToolbar(context, match, this.#kit.timer.elapsed),
    };
  }

  get #context(): BoardContext {
    const { localize, current, frame, sheet, status, background } = this.#kit;
    return {
      element: this,
      match: this.#inHand,
      mode: this.#mode,
      isWaiting: this.#wait.isLong,
      pen: this.#pen,
      gestures: this.#gestures,
      localize,
      current,
      frame,
      sheet,
      status,
      background,
      offers: (control) => this.#offers(control),
      isOn: (option) => this.#isOn(option),
      move: (move) => this.#move(move),
      turnTo: (mode) => this.#turnTo(mode),
      // A hint costs marks, so it is not taken until it can be shown.
      askForHint: () => background.when(lazyHint, () => this.#seekHint()),
    };
  }

  #move(move: Move): boolean {
    const mode = this.#mode;
    if (mode.is !== 'typing') return this.play(move);
    this.#kit.status.announce();
    return mode.draft.play(move);
  }

  /** A variant's hint may take longer than a frame, so it is worked out in slices first. */
  #seekHint(): void {
    const { position } = this.#inHand;
    const isQuick =
      shapeOf(position.puzzle).isBasic ||
      position.hint ||
      mistakes(pageOf(position), position.solution).length;
    if (isQuick) this.#takeHint();
    else this.#kit.background.run(this.#takingHint(position));
  }

  *#takingHint(position: Position): Work<void> {
    yield* reasoningFrom(pageOf(position).cells, position);
    if (this.#kit.current.match?.position === position) this.#takeHint();
  }

  #takeHint(): void {
    // The player may have paused while it was on the way.
    if (this.#mode.is !== 'playing' || this.play({ type: 'hint' })) return;
    if (this.#kit.current.match?.position.hint) this.#turnTo({ is: 'hint', stage: 0 });
  }

  #takeSelection(): void {
    const wanted = this.#toSelect;
    if (!wanted) return;
    const area = this.#inHand.settings.size ** 2;
    this.#toSelect = undefined;
    this.#pen.choose(
      [...new Set(wanted)].filter((cell) => Number.isInteger(cell) && cell >= 0 && cell < area),
    );
    void this.updateComplete.then(() => lazyVariantView.module?.showChosen(this.renderRoot));
  }

  #turnTo(mode: Mode): void {
    this.#mode = mode;
    this.#pen.hasMovedOn = true;
    this.#kit.status.announce();
    this.#kit.timer.refresh();
  }

  #offers(control: string): boolean {
    const isOwnPuzzleBarred = control === 'type-in' && this.#kit.current.isFixed('puzzle');
    return !isOwnPuzzleBarred && isOffered(control, this.#kit.offers);
  }

  #isOn(option: Option): boolean {
    // Typing in a puzzle is always cell first, in plain digits.
    if (this.#mode.is === 'typing' && option !== 'hideTimer') return false;
    return (
      this.#kit.current.preferences[option] === true && this.#offers(CONTROL_OF_OPTION[option])
    );
  }
}

export interface SudokuBoard extends SudokuBoardProperties {}
