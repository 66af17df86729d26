import { html, nothing, type CSSResult } from 'lit';
import { beginMatch } from '../../core/deal.js';
import type { Turn } from '../../core/game.js';
import type { Match } from '../../core/match.js';
import type { Part } from '../../core/part.js';
import type { Automatic } from '../../ui/controllers/timer.js';
import { focusedIn } from '../../ui/focus.js';
import type { GameView } from '../../ui/frame/frame.js';
import { GameElement } from '../../ui/game-element.js';
import { isPlain } from '../../ui/keys.js';
import { addStyles } from '../../ui/part-styles.js';
import { button, ICON_PAUSE, ICON_PLAY } from '../../ui/templates.js';
import { DIFFICULTIES } from './difficulty.js';
import { sudokuBoard, type SudokuBoardTypes } from './game.js';
import { shapeOf, type Size } from './grid.js';
import { messages } from './messages.js';
import type { Move } from './moves.js';
import { pageOf, startPosition } from './position.js';
import type { SudokuBoardProperties } from './properties.js';
import { hintOf } from './reasoning.js';
import type { Activity, Desk } from './view/desk.js';
import { Gestures } from './view/gestures.js';
import { ripple } from './view/grid.js';
import { cellAfterKey, digitOfKey, historyOfKey } from './view/keyboard.js';
import { Pen, type Option } from './view/pen.js';
import { renderPlay } from './view/play.js';
import { styles } from './view/styles.js';

type SudokuMatch = Match<SudokuBoardTypes>;

const PLAYING: Activity = { is: 'playing' };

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

  #activity = PLAYING;
  /** The match that was last drawn, which stands in while the next is dealt. */
  #drawn: SudokuMatch | undefined;

  readonly #pen = new Pen({
    position: () => this.#inHand.position,
    play: (move) => this.#move(move),
    isOn: (option) => this.#isOn(option),
    announce: (remark) => this.status.announce(remark),
    redraw: () => this.requestUpdate(),
  });
  readonly #gestures = new Gestures(this.#pen);

  /** What the pen writes on: the game, or a puzzle that is being typed in. */
  get #inHand(): SudokuMatch {
    const activity = this.#activity;
    return activity.is === 'typing' ? activity.draft : (this.current.match ?? this.#drawn!);
  }

  protected override dealt(match: SudokuMatch): void {
    this.#pen.reset(Math.max(0, pageOf(match.position).cells.indexOf(0)));
    this.#activity = PLAYING;
  }

  protected override moved({ move, before, after }: Turn<SudokuBoardTypes>): void {
    this.#pen.hasMovedOn = false;
    if (move.type === 'hint') {
      this.#activity = { is: 'hint', stage: 0 };
      this.current.emit('hint-show', {
        technique: hintOf(after)!.steps[0]?.technique ?? 'mistake',
      });
      return;
    }
    // Notes and colours may change under a hint. A digit puts it away until it is asked for again.
    const keepsHint = this.#activity.is === 'hint' && after.hint;
    if (!keepsHint || pageOf(before).cells.join() !== pageOf(after).cells.join())
      this.#activity = PLAYING;
  }

  protected override standIn(): SudokuMatch {
    return this.#blankMatch(this.current.settings.size);
  }

  protected override isTimed(): boolean {
    return this.#activity.is === 'playing' || this.#activity.is === 'hint';
  }

  protected override automatic(): Automatic | undefined {
    const { isCounting, elapsed } = this.timer;
    const isTicking = isCounting && !this.#isOn('hideTimer');
    return isTicking ? [1000 - (elapsed % 1000), () => this.timer.refresh()] : undefined;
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
    const { is } = this.#activity;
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
    else if (key !== ' ') this.status.announce([messages.onlyDigits, { size }]);
    else if (is === 'typing') pen.enter(0);
    else pen.toggle('note');
    return true;
  }

  protected view(match: SudokuMatch): GameView {
    this.#drawn = match;
    const desk: Desk = {
      element: this,
      match: this.#inHand,
      activity: this.#activity,
      pen: this.#pen,
      gestures: this.#gestures,
      localize: this.localize,
      current: this.current,
      frame: this.frame,
      sheet: this.sheet,
      status: this.status,
      isOn: (option) => this.#isOn(option),
      use: (part) => this.#use(part),
      move: (move) => this.#move(move),
      turnTo: (activity) => this.#turnTo(activity),
      blankMatch: (size) => this.#blankMatch(size),
    };
    return { ...renderPlay(desk), tools: this.#renderTools(match) };
  }

  #renderTools({ settings, isOver }: SudokuMatch): unknown {
    const { localize } = this;
    const { is } = this.#activity;
    const picker = this.frame.picker(
      'difficulty',
      messages.difficulty,
      DIFFICULTIES.map((level) => [level, messages[level]]),
    );
    const isPaused = is === 'paused';
    return html`${settings.puzzle ? nothing : picker}
      <span role="timer" part="timer" dir="ltr" ?hidden=${this.#isOn('hideTimer')}
        >${localize.duration(this.timer.elapsed)}</span
      >
      ${button(
        localize.text(isPaused ? messages.resume : messages.pause),
        () => this.#turnTo(isPaused ? PLAYING : { is: 'paused' }),
        { path: isPaused ? ICON_PLAY : ICON_PAUSE, disabled: isOver || is === 'typing' },
      )}`;
  }

  #move(move: Move): boolean {
    const activity = this.#activity;
    if (activity.is !== 'typing') return this.play(move);
    // A puzzle is typed in row by row, so a digit or a blank goes on to the next cell.
    const isMade = move.type !== 'note' && move.type !== 'fill-notes' && activity.draft.play(move);
    if (move.type === 'set') this.#pen.select((move.cell + 1) % activity.draft.settings.size ** 2);
    this.status.announce();
    return move.type === 'set' || !!isMade;
  }

  #turnTo(activity: Activity): void {
    this.#activity = activity;
    this.#pen.hasMovedOn = true;
    this.status.announce();
    this.timer.refresh();
  }

  #isOn(option: Option): boolean {
    // Typing in a puzzle is always cell first, in plain digits.
    const isSuspended = this.#activity.is === 'typing' && option !== 'hideTimer';
    return this.current.preferences[option] === true && !isSuspended;
  }

  #use<Module extends { styles: CSSResult }>(part: Part<Module>): Module | undefined {
    const module = this.background.use(part);
    if (module) addStyles(this, module.styles);
    return module;
  }

  /** A classic grid with nothing in it, which no digits can finish. */
  #blankMatch(size: Size): SudokuMatch {
    const blank = Array<number>(size * size).fill(0);
    const position = startPosition({ givens: blank }, [...blank].fill(-1));
    return beginMatch(sudokuBoard, { ...this.current.settings, size }, 0, 0, position);
  }
}

export interface SudokuBoard extends SudokuBoardProperties {}
