import { html, nothing } from 'lit';
import {
  animate,
  button,
  GameElement,
  kitOf,
  releaseFocus,
  shake,
  type GameView,
  type Kit,
  type Match,
  type Turn,
} from '../../kit/index.js';
import { sumLevels, type SumLevelsTypes } from './game.js';
import { messages } from './messages.js';
import type { SumLevelsProperties } from './properties.js';
import { resultOf } from './round.js';
import { toNumber } from './terms.js';
import { renderBoard, renderCalculation, renderGoal, renderRounds } from './view/board.js';
import { describe } from './view/narration.js';
import { styles } from './view/styles.js';

type SumMatch = Match<SumLevelsTypes>;

/**
 * Pick one number on each level so that the calculation makes the target.
 *
 * @tag sum-levels
 * @fires sum-check - The player checked a calculation: `right`, `sum` and `target`.
 * @csspart level - One row of numbers.
 * @csspart number - A number that can be picked.
 * @csspart sum - The calculation.
 */
export class SumLevels extends GameElement<SumLevelsTypes> {
  /** @internal */
  static override game = sumLevels;
  /** @internal */
  static override messages = messages;
  /** @internal */
  static override styles = [GameElement.styles, styles];

  readonly #kit: Kit<SumLevelsTypes> = kitOf(this);
  protected override moved({ move, after }: Turn<SumLevelsTypes>): void {
    if (move.type !== 'check') return;
    this.#kit.current.emit('sum-check', {
      right: after.phase === 'right',
      sum: toNumber(resultOf(after, after.picks)),
      target: toNumber(after.target),
    });
  }

  protected override animateMove({ after }: Turn<SumLevelsTypes>): void {
    const root = this.renderRoot;
    if (after.phase === 'wrong') shake(root.querySelector('.sum'));
    if (after.phase !== 'right') return;
    root
      .querySelectorAll('.level [aria-pressed=true]')
      .forEach((pick, i, all) =>
        animate(pick, { scale: [1, 1.15, 1] }, 260, (i * 250) / all.length),
      );
  }

  protected view(match: SumMatch): GameView {
    const { localize, frame } = this.#kit;
    const { position, result } = match;
    const hasRounds = match.settings.rounds > 1;
    const verdicts = {
      right: frame.hasFallenShort ? messages.gameFinished : messages.won,
      wrong: messages.wrong,
      idle: undefined,
      picking: undefined,
    };
    const text = verdicts[position.phase];
    const verdict = text && localize.text(text);
    const summary =
      result && hasRounds
        ? localize.text(messages.summary, { right: result.right, rounds: result.rounds })
        : undefined;
    const pick = (level: number, index: number) => this.play({ type: 'pick', level, index });
    return {
      board: html`${renderBoard(position, localize, pick)}
      ${summary ? frame.endCard(match, verdict!, html`<p>${summary}</p>`) : nothing}`,
      controls: html`${hasRounds ? renderRounds(position, localize) : nothing}
        ${renderGoal(position, localize, verdict, frame.hasFallenShort)}${renderCalculation(position, localize)}
        <div>
          <div class="row actions">${this.#renderActions(match)}</div>
          <div class="ending">${result && !hasRounds ? frame.ending() : nothing}</div>
        </div>`,
      // "Finished" is a heading, and needs a full stop to be a sentence.
      status: [
        verdict && frame.hasFallenShort ? `${verdict}.` : verdict,
        ...describe(position, localize),
        summary,
      ],
    };
  }

  #renderActions(match: SumMatch): unknown {
    const { phase, picks, levels } = match.position;
    const act = (type: 'start' | 'check' | 'next') => () => this.play({ type });
    const main = { classes: 'primary next' };
    if (phase === 'idle')
      return button(this.#kit.localize.text(messages.start), act('start'), main);
    const replay = () => this.#kit.frame.askForNewGame(messages.replay);
    const oops = () => {
      // The keyboard goes on from the first level, not from beside Replay.
      releaseFocus(this.shadowRoot!);
      this.play({ type: 'oops' });
    };
    return html`${button(this.#kit.localize.text(messages.replay), replay, match.isOver ? { classes: 'next' } : {})}
    ${button(this.#kit.localize.text(messages.oops), oops, { classes: phase === 'wrong' ? 'next urged' : '', disabled: phase === 'right' })}
    ${
      phase === 'right' && !match.isOver
        ? button(this.#kit.localize.text(messages.next), act('next'), main)
        : button(this.#kit.localize.text(messages.done), act('check'), {
            ...main,
            disabled: phase !== 'picking' || picks.length < levels.length,
          })
    }`;
  }
}

export interface SumLevels extends SumLevelsProperties {}
