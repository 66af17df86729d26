import { html, nothing } from 'lit';
import { beginMatch } from '../../core/deal.js';
import type { Turn } from '../../core/game.js';
import { range } from '../../core/lists.js';
import type { Match } from '../../core/match.js';
import type { Text } from '../../core/text.js';
import { focusedIn } from '../../ui/focus.js';
import type { GameView } from '../../ui/frame/frame.js';
import { GameElement } from '../../ui/game-element.js';
import type { Automatic } from '../../ui/controllers/timer.js';
import { isPlain } from '../../ui/keys.js';
import { button, card, ICON_PAUSE, ICON_PLAY } from '../../ui/templates.js';
import { DIFFICULTIES } from './difficulty.js';
import { sudokuBoard, type SudokuBoardTypes } from './game.js';
import { pageOf, startPosition } from './position.js';
import { hintOf } from './reasoning.js';
import { renderGrid, ripple } from './view/grid.js';
import { cellAfterKey, digitOfKey, historyOfKey } from './view/keyboard.js';
import { renderKeypad, type Tool } from './view/keypad.js';
import { messages } from './messages.js';
import type { SudokuBoardProperties } from './properties.js';
import {
  clockTime,
  describeHint,
  describeLights,
  describeMove,
  lastStage,
} from './view/narration.js';
import { styles } from './view/styles.js';

type SudokuMatch = Match<SudokuBoardTypes>;

/**
 * Sudoku with honest difficulties, pencil notes and hints that teach.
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

  #selected = 0;
  #isNoting = false;
  #isPaused = false;
  /** How much of the hint is showing. Any other move puts it away until it is asked for again. */
  #hintStage: number | undefined;

  protected override dealt(match: SudokuMatch): void {
    this.#selected = Math.max(0, pageOf(match.position).cells.indexOf(0));
    this.#isNoting = this.#isPaused = false;
    this.#hintStage = undefined;
  }

  protected override moved(turn: Turn<SudokuBoardTypes>): void {
    const isHint = turn.move.type === 'hint';
    this.#isPaused = false;
    this.#hintStage = isHint ? 0 : undefined;
    if (isHint)
      this.current.emit('hint-show', {
        technique: hintOf(turn.after)!.steps[0]?.technique ?? 'mistake',
      });
  }

  protected override standIn(): SudokuMatch {
    const { settings } = this.current;
    const blank = range(settings.size ** 2).fill(0);
    // Any solution will do that is not the blank grid itself.
    return beginMatch(
      sudokuBoard,
      settings,
      0,
      0,
      startPosition(
        blank,
        blank.map(() => 1),
      ),
    );
  }

  protected override isTimed(): boolean {
    return !this.#isPaused;
  }

  protected override automatic(): Automatic | undefined {
    const { isCounting, elapsed } = this.timer;
    return isCounting ? [1000 - (elapsed % 1000), () => this.timer.refresh()] : undefined;
  }

  protected override animateMove(
    { move, after }: Turn<SudokuBoardTypes>,
    match: SudokuMatch,
  ): void {
    if (move.type === 'set') ripple(this.renderRoot, pageOf(after).cells, move.cell, match.isOver);
  }

  protected override updated(): void {
    // The keyboard follows the selection, but only if it was on the grid already.
    if (focusedIn(this.shadowRoot!)?.matches('td'))
      this.renderRoot.querySelector<HTMLElement>('td.next')!.focus();
  }

  protected override useKey(event: KeyboardEvent, match: SudokuMatch): boolean {
    if (this.#isPaused || event.altKey) return false;
    const isOnGrid = (event.target as Element).matches('td');
    const cell =
      isOnGrid && !event.metaKey
        ? cellAfterKey(event, this.#selected, match.settings.size)
        : undefined;
    const history = historyOfKey(event);
    const digit = digitOfKey(event);
    if (cell !== undefined) this.#select(cell);
    else if (history) this.play({ type: history });
    else if (!isPlain(event) || match.isOver) return false;
    else if (digit !== undefined) this.#enter(digit, match);
    else if (!isOnGrid || event.key.length > 1) return false;
    else if (event.key === ' ') this.#toggleNotes();
    else this.status.announce([messages.onlyDigits, { size: match.settings.size }]);
    return true;
  }

  protected view(match: SudokuMatch): GameView {
    return {
      board: this.#renderBoard(match),
      controls: this.#renderControls(match),
      status: this.#describe(match),
      unseenStatus: this.#describeUnseen(match),
      tools: this.#renderTools(match),
    };
  }

  #describe(match: SudokuMatch) {
    const { localize } = this;
    const { position, settings } = match;
    const { lastTurn } = this.current;
    if (match.isOver) return [this.#verdict(match), this.#summary(match)];
    if (this.#isPaused) return [localize.text(messages.paused)];
    if (this.#hintStage !== undefined)
      return [describeHint(localize, position, this.#hintStage, settings.size)];
    return lastTurn ? describeMove(localize, lastTurn, settings) : [localize.text(messages.intro)];
  }

  #describeUnseen({ position, settings }: SudokuMatch): string {
    const step = this.#hintStage ? hintOf(position)!.steps[this.#hintStage - 1] : undefined;
    return step?.eliminations.length ? describeLights(this.localize, step, settings.size) : '';
  }

  #renderTools(match: SudokuMatch): unknown {
    const { localize } = this;
    const levels = DIFFICULTIES.map((level) => [level, messages[level]] as [typeof level, Text]);
    const isPaused = this.#isPaused;
    return html`${match.settings.puzzle ? nothing : this.frame.picker('difficulty', messages.difficulty, levels)}
      <span role="timer" part="timer" dir="ltr">${clockTime(localize, this.timer.elapsed)}</span>
      ${button(
        localize.text(isPaused ? messages.resume : messages.pause),
        () => this.#setPaused(!isPaused),
        {
          path: isPaused ? ICON_PLAY : ICON_PAUSE,
          disabled: match.isOver,
        },
      )}`;
  }

  #renderBoard({ position, settings, isOver }: SudokuMatch): unknown {
    const { localize } = this;
    const resume = button(localize.text(messages.resume), () => this.#setPaused(false), {
      classes: 'primary next',
    });
    const grid = renderGrid(localize, position, settings, {
      selected: this.#selected,
      hintStage: this.#hintStage,
      isOver,
      isPaused: this.#isPaused,
      select: (cell) => this.#select(cell),
    });
    return html`${grid}${this.#isPaused ? card(localize.text(messages.paused), resume) : nothing}`;
  }

  #renderControls(match: SudokuMatch): unknown {
    const { localize } = this;
    const { position, settings, isOver } = match;
    const hintsLeft = (settings.hints ?? Infinity) - position.penalties[0];
    const reset = button(localize.text(messages.reset), () =>
      this.sheet.confirm(messages.reset, () => this.restart()),
    );
    const solve = () =>
      this.sheet.confirm(messages.solve, () => this.play({ type: 'solve' }), messages.solveCosts);
    const rewind = () =>
      this.play({ type: 'rewind' }) || this.status.announce([messages.noMistake]);
    const use = (tool: Tool) => {
      if (tool === 'notes') this.#toggleNotes();
      else if (tool === 'erase') this.#enter(0, match);
      else this.play({ type: tool });
    };
    return html`<div class="desk">
      <div
        class="controls"
        ?inert=${isOver || this.#isPaused}
        @mousedown=${this.#keepKeyboardOnGrid}
      >
        ${renderKeypad(localize, position, this.#isNoting, (digit) => this.#enter(digit, match), use)}
        <div class="row actions">
          ${button(this.#hintLabel(match, hintsLeft), () => this.#advanceHint(match), { classes: 'primary', disabled: hintsLeft < 1 && !position.hint })}
          <button
            part="button"
            title=${localize.text(messages.rewindFully)}
            ?disabled=${hintsLeft < 1}
            @click=${rewind}
          >
            ${localize.text(messages.rewind)}
          </button>
          ${reset}${settings.hints === null ? button(localize.text(messages.solve), solve) : nothing}
        </div>
      </div>
      ${isOver ? this.frame.endCard(match, this.#verdict(match), html`<p>${this.#summary(match)}</p>`, reset) : nothing}
    </div>`;
  }

  /** After a click on the keypad, the arrows should still move about the grid. */
  readonly #keepKeyboardOnGrid = (event: MouseEvent) => {
    event.preventDefault();
    this.focus({ preventScroll: true });
  };

  #verdict({ position, result }: SudokuMatch): string {
    // Solve leaves no history, whereas a puzzle finished by hand after a Reset has one.
    const wasRevealed = !result!.success && !position.edits.length;
    return this.localize.text(wasRevealed ? messages.revealed : messages.solved);
  }

  #summary({ position, saved, result }: SudokuMatch): string {
    if (!result!.success && position.edits.length) return this.localize.text(messages.wasRevealed);
    return this.localize.text(messages.summary, {
      time: clockTime(this.localize, saved.timePlayed),
      count: position.penalties[0],
    });
  }

  #hintLabel({ position }: SudokuMatch, count: number): string {
    const stage = this.#hintStage;
    if (stage === undefined)
      return this.localize.text(count < Infinity ? messages.hintsLeft : messages.hint, {
        count: Math.max(0, count),
      });
    return this.localize.text(
      stage === lastStage(hintOf(position)!)
        ? messages.doIt
        : stage
          ? messages.then
          : messages.explain,
    );
  }

  #advanceHint(match: SudokuMatch): void {
    const hint = hintOf(match.position);
    const stage = this.#hintStage;
    if (hint && stage === lastStage(hint)) {
      this.#selected = hint.cell;
      this.play({ type: 'set', cell: hint.cell, value: hint.value });
    } else if (stage !== undefined || (!this.play({ type: 'hint' }) && hint)) {
      this.#hintStage = (stage ?? -1) + 1;
      this.status.announce();
    }
  }

  #enter(value: number, { position, settings: { size } }: SudokuMatch): void {
    const cell = this.#selected;
    const type = this.#isNoting && value ? 'note' : 'set';
    if (value > size) this.status.announce([messages.onlyDigits, { size }]);
    else if (position.givens[cell]) this.status.announce([messages.isGiven]);
    else if (!this.play({ type, cell, value }) && type === 'note')
      this.status.announce([messages.isFilled]);
  }

  #select(cell: number): void {
    this.#selected = cell;
    this.requestUpdate();
  }

  #toggleNotes(): void {
    this.#isNoting = !this.#isNoting;
    this.status.announce([this.#isNoting ? messages.notesOn : messages.notesOff]);
  }

  #setPaused(isPaused: boolean): void {
    this.#isPaused = isPaused;
    this.status.announce();
    this.timer.refresh();
  }
}

export interface SudokuBoard extends SudokuBoardProperties {}
