import { html, nothing } from 'lit';
import {
  beginMatch,
  button,
  focusedIn,
  GameElement,
  ICON_PAUSE,
  ICON_PLAY,
  isPlain,
  kitOf,
  type Automatic,
  type GameView,
  type Kit,
  type Match,
  type Turn,
} from '../../kit/index.js';
import { DIFFICULTIES } from './rating.js';
import { sudokuBoard, type SudokuBoardTypes } from './game.js';
import { shapeOf, type Size } from './grid.js';
import { messages } from './messages.js';
import type { Move } from './moves.js';
import { pageOf, startPosition } from './position.js';
import type { SudokuBoardProperties } from './properties.js';
import { hintOf } from './reasoning.js';
import type { BoardContext, Mode } from './view/context.js';
import { Gestures } from './view/gestures.js';
import { ripple } from './view/grid.js';
import { cellAfterKey, digitOfKey, historyOfKey } from './view/keyboard.js';
import { Pen, type Option } from './view/pen.js';
import { renderPlay } from './view/play.js';
import { styles } from './view/styles.js';

type SudokuMatch = Match<SudokuBoardTypes>;

const PLAYING: Mode = { is: 'playing' };

/**
 * Sudoku and its variants, with honest difficulties, pencil notes and hints that teach.
 *
 * @tag sudoku-board
 * @fires hint-show - The player took a hint: `technique`, that of its first step, or `mistake` for a wrong entry.
 * @csspart cell - Each cell of the grid.
 * @csspart keypad - The digit buttons.
 * @csspart timer - The time played.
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

  readonly #pen = new Pen({
    position: () => this.#inHand.position,
    play: (move) => this.#move(move),
    isOn: (option) => this.#isOn(option),
    announce: (remark) => this.#kit.status.announce(remark),
    redraw: () => this.requestUpdate(),
  });
  readonly #gestures = new Gestures(this.#pen);

  /** What the pen writes on: the game, or a puzzle that is being typed in. */
  get #inHand(): SudokuMatch {
    const mode = this.#mode;
    return mode.is === 'typing' ? mode.draft : (this.#kit.current.match ?? this.#drawn!);
  }

  protected override dealt(match: SudokuMatch): void {
    this.#pen.reset(Math.max(0, pageOf(match.position).cells.indexOf(0)));
    this.#mode = PLAYING;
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
    return this.#blankMatch(this.#kit.current.settings.size);
  }

  protected override isTimed(): boolean {
    return this.#mode.is === 'playing' || this.#mode.is === 'hint';
  }

  protected override automatic(): Automatic | undefined {
    const { isCounting, elapsed } = this.#kit.timer;
    const isTicking = isCounting && !this.#isOn('hideTimer');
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
  }

  protected override useKey(event: KeyboardEvent): boolean {
    const { is } = this.#mode;
    if (is === 'paused' || event.altKey) return false;
    const { key, shiftKey } = event;
    const { settings, isOver } = this.#inHand;
    const { size } = settings;
    const pen = this.#pen;
    const isOnGrid = (event.target as Element).matches('td');
    const cell = isOnGrid && !event.metaKey ? cellAfterKey(event, pen.cell, size) : undefined;
    const history = historyOfKey(event);
    const digit = digitOfKey(event, size);
    if (cell !== undefined) pen.select(cell, shiftKey);
    else if (history) this.#move({ type: history });
    else if (!isPlain(event) || isOver) return false;
    else if (digit) pen.type(digit[0], !!digit[1], event.timeStamp);
    else if (key === 'Escape' && is === 'hint') this.#turnTo(PLAYING);
    else if (key === 'Escape' && pen.cells.length > 1) pen.select(pen.cell);
    else if (!isOnGrid) return false;
    else if (key === 'Enter' && pen.held !== undefined) pen.tap(shiftKey);
    else if (key.length > 1) return false;
    else if (key !== ' ') this.#kit.status.announce([messages.onlyDigits, { size }]);
    else if (is === 'typing') pen.enter(0);
    else pen.toggle('note');
    return true;
  }

  protected view(match: SudokuMatch): GameView {
    this.#drawn = match;
    const { localize, current, frame, sheet, status, background, offers } = this.#kit;
    const context: BoardContext = {
      element: this,
      match: this.#inHand,
      mode: this.#mode,
      pen: this.#pen,
      gestures: this.#gestures,
      localize,
      current,
      frame,
      sheet,
      status,
      background,
      offers,
      isOn: (option) => this.#isOn(option),
      move: (move) => this.#move(move),
      turnTo: (mode) => this.#turnTo(mode),
      blankMatch: (size) => this.#blankMatch(size),
    };
    return { ...renderPlay(context), tools: this.#renderTools(match) };
  }

  #renderTools({ settings, isOver }: SudokuMatch): unknown {
    const { localize } = this.#kit;
    const { is } = this.#mode;
    const picker = this.#kit.frame.picker(
      'difficulty',
      messages.difficulty,
      DIFFICULTIES.map((level) => [level, messages[level]]),
    );
    const isPaused = is === 'paused';
    return html`${settings.puzzle ? nothing : picker}
      <span role="timer" part="timer" dir="ltr" ?hidden=${this.#isOn('hideTimer')}
        >${localize.duration(this.#kit.timer.elapsed)}</span
      >
      ${button(
        localize.text(isPaused ? messages.resume : messages.pause),
        () => this.#turnTo(isPaused ? PLAYING : { is: 'paused' }),
        { path: isPaused ? ICON_PLAY : ICON_PAUSE, disabled: isOver || is === 'typing' },
      )}`;
  }

  #move(move: Move): boolean {
    const mode = this.#mode;
    if (mode.is !== 'typing') return this.play(move);
    // A puzzle is typed in row by row, so a digit or a blank goes on to the next cell.
    const isMade = move.type !== 'note' && move.type !== 'fill-notes' && mode.draft.play(move);
    if (move.type === 'set') this.#pen.select((move.cell + 1) % mode.draft.settings.size ** 2);
    this.#kit.status.announce();
    return move.type === 'set' || !!isMade;
  }

  #turnTo(mode: Mode): void {
    this.#mode = mode;
    this.#pen.hasMovedOn = true;
    this.#kit.status.announce();
    this.#kit.timer.refresh();
  }

  #isOn(option: Option): boolean {
    // Typing in a puzzle is always cell first, in plain digits.
    const isSuspended = this.#mode.is === 'typing' && option !== 'hideTimer';
    return this.#kit.current.preferences[option] === true && !isSuspended;
  }

  /** A classic grid with nothing in it, which no digits can finish. */
  #blankMatch(size: Size): SudokuMatch {
    const blank = Array<number>(size * size).fill(0);
    const position = startPosition({ givens: blank }, [...blank].fill(-1));
    return beginMatch(sudokuBoard, { ...this.#kit.current.settings, size }, 0, 0, position);
  }
}

export interface SudokuBoard extends SudokuBoardProperties {}
