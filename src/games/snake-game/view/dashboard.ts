import { html, nothing, type TemplateResult } from 'lit';
import {
  button,
  ICON_PAUSE,
  ICON_PLAY,
  isPlain,
  prefersStillness,
  type GameElement,
  type GameView,
  type Kit,
  type Match,
  type Sentences,
  type Text,
} from '../../../kit/index.js';
import type { SnakeGameTypes } from '../game.js';
import { messages } from '../messages.js';
import type { Position } from '../position.js';
import { checksFor, drawBoard } from './drawing.js';
import type { Driver } from './driver.js';
import { describeRun, describeStep, tally, verdict } from './narration.js';
import { directionOfKey, Pad } from './pad.js';

type SnakeMatch = Match<SnakeGameTypes>;

const ICON_STOP = 'M7 7h10v10H7z';
const ICON_WATCH = 'M6 6v12M18 6v12l-9-6z';

/** Whether a button in the middle of the board would hide the snake's head. */
function isHeadInMiddle({ snake, board }: Position): boolean {
  const offCentre = (place: number, size: number) => Math.abs((place + 0.5) / size - 0.5);
  return offCentre(snake[0]!.x, board.cols) < 0.25 && offCentre(snake[0]!.y, board.rows) < 0.15;
}

/** What a player sees of the steered game, and its keys. */
export class Dashboard {
  readonly #host: GameElement<SnakeGameTypes>;
  readonly #kit: Kit<SnakeGameTypes>;
  readonly #driver: Driver;
  readonly #pad = new Pad((direction) => this.#driver.steer(direction));

  constructor(host: GameElement<SnakeGameTypes>, kit: Kit<SnakeGameTypes>, driver: Driver) {
    this.#host = host;
    this.#kit = kit;
    this.#driver = driver;
  }

  useKey(event: KeyboardEvent, match: SnakeMatch): boolean {
    const driver = this.#driver;
    if (!isPlain(event)) return false;
    const direction = directionOfKey(event);
    const isEscape = event.key === 'Escape' && !!driver.replay;
    // While the snake moves, Space must never press whichever button was last clicked.
    const isSpace =
      event.key === ' ' && (driver.isRunning || !(event.target as Element).matches('button'));
    if (!direction && !isEscape && !isSpace) return false;
    if (event.repeat) return true;
    if (direction) driver.swipe(direction);
    else if (isEscape) driver.endReplay();
    else this.#useSpace(match);
    return true;
  }

  view(match: SnakeMatch): GameView {
    const { localize, frame } = this.#kit;
    const { clock, replay, isRunning, holdsTouches } = this.#driver;
    const { position } = replay ?? match;
    return {
      board: [
        this.#offersStart(match) ? this.#renderStart(position) : nothing,
        this.#renderBoard(match),
        match.isOver && !clock.isRunning && !replay ? this.#renderEndCard(match) : nothing,
      ],
      ratio: position.board.cols / position.board.rows,
      controls: [
        this.#renderScores(match, position),
        this.#pad.render(localize, isRunning && holdsTouches),
      ],
      status: this.#describe(match),
      tools: frame.picker('stepwise', messages.pace, [
        [false, messages.realTime],
        [true, messages.stepwise],
      ]),
    };
  }

  /** Space stands for the button that is next in line, and goes `without` it. */
  #useSpace(match: SnakeMatch): void {
    const { offers } = this.#kit;
    if (match.isOver && !this.#driver.replay) {
      if (offers('new-game')) this.#kit.frame.askForNewGame();
    } else if (offers('pause') || this.#offersStart(match)) {
      this.#driver.focusBoard();
      this.#driver.toggle();
    }
  }

  #offersStart({ moveCount, settings }: SnakeMatch): boolean {
    const { clock, replay } = this.#driver;
    const isWaiting = !clock.isRunning && !replay && !moveCount && !settings.stepwise;
    return isWaiting && !this.#host.readonly && this.#kit.offers('start');
  }

  #describe(match: SnakeMatch): Sentences {
    const { localize, current } = this.#kit;
    const { clock, replay, runs, isRunning, refusedAt } = this.#driver;
    const { position, settings } = match;
    if (replay) return replay.describe(localize, clock.isRunning);
    if (clock.isLeadingIn) return [localize.text(messages.ready)];
    const invitation = this.#invitation(match);
    const run = describeRun(localize, match, { crashed: runs.crashed, isRunning, invitation });
    if (!settings.stepwise || match.isOver) return run;
    if (refusedAt === position)
      return [localize.text(messages.noReverse), ...describeStep(localize, position)];
    return [...run, ...describeStep(localize, position, current.lastTurn?.before)];
  }

  /** Neither a key nor a swipe reaches a game that has not been touched. */
  #invitation(match: SnakeMatch): Text {
    if (this.#offersStart(match)) return messages.tapStart;
    const isTouched = this.#driver.holdsTouches || this.#host.matches(':focus-within');
    return isTouched && this.#driver.isRunning ? messages.steer : messages.tapBoard;
  }

  #renderStart(position: Position): TemplateResult {
    return button(this.#kit.localize.text(messages.start), () => this.#driver.toggle(), {
      name: 'start',
      classes: `start primary next ${isHeadInMiddle(position) ? 'raised' : ''}`,
    });
  }

  #renderBoard(match: SnakeMatch): TemplateResult {
    const { localize } = this.#kit;
    const { clock, replay, runs, isRunning, takesSwipes, holdsTouches } = this.#driver;
    const { position } = replay ?? match;
    const isStepwise = replay?.isStepwise ?? match.settings.stepwise;
    const isGliding = clock.isRunning && !isStepwise && !prefersStillness();
    const isResting = (!isRunning || clock.isLeadingIn) && !replay && !isStepwise;
    const drawing = drawBoard(position, {
      progress: isGliding ? clock.progress : 0,
      marked: (replay ?? runs.crashed ?? match).position,
      showsHead: isResting && !match.isOver && match.moveCount > 0,
    });
    // A screen reader hands the arrow keys to a grid's cell, though not to an application.
    return html`<div class="contents" role="grid" aria-label=${localize.text(messages.title)}>
      <div class="contents" role="row">
        <div
          class="board next ${position.board.walls} ${takesSwipes ? 'steerable' : ''} ${holdsTouches ? 'holding' : ''}"
          part="board"
          role="gridcell"
          tabindex="0"
          aria-label=${localize.text(messages.steer)}
          .style=${checksFor(position.board)}
        >
          ${drawing}
        </div>
      </div>
    </div>`;
  }

  #renderScores(match: SnakeMatch, { eaten, goal }: Position): TemplateResult {
    const { localize } = this.#kit;
    const outOf = goal ? `/${localize.number(goal)}` : '';
    return html`<div class="row scores">
      <p class="tally">
        ${localize.text(messages.apples)} <b dir="ltr">${localize.number(eaten)}${outOf}</b>
      </p>
      <p class="tally">
        ${localize.text(messages.best)} <b>${localize.number(this.#driver.best)}</b>
      </p>
      ${this.#renderButtons(match)}
    </div>`;
  }

  /** A pause has no card, which would hide the snake, so its buttons are here. */
  #renderButtons({ settings, moveCount, isOver }: SnakeMatch): unknown {
    const { localize } = this.#kit;
    const driver = this.#driver;
    const { replay, clock, runs } = driver;
    const toGoOn = moveCount || replay ? messages.resume : messages.start;
    return [
      replay
        ? button(localize.text(messages.endReplay), () => driver.endReplay(), {
            name: 'end-replay',
            path: ICON_STOP,
          })
        : button(localize.text(messages.watch), () => driver.watch(runs.last!), {
            name: 'watch',
            path: ICON_WATCH,
            disabled: !runs.last,
          }),
      button(localize.text(clock.isRunning ? messages.pause : toGoOn), () => driver.toggle(), {
        name: 'pause',
        path: clock.isRunning ? ICON_PAUSE : ICON_PLAY,
        disabled: !replay && (isOver || settings.stepwise),
      }),
    ];
  }

  #renderEndCard(match: SnakeMatch): unknown {
    const { localize, frame } = this.#kit;
    const watch = () => this.#driver.watch(match);
    const heading = verdict(localize, match);
    return frame.endCard(
      match,
      match.position.crashed ? { always: heading } : heading,
      html`<p>${tally(localize, match.position)}</p>`,
      button(localize.text(messages.watch), watch, { name: 'watch' }),
    );
  }
}
