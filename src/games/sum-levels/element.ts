import { html, nothing } from 'lit';
import type { Turn } from '../../core/game.js';
import { range, sum } from '../../core/lists.js';
import type { Match } from '../../core/match.js';
import type { GameView } from '../../ui/frame/frame.js';
import { GameElement } from '../../ui/game-element.js';
import { animate, shake } from '../../ui/motion.js';
import { button } from '../../ui/templates.js';
import { picked, sumLevels, type Position, type SumLevelsTypes } from './game.js';
import type { Settings } from './settings.js';
import { waysToMake } from './sums.js';
import { messages } from './messages.js';
import type { SumLevelsProperties } from './properties.js';
import { styles } from './view/styles.js';

type SumMatch = Match<SumLevelsTypes>;

/** The most characters that any number of this game takes, so that no box need change its size. */
const widestNumber = ({ min, max, numbers }: Settings): number =>
  Math.max(...[min, max, ...(numbers?.flat() ?? [])].map((number) => `${number}`.length));

/**
 * Pick one number on each level so that they add up to the target.
 *
 * @tag sum-levels
 * @fires sum-check - The player checked a sum: `right`, `sum` and `target`.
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

  protected override moved(turn: Turn<SumLevelsTypes>): void {
    const { phase, target } = turn.after;
    if (turn.move.type !== 'check') return;
    this.current.emit('sum-check', {
      right: phase === 'right',
      sum: sum(picked(turn.after)),
      target,
    });
  }

  protected override animateMove({ move, after }: Turn<SumLevelsTypes>): void {
    if (after.phase === 'wrong') shake(this.renderRoot.querySelector('.sum'));
    const isNewRound = move.type === 'start' || move.type === 'next';
    if (!isNewRound && after.phase !== 'right') return;
    this.renderRoot
      .querySelectorAll(isNewRound ? '.level' : '[aria-pressed=true]')
      .forEach((part, i, all) =>
        animate(part, { scale: [1, isNewRound ? 1.04 : 1.15, 1] }, 260, (i * 250) / all.length),
      );
  }

  protected view(match: SumMatch): GameView {
    return {
      board: this.#renderBoard(match),
      controls: this.#renderControls(match),
      status: this.#describe(match),
    };
  }

  #describe(match: SumMatch) {
    const { position } = match;
    const { phase, target, picks, levels } = position;
    const total = sum(picked(position));
    if (phase === 'idle') return [this.localize.text(messages.intro)];
    if (phase === 'right')
      return [this.localize.text(messages.won), this.#otherWays(position), this.#summary(match)];
    if (phase === 'wrong') {
      const miss = total > target ? messages.over : messages.under;
      return [
        this.localize.text(messages.wrong),
        this.localize.text(miss, { sum: total, gap: Math.abs(total - target) }),
        this.localize.text(messages.retry),
      ];
    }
    const prompt = picks.length < levels.length ? messages.pick : messages.check;
    return [
      picks.length > 0 && this.localize.text(messages.picked, { number: picked(position).at(-1)! }),
      this.localize.text(prompt, { target, level: picks.length + 1 }),
    ];
  }

  #renderBoard(match: SumMatch): unknown {
    const { position, settings } = match;
    const { levels, choices } = settings;
    const path = position.picks.map((index, level) => [index + 0.5, level + 0.5]).join(' ');
    return html`<div
        class="board ${position.phase}"
        part="board"
        .style=${`--ratio:1.02;--levels:${levels};--choices:${choices};--digits:${widestNumber(settings)}`}
      >
        <svg viewBox="0 0 ${choices} ${levels}" preserveAspectRatio="none" aria-hidden="true">
          <polyline points=${path} />
        </svg>
        ${range(levels).map((level) => this.#renderLevel(position, level))}
      </div>
      ${
        match.isOver && settings.rounds > 1
          ? this.frame.endCard(
              match,
              this.localize.text(messages.won),
              html`<p>${this.#summary(match)}</p>`,
            )
          : nothing
      }`;
  }

  #renderControls(match: SumMatch): unknown {
    const { position, settings } = match;
    const { phase, target } = position;
    const numbers = picked(position);
    const digits = widestNumber(settings);
    const shownTarget = phase === 'idle' ? '' : this.localize.number(target);
    const verdict = phase === 'right' ? messages.won : phase === 'wrong' && messages.wrong;
    const box = (number: number | undefined) =>
      number === undefined
        ? html`<span class="box"></span>`
        : html`<span class="box full">${this.localize.number(number)}</span>`;
    return html`${settings.rounds > 1 ? this.#renderRounds(match) : nothing}
      <p class="goal ${phase}" aria-hidden=${!!verdict}>
        ${verdict ? html`<strong>${this.localize.text(verdict)}</strong>` : html`${this.localize.text(messages.target)} <b dir="ltr">${shownTarget || '?'}</b>`}
      </p>
      <p
        class="sum ${phase}"
        part="sum"
        .style=${`--digits:${digits};--sum-type:${settings.levels * digits > 4 ? 0.9 : 1.25}em`}
      >
        ${range(settings.levels).map((level) => html`${level ? '+' : ''}${box(numbers[level])}`)}
        <span class="equals">${phase === 'wrong' ? '≠' : '='}</span
        ><span class="box target">${shownTarget}</span>
      </p>
      <div class="row actions">${this.#renderActions(match)}</div>
      ${match.isOver && settings.rounds === 1 ? this.frame.ending() : nothing}`;
  }

  #renderLevel({ phase, levels, picks }: Position, level: number): unknown {
    const isOpen = phase === 'picking' && level === picks.length;
    const renderNumber = (number: number, index: number) =>
      html`<button
        part="number"
        class="next"
        aria-pressed=${picks[level] === index}
        ?disabled=${!isOpen}
        @click=${() => this.play({ type: 'pick', level, index })}
      >
        ${this.localize.number(number)}
      </button>`;
    return html`<div
      class="level ${isOpen ? 'open' : ''}"
      part="level"
      role="group"
      aria-label=${this.localize.text(messages.level, { level: level + 1 })}
    >
      ${levels[level]!.map(phase === 'idle' ? () => html`<span></span>` : renderNumber)}
    </div>`;
  }

  #renderActions(match: SumMatch): unknown {
    const { phase, picks, levels } = match.position;
    const act = (type: 'start' | 'oops' | 'check' | 'next') => () => this.play({ type });
    const main = { classes: 'primary next' };
    if (phase === 'idle') return button(this.localize.text(messages.start), act('start'), main);
    const replay = () => this.frame.askForNewGame(messages.replay);
    return html`${button(this.localize.text(messages.replay), replay, match.isOver ? { classes: 'next' } : {})}
    ${button(this.localize.text(messages.oops), act('oops'), { classes: phase === 'wrong' ? 'next urged' : '', disabled: phase === 'right' })}
    ${
      phase === 'right' && !match.isOver
        ? button(this.localize.text(messages.next), act('next'), main)
        : button(this.localize.text(messages.done), act('check'), {
            ...main,
            disabled: phase !== 'picking' || picks.length < levels.length,
          })
    }`;
  }

  #renderRounds({ position, settings }: SumMatch): unknown {
    const { round, phase, penalties } = position;
    const finished = phase === 'right' ? round : round - 1;
    return html`<div class="rounds">
      ${this.localize.text(messages.round, { round, rounds: settings.rounds })}
      <div>
        ${penalties.map((missed, i) => html`<i class=${i >= finished ? '' : missed ? 'later' : 'first'}></i>`)}
      </div>
    </div>`;
  }

  #otherWays({ target, levels }: Position): string {
    const count = waysToMake(target, levels) - 1;
    return this.localize.text(count ? messages.otherWays : messages.onlyWay, { count });
  }

  #summary({ result }: SumMatch): string | undefined {
    if (!result || result.rounds === 1) return undefined;
    return this.localize.text(messages.summary, { right: result.right, rounds: result.rounds });
  }
}

export interface SumLevels extends SumLevelsProperties {}
