import { html, nothing } from 'lit';
import type { Turn } from '../../core/game.js';
import type { Match } from '../../core/match.js';
import type { GameView } from '../../ui/frame/frame.js';
import { GameElement } from '../../ui/game-element.js';
import type { Automatic } from '../../ui/controllers/timer.js';
import { isPlain } from '../../ui/keys.js';
import { shake, tumble } from '../../ui/motion.js';
import { pieceStyles } from '../../ui/piece-styles.js';
import { button } from '../../ui/templates.js';
import { calculate, landing, mishap, OPERATORS, START, type Operator } from './board.js';
import { solving } from './chances.js';
import {
  avoidPrimes,
  isHuman,
  PLAYERS,
  rival,
  winner,
  type AvoidPrimesTypes,
  type Move,
  type Player,
} from './game.js';
import { chooseOperator } from './opponent.js';
import { review } from './review.js';
import { animatePawns, playerNumber, renderSquares, showsLandings } from './view/board.js';
import { messages } from './messages.js';
import type { AvoidPrimesProperties } from './properties.js';
import {
  describeAnswer,
  describeOperation,
  operation,
  outcome,
  SIGNS,
  standing,
} from './view/narration.js';
import { renderAnswerButtons, renderAnswerField, type Quiz } from './view/quiz.js';
import { renderReview } from './view/review.js';
import { styles } from './view/styles.js';

type PrimesMatch = Match<AvoidPrimesTypes>;

/** The computer waits this long before it rolls, and again before it picks: time to read along. */
const COMPUTER_PAUSE_MS = 1300;

/** In the order of OPERATORS. A Persian keyboard has the true signs. */
const OPERATOR_KEYS = [/^\+$/, /^[-−]$/, /^[*×]$/, /^[/÷]$/];

/** A child who is stuck is told the answer. The miss has counted already. */
const MISSES_BEFORE_HELP = 2;

/**
 * Two players race to 100 with two dice and four operators, and must not land on a prime.
 *
 * @tag avoid-primes
 * @fires pawn-return - A pawn went back to the start: `player`, and `reason` (`prime`, `undefined`, `below`, `above` or `captured`).
 * @csspart die - Each of the two dice.
 * @csspart chart - The review's chart of green's chance to win.
 */
export class AvoidPrimes extends GameElement<AvoidPrimesTypes> {
  /** @internal */
  static override game = avoidPrimes;
  /** @internal */
  static override messages = messages;
  /** @internal */
  static override styles = [GameElement.styles, pieceStyles, styles];

  /** Under `practice`, the operator whose result the player is being asked for. */
  #asking: Operator | undefined;
  /** Wrong answers to that question. */
  #misses = 0;

  protected override dealt(match: PrimesMatch): void {
    this.#asking = undefined;
    if (match.settings.opponent !== 'human') this.background.run(solving);
  }

  protected override moved(turn: Turn<AvoidPrimesTypes>): void {
    this.status.announce();
    const { move, before, after } = turn;
    const player = before.turn;
    this.#misses = after.missed ? this.#misses + 1 : 0;
    if (move.type === 'roll' || after.turn === player) return;
    this.#asking = undefined;
    const reason = mishap(before.positions[player], calculate(before.dice!, move.operator));
    if (reason) this.current.emit('pawn-return', { player, reason });
    if (after.positions[rival(player)] !== before.positions[rival(player)]) {
      this.current.emit('pawn-return', { player: rival(player), reason: 'captured' });
    }
  }

  protected override automatic(match: PrimesMatch): Automatic | undefined {
    const { position, settings } = match;
    const { opponent } = settings;
    if (
      opponent === 'human' ||
      position.turn === 'green' ||
      match.isOver ||
      this.background.isRunning(solving)
    )
      return undefined;
    const move = (): Move =>
      position.dice
        ? { type: 'operate', operator: chooseOperator(position, opponent) }
        : { type: 'roll' };
    return [this.timer.restOf(COMPUTER_PAUSE_MS), () => this.current.play(move(), 'computer')];
  }

  protected override animateMove({ move, before, after }: Turn<AvoidPrimesTypes>): void {
    if (move.type === 'roll') this.renderRoot.querySelectorAll('.dice').forEach(tumble);
    else if (after.missed) shake(this.renderRoot.querySelector('input'));
    else animatePawns(this.renderRoot, before, after);
  }

  protected override useKey(event: KeyboardEvent, match: PrimesMatch): boolean {
    const operator = isPlain(event) && OPERATORS.find((_, i) => OPERATOR_KEYS[i]!.test(event.key));
    if (operator) this.#operate(operator, match);
    return !!operator;
  }

  protected view(match: PrimesMatch): GameView {
    return {
      board: this.#renderBoard(match),
      controls: this.#renderControls(match),
      status: this.#describe(match),
      tools: this.#renderTools(),
    };
  }

  #describe(match: PrimesMatch) {
    const { localize } = this;
    const { position } = match;
    const { dice, missed } = position;
    const { lastTurn } = this.current;
    const won = winner(position);
    const player = [messages[won ?? position.turn]] as const;
    if (!dice) {
      const isYours = !isHuman(rival(position.turn), match.settings);
      return [
        lastTurn?.move.type === 'operate' &&
          describeOperation(localize, lastTurn, lastTurn.move.operator),
        localize.text(won ? messages.wins : isYours ? messages.yourRoll : messages.toRoll, {
          player,
        }),
      ];
    }
    if (this.#asking && this.#misses >= MISSES_BEFORE_HELP)
      return [localize.text(messages.typeIt), describeAnswer(localize, dice, this.#asking)];
    if (this.#asking)
      return [missed && localize.text(messages.tryAgain), this.#quiz(match)!.question];
    return [
      missed
        ? localize.text(messages.tryAgain)
        : localize.text(messages.rolled, { player, first: dice[0], second: dice[1] }),
      !match.isComputersTurn && localize.text(messages.choose),
    ];
  }

  #renderTools(): unknown {
    const levels = avoidPrimes.settings.opponent.options!;
    return this.frame.picker(
      'opponent',
      messages.opponent,
      levels.map((level) => [level, messages[level]]),
    );
  }

  #renderBoard(match: PrimesMatch): unknown {
    // The grade needs the game solved, and a loaded game can be over before it is.
    const isGraded =
      match.isOver && (!this.background.isRunning(solving) || match.settings.opponent === 'human');
    return html`${renderSquares(this.localize, match.position, match.settings)}${isGraded ? this.#renderResult(match) : nothing}`;
  }

  #renderControls(match: PrimesMatch): unknown {
    const { localize } = this;
    const { position } = match;
    const { dice } = position;
    const won = winner(position);
    const isWaiting = match.isOver || match.isComputersTurn;
    const quiz = this.#quiz(match);
    const die = (id: string, face: number | undefined) =>
      html`<div id=${id} class="dice" part="die">
        <span>${face === undefined ? '?' : localize.number(face)}</span>
      </div>`;
    const [green, red] = PLAYERS.map((player) => this.#renderPlayer(player, match));
    return html`<div class="players">
        ${green}
        <div id="msg" class=${won ? `winner_msg_${playerNumber(won)}` : 'no_winner'}>
          <span>${localize.text(won ? messages.congratulations : messages.noWinner)}</span>
        </div>
        ${red}
      </div>
      <div class="row throw">
        ${die('first_die', dice?.[0])}<b>${this.#asking && SIGNS[this.#asking]}</b>${die('second_die', dice?.[1])}
        <button
          id="roll"
          class="primary next"
          part="button"
          ?hidden=${!!quiz}
          ?disabled=${isWaiting || !!dice}
          @click=${() => this.play({ type: 'roll' })}
        >
          ${localize.text(messages.roll)}
        </button>
        ${quiz && renderAnswerField(quiz)}
      </div>
      <div class="row operators" ?hidden=${!!quiz}>
        ${OPERATORS.map((operator) => this.#renderOperator(operator, match, isWaiting || !dice))}
      </div>
      ${quiz && renderAnswerButtons(localize, quiz)}`;
  }

  #renderPlayer(player: Player, { position, settings }: PrimesMatch): unknown {
    const side = player === 'green' ? messages.you : messages.bot;
    const square = position.positions[player];
    return html`<div
      id="start_player_${playerNumber(player)}"
      class="${square === START ? 'filled' : 'empty'} ${player}"
      role="group"
      aria-label=${standing(this.localize, position, player)}
      aria-current=${player === (winner(position) ?? position.turn)}
      data-name=${this.localize.text(settings.opponent === 'human' ? messages[player] : side)}
    >
      <span>${square === START ? '' : this.localize.number(square)}</span><i class="pawn"></i>
    </div>`;
  }

  #renderOperator(operator: Operator, match: PrimesMatch, disabled: boolean): unknown {
    const { localize } = this;
    const { positions, turn, dice } = match.position;
    let label = localize.text(messages[operator]);
    let preview = '';
    if (showsLandings(match.position, match.settings)) {
      const square = landing(positions[turn], calculate(dice!, operator));
      preview = square === START ? localize.text(messages.start) : localize.number(square);
      label += `: ${localize.text(...outcome(turn, positions[turn], positions[rival(turn)], dice!, operator))}`;
    }
    return html`<button
      id=${operator}
      class="operator next"
      part="button"
      aria-label=${label}
      data-landing=${preview}
      ?disabled=${disabled}
      @click=${() => this.#operate(operator, match)}
    >
      ${SIGNS[operator]}
    </button>`;
  }

  #renderResult(match: PrimesMatch): unknown {
    const { localize } = this;
    const { winner, arithmetic, success } = match.result!;
    const isGraded = match.settings.opponent !== 'human';
    const content = () =>
      this.background.isRunning(solving)
        ? '…'
        : html`${renderReview(this.localize, review(match))}${match.saved.skipped ? this.localize.text(messages.midGame) : ''}`;
    const showReview = () => {
      this.background.run(solving);
      this.sheet.open(messages.review, content);
    };
    return this.frame.endCard(
      match,
      localize.text(success ? messages.wins : messages.botWins, { player: [messages[winner]] }),
      [
        isGraded && localize.text(messages.graded),
        arithmetic && localize.text(messages.arithmetic, arithmetic),
      ].map((line) => (line ? html`<p>${line}</p>` : nothing)),
      button(localize.text(messages.review), showReview),
    );
  }

  #operate(operator: Operator, match: PrimesMatch): void {
    if (!match.settings.practice) this.play({ type: 'operate', operator });
    else if (match.position.dice && !match.isComputersTurn) this.#ask(operator);
  }

  #ask(operator?: Operator): void {
    this.#asking = operator;
    this.#misses = 0;
    this.status.announce();
  }

  #quiz({ position }: PrimesMatch): Quiz | undefined {
    const operator = this.#asking;
    const field = () => this.renderRoot.querySelector<HTMLInputElement>('input')!;
    return (
      operator && {
        question: this.localize.text(operator === 'divide' ? messages.askWhole : messages.ask, {
          sum: operation(this.localize, position.dice!, operator),
        }),
        field,
        cancel: () => this.#ask(),
        answer: (answer) => {
          field().select();
          if (!this.play({ type: 'operate', operator, answer }))
            this.status.announce([messages.notNumber]);
        },
      }
    );
  }
}

export interface AvoidPrimes extends AvoidPrimesProperties {}
