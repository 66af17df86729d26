import { css, html, nothing, type LitElement, type TemplateResult } from 'lit';
import {
  button,
  plainText,
  shake,
  wholeNumber,
  type Kit,
  type Localize,
  type Sentences,
} from '../../../kit/index.js';
import { calculate, type Dice, type Operator } from '../board.js';
import type { AvoidPrimesTypes, Move } from '../game.js';
import { messages } from '../messages.js';
import { equation, operation, SIGNS } from '../narration.js';
import { onEnter, type QuestionControls } from './controls.js';

const ICON_BACK = 'M15 5l-7 7 7 7';
const ICON_SIGN = 'M12 4v10M7 9h10M7 19h10';

/** A child who is stuck is told the answer. The miss has counted already. */
const MISSES_BEFORE_HELP = 2;

export const styles = css`
  .answers > button {
    height: 3.5em;
    padding: 0 2px;
    font-size: 0.85em;
  }
`;

type Game = LitElement & { play(move: Move): boolean };

/** Under `practice`: asks for the result of the operator that the player has picked. */
export class Quiz {
  readonly #operator: Operator;
  readonly #dice: Dice;
  readonly #game: Game;
  readonly #kit: Kit<AvoidPrimesTypes>;
  #misses = 0;

  constructor(dice: Dice, operator: Operator, game: Game, kit: Kit<AvoidPrimesTypes>) {
    this.#dice = dice;
    this.#operator = operator;
    this.#game = game;
    this.#kit = kit;
  }

  describe(localize: Localize, hasMissed: boolean): Sentences {
    if (this.#misses < MISSES_BEFORE_HELP)
      return [hasMissed && localize.text(messages.tryAgain), this.#question(localize)];
    const steps = calculate(this.#dice, this.#operator);
    const answer =
      steps === null
        ? localize.text(messages.byZero)
        : `${localize.number(steps)} (${equation(localize, this.#dice, this.#operator)})`;
    return [localize.text(messages.typeIt), `${answer}.`];
  }

  missed(): void {
    this.#misses++;
    shake(this.#field);
  }

  controls(localize: Localize, cancel: () => void): QuestionControls {
    return {
      sign: SIGNS[this.#operator],
      field: this.#renderField(localize),
      buttons: this.#renderButtons(localize, cancel),
    };
  }

  #renderField(localize: Localize): TemplateResult {
    return html`<input
      class="next"
      part="field"
      inputmode="numeric"
      autocomplete="off"
      maxlength="6"
      aria-label=${this.#question(localize)}
      @keydown=${this.#kit.offers('check') ? onEnter(() => this.#submit()) : nothing}
    />`;
  }

  #renderButtons(localize: Localize, cancel: () => void): TemplateResult {
    // A phone's number pad has no minus key.
    const changeSign = () => {
      const field = this.#field!;
      field.value = /^[-−]/.test(field.value) ? field.value.slice(1) : `−${field.value}`;
      field.focus();
    };
    return html`<div class="row operators answers">
      ${button(localize.text(messages.choose), cancel, { name: 'back', path: ICON_BACK })}
      ${button(localize.text(messages.sign), changeSign, { name: 'sign', path: ICON_SIGN })}
      ${button(localize.text(messages.undefined), () => this.#answer(null), { name: 'undefined' })}
      ${button(localize.text(messages.answer), () => this.#submit(), { name: 'check', classes: 'primary' })}
    </div>`;
  }

  get #field(): HTMLInputElement | null {
    return this.#game.renderRoot.querySelector('input');
  }

  #question(localize: Localize): string {
    return localize.text(this.#operator === 'divide' ? messages.askWhole : messages.ask, {
      sum: operation(localize, this.#dice, this.#operator),
    });
  }

  #submit(): void {
    this.#answer(wholeNumber(plainText(this.#field!.value).trim()));
  }

  /** `null` stands for "undefined", and NaN for text that is no whole number. */
  #answer(answer: number | null): void {
    this.#field!.select();
    if (!this.#game.play({ type: 'operate', operator: this.#operator, answer }))
      this.#kit.status.announce([messages.notNumber]);
  }
}
