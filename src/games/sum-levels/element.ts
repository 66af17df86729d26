import { html, nothing } from 'lit';
import type { Turn } from '../../core/game.js';
import { range, sum } from '../../core/lists.js';
import type { Match } from '../../core/match.js';
import type { Mover } from '../../ui/events.js';
import { GameElement } from '../../ui/game-element.js';
import { animate, shake } from '../../ui/motion.js';
import { button } from '../../ui/templates.js';
import { picked, sumLevels, type Position, type SumLevelsTypes } from './game.js';
import type { Settings } from './settings.js';
import { waysToMake } from './sums.js';
import { messages } from './view/messages.js';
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

  protected override moved(turn: Turn<SumLevelsTypes>, match: SumMatch, by: Mover): void {
    super.moved(turn, match, by);
    const { phase, target } = turn.after;
    if (turn.move.type !== 'check') return;
    this.outbox.add('sum-check', {
      right: phase === 'right',
      sum: sum(picked(turn.after)),
      target,
    });
  }

  protected override hasWorkToLose(match: SumMatch): boolean {
    return match.position.round > 1 && !match.isOver;
  }

  protected override animateMove({ move, after }: Turn<SumLevelsTypes>): void {
    if (after.phase === 'wrong') shake(this.find('.sum'));
    const isNewRound = move.type === 'start' || move.type === 'next';
    if (!isNewRound && after.phase !== 'right') return;
    this.renderRoot
      .querySelectorAll(isNewRound ? '.level' : '[aria-pressed=true]')
      .forEach((part, i, all) =>
        animate(part, { scale: [1, isNewRound ? 1.04 : 1.15, 1] }, 260, (i * 250) / all.length),
      );
  }

  protected status(match: SumMatch) {
    const { position } = match;
    const { phase, target, picks, levels } = position;
    const total = sum(picked(position));
    if (phase === 'idle') return [this.voice.say(messages.intro)];
    if (phase === 'right')
      return [this.voice.say(messages.won), this.#otherWays(position), this.#summary(match)];
    if (phase === 'wrong') {
      const miss = total > target ? messages.over : messages.under;
      return [
        this.voice.say(messages.wrong),
        this.voice.say(miss, { sum: total, gap: Math.abs(total - target) }),
        this.voice.say(messages.retry),
      ];
    }
    const prompt = picks.length < levels.length ? messages.pick : messages.check;
    return [
      picks.length > 0 && this.voice.say(messages.picked, { number: picked(position).at(-1)! }),
      this.voice.say(prompt, { target, level: picks.length + 1 }),
    ];
  }

  protected renderBoard(match: SumMatch): unknown {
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
          ? this.renderEndCard(
              match,
              this.voice.say(messages.won),
              html`<p>${this.#summary(match)}</p>`,
            )
          : nothing
      }`;
  }

  protected renderControls(match: SumMatch): unknown {
    const { position, settings } = match;
    const { phase, target } = position;
    const numbers = picked(position);
    const digits = widestNumber(settings);
    const shownTarget = phase === 'idle' ? '' : this.voice.number(target);
    const verdict = phase === 'right' ? messages.won : phase === 'wrong' && messages.wrong;
    const box = (number: number | undefined) =>
      number === undefined
        ? html`<span class="box"></span>`
        : html`<span class="box full">${this.voice.number(number)}</span>`;
    return html`${settings.rounds > 1 ? this.#renderRounds(match) : nothing}
      <p class="goal ${phase}" aria-hidden=${!!verdict}>
        ${verdict ? html`<strong>${this.voice.say(verdict)}</strong>` : html`${this.voice.say(messages.target)} <b dir="ltr">${shownTarget || '?'}</b>`}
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
      ${match.isOver && settings.rounds === 1 ? html`<slot name="end"></slot>` : nothing}`;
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
        ${this.voice.number(number)}
      </button>`;
    return html`<div
      class="level ${isOpen ? 'open' : ''}"
      part="level"
      role="group"
      aria-label=${this.voice.say(messages.level, { level: level + 1 })}
    >
      ${levels[level]!.map(phase === 'idle' ? () => html`<span></span>` : renderNumber)}
    </div>`;
  }

  #renderActions(match: SumMatch): unknown {
    const { phase, picks, levels } = match.position;
    const act = (type: 'start' | 'oops' | 'check' | 'next') => () => this.play({ type });
    const main = { classes: 'primary next' };
    if (phase === 'idle') return button(this.voice.say(messages.start), act('start'), main);
    const replay = () => this.confirm(messages.replay, () => this.newGame());
    return html`${button(this.voice.say(messages.replay), replay, match.isOver ? { classes: 'next' } : {})}
    ${button(this.voice.say(messages.oops), act('oops'), { classes: phase === 'wrong' ? 'next urged' : '', disabled: phase === 'right' })}
    ${
      phase === 'right' && !match.isOver
        ? button(this.voice.say(messages.next), act('next'), main)
        : button(this.voice.say(messages.done), act('check'), {
            ...main,
            disabled: phase !== 'picking' || picks.length < levels.length,
          })
    }`;
  }

  #renderRounds({ position, settings }: SumMatch): unknown {
    const { round, phase, marks } = position;
    const finished = phase === 'right' ? round : round - 1;
    return html`<div class="rounds">
      ${this.voice.say(messages.round, { round, rounds: settings.rounds })}
      <div>
        ${marks.map((missed, i) => html`<i class=${i >= finished ? '' : missed ? 'later' : 'first'}></i>`)}
      </div>
    </div>`;
  }

  #otherWays({ target, levels }: Position): string {
    const count = waysToMake(target, levels) - 1;
    return this.voice.say(count ? messages.otherWays : messages.onlyWay, { count });
  }

  #summary({ result }: SumMatch): string | undefined {
    if (!result || result.rounds === 1) return undefined;
    return this.voice.say(messages.summary, { right: result.right, rounds: result.rounds });
  }
}
