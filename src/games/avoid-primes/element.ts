import { html, nothing } from 'lit';
import {
  GameElement,
  isPlain,
  kitOf,
  pieceStyles,
  tumble,
  type Automatic,
  type GameView,
  type Kit,
  type Match,
  type Sentences,
  type Turn,
} from '../../kit/index.js';
import { calculate, mishap, OPERATORS, type Operator } from './board.js';
import { solving } from './chances.js';
import { avoidPrimes, type AvoidPrimesTypes, type Move } from './game.js';
import { messages } from './messages.js';
import { nameOf, SIGNS } from './names.js';
import { describeTurn } from './narration.js';
import { chooseOperator } from './opponent.js';
import { choiceOf, rival, winner } from './position.js';
import type { AvoidPrimesProperties } from './properties.js';
import { animatePawns, renderSquares } from './view/board.js';
import { renderEndCard } from './view/end-card.js';
import { lazyAssist, lazyQuiz } from './view/lazy.js';
import { renderPlayers } from './view/players.js';
import type { Quiz } from './view/quiz.js';
import { styles } from './view/styles.js';
import type * as Assist from './view/assist.js';

type PrimesMatch = Match<AvoidPrimesTypes>;

/** The computer waits this long before it rolls, and again before it picks: time to read along. */
const COMPUTER_PAUSE_MS = 1300;

/** In the order of OPERATORS. A Persian keyboard has the true signs. */
const OPERATOR_KEYS = [/^\+$/, /^[-−]$/, /^[*×]$/, /^[/÷]$/];

const hasComputer = ({ settings }: PrimesMatch) => settings.opponent !== 'human';

/**
 * Two players race to 100 with two dice and four operators, and must not land on a prime.
 *
 * @tag avoid-primes
 * @fires pawn-return - A pawn went back to the start: `player`, and `reason` (`prime`, `undefined`, `below`, `above` or `captured`).
 * @csspart die - Each of the two dice.
 * @csspart earlier - Against the computer, the turn before the one that the status tells.
 * @csspart chart - The review's chart of green's chance to win.
 */
export class AvoidPrimes extends GameElement<AvoidPrimesTypes> {
  /** @internal */
  static override game = avoidPrimes;
  /** @internal */
  static override messages = messages;
  /** @internal */
  static override styles = [GameElement.styles, pieceStyles, styles];

  readonly #kit: Kit<AvoidPrimesTypes> = kitOf(this);
  /** Under `practice`, the question that the player has yet to get right. */
  #quiz: Quiz | undefined;
  /** The last two turns, the latest first. */
  #turns: Turn<AvoidPrimesTypes>[] = [];

  protected override dealt(match: PrimesMatch): void {
    this.#quiz = undefined;
    this.#turns = [];
    if (hasComputer(match)) this.#kit.background.run(solving);
  }

  protected override moved(turn: Turn<AvoidPrimesTypes>): void {
    const { move, before, after } = turn;
    this.#kit.status.announce();
    if (move.type === 'roll') return;
    if (after.missed) return this.#quiz?.missed();
    const player = before.turn;
    const choice = choiceOf(before, move.operator);
    this.#quiz = undefined;
    this.#turns = [turn, ...this.#turns.slice(0, 1)];
    const reason = mishap(choice.mover, calculate(choice.dice, move.operator));
    if (reason) this.#kit.current.emit('pawn-return', { player, reason });
    if (after.positions[rival(player)] !== choice.other)
      this.#kit.current.emit('pawn-return', { player: rival(player), reason: 'captured' });
  }

  protected override automatic(match: PrimesMatch): Automatic | undefined {
    const { position, settings } = match;
    if (!match.isComputersTurn || match.isOver) return undefined;
    if (this.#kit.background.isRunning(solving)) return undefined;
    const move = (): Move =>
      position.dice
        ? {
            type: 'operate',
            operator: chooseOperator(position, settings.opponent),
          }
        : { type: 'roll' };
    return [
      this.#kit.timer.restOf(COMPUTER_PAUSE_MS),
      () => this.#kit.current.play(move(), 'computer'),
    ];
  }

  protected override animateMove({ move, before, after }: Turn<AvoidPrimesTypes>): void {
    if (move.type === 'roll') this.renderRoot.querySelectorAll('.dice').forEach(tumble);
    else animatePawns(this.renderRoot, before, after);
  }

  protected override useKey(event: KeyboardEvent, match: PrimesMatch): boolean {
    const operator = isPlain(event) && OPERATORS.find((_, i) => OPERATOR_KEYS[i]!.test(event.key));
    if (operator) this.#operate(operator, match);
    return !!operator;
  }

  protected view(match: PrimesMatch): GameView {
    if (match.settings.practice) this.#kit.background.use(lazyQuiz);
    const assist = match.settings.assist ? this.#kit.background.use(lazyAssist) : undefined;
    return {
      board: [
        renderSquares(this.#kit.localize, match, assist),
        match.isOver ? renderEndCard(this.#kit, match) : nothing,
      ],
      controls: this.#renderControls(match, assist),
      status: this.#describe(match),
      tools: this.#kit.frame.picker('opponent', messages.opponent, [
        ['human', messages.human],
        ['easy', messages.easy],
        ['perfect', messages.perfect],
      ]),
    };
  }

  #describe(match: PrimesMatch): Sentences {
    const { localize } = this.#kit;
    const { position, isComputersTurn } = match;
    const { dice, missed } = position;
    const won = winner(position);
    const player = nameOf(won ?? position.turn);
    if (this.#quiz) return this.#quiz.describe(localize, missed);
    if (dice) {
      const roll = { player, first: dice[0], second: dice[1] };
      return [
        localize.text(missed ? messages.tryAgain : messages.rolled, roll),
        !isComputersTurn && localize.text(messages.choose),
      ];
    }
    const { lastTurn } = this.#kit.current;
    const isYours = hasComputer(match) && !isComputersTurn;
    return [
      lastTurn && describeTurn(localize, lastTurn, messages.primeWhy),
      localize.text(won ? messages.wins : isYours ? messages.yourRoll : messages.toRoll, {
        player,
      }),
    ];
  }

  /** The computer does not wait for a slow reader, so the turn that has left the status stays here. */
  #renderEarlierTurn({ position }: PrimesMatch): unknown {
    const turn = this.#turns[position.dice ? 0 : 1];
    return html`<p class="earlier" part="earlier">
      ${turn && html`<b class=${turn.before.turn}>${this.#kit.localize.text(...nameOf(turn.before.turn))}</b> ${describeTurn(this.#kit.localize, turn)}`}
    </p>`;
  }

  #renderControls(match: PrimesMatch, assist: typeof Assist | undefined): unknown {
    const { localize } = this.#kit;
    const { dice } = match.position;
    const quiz = this.#quiz;
    const isWaiting = match.isOver || match.isComputersTurn;
    const renderDie = (id: string, face: number | undefined) =>
      html`<div id=${id} class="dice" part="die">
        <span>${face === undefined ? '?' : localize.number(face)}</span>
      </div>`;
    const renderOperator = (operator: Operator) => {
      const preview = assist?.preview(operator, match, localize);
      return html`<button
        id=${operator}
        class="operator next"
        part="button"
        aria-label=${localize.text(messages[operator]) + (preview ? `: ${preview.full}` : '')}
        data-landing=${preview?.brief}
        ?disabled=${isWaiting || !dice}
        @click=${() => this.#operate(operator, match)}
      >
        ${SIGNS[operator]}
      </button>`;
    };
    return html`${hasComputer(match) ? this.#renderEarlierTurn(match) : nothing}
      ${renderPlayers(localize, match)}
      <div class="row throw">
        ${renderDie('first_die', dice?.[0])}<b>${quiz && SIGNS[quiz.operator]}</b>${renderDie('second_die', dice?.[1])}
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
        ${quiz?.renderField(localize)}
      </div>
      <div class="row operators" ?hidden=${!!quiz}>${OPERATORS.map(renderOperator)}</div>
      ${quiz?.renderButtons(localize, () => this.#ask(undefined))}`;
  }

  #operate(
    operator: Operator,
    { position: { dice }, settings, isComputersTurn }: PrimesMatch,
  ): void {
    const Quiz = lazyQuiz.module?.Quiz;
    if (!settings.practice) this.play({ type: 'operate', operator });
    else if (Quiz && dice && !isComputersTurn)
      this.#ask(new Quiz(dice, operator, this, this.#kit.status));
  }

  #ask(quiz: Quiz | undefined): void {
    this.#quiz = quiz;
    this.#kit.status.announce();
  }
}

export interface AvoidPrimes extends AvoidPrimesProperties {}
