import { nothing } from 'lit';
import {
  GameElement,
  isPlain,
  kitOf,
  Lazy,
  pieceStyles,
  tumble,
  type Automatic,
  type GameView,
  type Kit,
  type Match,
  type Turn,
} from '../../kit/index.js';
import { calculate, mishap, OPERATORS, type Operator } from './board.js';
import { solving } from './chances.js';
import { avoidPrimes, type AvoidPrimesTypes, type Move } from './game.js';
import { messages } from './messages.js';
import { chooseOperator } from './opponent.js';
import { choiceOf, hasComputer, rival } from './position.js';
import type { AvoidPrimesProperties } from './properties.js';
import { animatePawns, renderBoard } from './view/board.js';
import { renderControls } from './view/controls.js';
import { renderEndCard } from './view/end-card.js';
import type { Quiz } from './view/quiz.js';
import { describeMatch } from './view/status.js';
import { styles } from './view/styles.js';

const lazyAssist = new Lazy(() => import('./view/assist.js'));
const lazyProof = new Lazy(() => import('./view/proof.js'));
const lazyQuiz = new Lazy(() => import('./view/quiz.js'));

/** It lasts for one task, in which the last move is painted. The end card comes after it. */
const showingEnd = (function* () {})();

type PrimesMatch = Match<AvoidPrimesTypes>;

/** The computer waits this long before it rolls, and again before it picks: time to read along. */
const COMPUTER_PAUSE_MS = 1300;

/** In the order of OPERATORS. A Persian keyboard has the true signs. */
const OPERATOR_KEYS = [/^\+$/, /^[-−]$/, /^[*×]$/, /^[/÷]$/];

/**
 * Two players race to 100 with two dice and four operators, and must not land on a prime.
 *
 * @tag avoid-primes
 * @fires pawn-return - A pawn went back to the start: `player`, and `reason` (`prime`, `undefined`, `below`, `above` or `captured`).
 * @csspart square - Each square; also `goal`, `taken`, `prime`, `proved` and `asked` as they apply.
 * @csspart roll - The Roll button.
 * @csspart operator - Each operator's button; also `sum`, `subtract`, `multiply` or `divide`.
 * @csspart review - The Review button.
 * @csspart field - The field for a result or a factor.
 * @csspart call-prime - The button that calls a square prime.
 * @csspart factor - The button for each of 2, 3, 5 and 7.
 * @csspart check - The button that gives a typed answer.
 * @csspart back - In practice, goes back to the operators.
 * @csspart sign - In practice, changes the answer's sign.
 * @csspart undefined - In practice, answers that there is no result.
 * @csspart proof - The dots that show an answer about a square; also `right` or `wrong`.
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
    if (hasComputer(match.settings)) this.#kit.background.run(solving);
  }

  protected override moved(turn: Turn<AvoidPrimesTypes>, match: PrimesMatch): void {
    const { move, before, after } = turn;
    this.#kit.status.announce();
    if (move.type !== 'operate') return;
    if (after.missed) return this.#quiz?.missed();
    if (match.isOver) this.#kit.background.run(showingEnd);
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
    if (!operator || !this.#kit.offers(operator) || !this.#kit.offers('operator')) return false;
    this.#operate(operator, match);
    return true;
  }

  protected view(match: PrimesMatch): GameView {
    const kit = this.#kit;
    const { localize, background, frame } = kit;
    const { lastTurn } = kit.current;
    const { settings, position } = match;
    if (settings.practice) background.use(lazyQuiz);
    const assist = settings.assist ? background.use(lazyAssist) : undefined;
    const proof = settings.prove ? background.use(lazyProof) : undefined;
    const showsEnd = match.isOver && !background.isRunning(showingEnd);
    return {
      board: [
        renderBoard(localize, match, {
          assist,
          picture: proof?.renderPicture(localize, lastTurn),
          isInert: showsEnd,
        }),
        showsEnd ? renderEndCard(kit, match) : nothing,
      ],
      controls: renderControls(localize, match, {
        turns: this.#turns,
        assist,
        question: position.question
          ? proof?.controlsFor(position.question, kit, this.renderRoot)
          : this.#quiz?.controls(localize, () => this.#ask(undefined)),
        // A score needs the game solved, which must not happen all at once.
        hasFallenShort: match.isOver && !background.isRunning(solving) && frame.hasFallenShort,
        roll: () => this.play({ type: 'roll' }),
        operate: (operator) => this.#operate(operator, match),
      }),
      status:
        this.#quiz?.describe(localize, position.missed) ?? describeMatch(localize, match, lastTurn),
      rules: settings.prove ? [localize.text(messages.proveRule)] : [],
      tools: frame.picker('opponent', messages.opponent, [
        ['human', messages.human],
        ['easy', messages.easy],
        ['perfect', messages.perfect],
      ]),
    };
  }

  #operate(operator: Operator, { position, settings, isComputersTurn }: PrimesMatch): void {
    const Quiz = lazyQuiz.module?.Quiz;
    if (!settings.practice) this.play({ type: 'operate', operator });
    else if (Quiz && position.dice && !position.question && !isComputersTurn)
      this.#ask(new Quiz(position.dice, operator, this, this.#kit));
  }

  #ask(quiz: Quiz | undefined): void {
    this.#quiz = quiz;
    this.#kit.status.announce();
  }
}

export interface AvoidPrimes extends AvoidPrimesProperties {}
