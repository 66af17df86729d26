import { html, type ReactiveElement, type TemplateResult } from 'lit';
import { button, range, type CurrentGame, type Localize } from '../../../kit/index.js';
import { Experiment } from '../experiment.js';
import type { ColorRaceTypes } from '../game.js';
import { messages } from '../messages.js';
import { COLORS, MAX_SIDE, MIN_SIDE, type Color } from '../players.js';

export { styles } from './lab-styles.js';

const BATCHES = [1, 100, 10_000];
/** A batch is spread over this many frames, so that the bars are seen to settle. */
const FRAMES = 25;
/** Fewer races say too little to judge a guess by. */
const RACES_TO_JUDGE = 100;

interface Size {
  cols: number;
  rows: number;
}

const isSameSize = (one: Size, other?: Size) => one.cols === other?.cols && one.rows === other.rows;

/** The probability lab: a guess, then many races beside the exact chances. */
export class Lab {
  readonly #element: ReactiveElement;
  readonly #game: CurrentGame<ColorRaceTypes>;
  /** The track as last drawn. The lab takes its size whenever that changes. */
  #track: Size | undefined;
  #experiment!: Experiment;
  #guess: Color | undefined;
  /** Whether the lab was used more lately than the race, and so is what to announce. */
  #hasNews = false;
  #frame = 0;
  #racesLeft = 0;

  constructor(element: ReactiveElement, game: CurrentGame<ColorRaceTypes>) {
    this.#element = element;
    this.#game = game;
  }

  stop(): void {
    cancelAnimationFrame(this.#frame);
    this.#racesLeft = 0;
  }

  /** What a screen reader should hear, once the races have all been run. */
  news(localize: Localize): string {
    return this.#hasNews && !this.#racesLeft ? this.#describe(localize) : '';
  }

  dropNews(): void {
    this.#hasNews = false;
  }

  render(localize: Localize, track: Size): TemplateResult {
    if (!isSameSize(track, this.#track)) this.#resize((this.#track = track));
    const heads = [messages.winCount, messages.share, messages.exact];
    return html`<div class="lab" part="lab">
      <table>
        <tr>
          <th scope="col" colspan="2">${localize.text(messages.question)}</th>
          ${heads.map((head) => html`<th scope="col">${localize.text(head)}</th>`)}
        </tr>
        ${COLORS.map((color) => this.#renderRow(localize, color))}
      </table>
      <p>${this.#describe(localize)}</p>
      <div class="row">
        ${BATCHES.map((count) =>
          button(
            localize.text(messages.run, { count: count.toLocaleString(localize.locale) }),
            () => this.#run(count),
            { disabled: !this.#guess },
          ),
        )}
      </div>
      <div class="row">
        ${this.#renderSide(localize, 'cols')}${this.#renderSide(localize, 'rows')}
      </div>
    </div>`;
  }

  /** It is worked out from the same figures as the table, so the two cannot disagree. */
  #describe(localize: Localize): string {
    const experiment = this.#experiment;
    const guess = this.#guess;
    if (!guess) return localize.text(messages.guessFirst);
    const { leader, favourite, races: count } = experiment;
    if (!count) return localize.text(messages.guessed, { player: [messages[guess]] });
    const verdict = guess === favourite ? messages.guessedRight : messages.guessedWrong;
    return localize.text(messages.finding, {
      count,
      verdict: count < RACES_TO_JUDGE ? '' : [verdict, { player: [messages[favourite]] }],
      player: [messages[leader]],
      share: localize.percent(experiment.share(leader), 1),
      exact: localize.percent(experiment.exact[leader], 1),
    });
  }

  #renderRow(localize: Localize, color: Color): TemplateResult {
    const experiment = this.#experiment;
    const share = experiment.share(color);
    // The exact chances would give the answer away before the guess.
    const exact = this.#guess && experiment.exact[color];
    const guess = () => {
      this.#guess = color;
      this.#changed();
    };
    return html`<tr class=${color}>
      <th scope="row">
        <button class="marker" part="button" aria-pressed=${this.#guess === color} @click=${guess}>
          ${localize.text(messages[color])}
        </button>
      </th>
      <td class="bar" .style=${`--share:${share};--exact:${exact ?? 0}`}>
        <i></i><b ?hidden=${!exact}></b>
      </td>
      <td>${localize.number(experiment.wins[color])}</td>
      <td>${localize.percent(share, 1)}</td>
      <td>${exact ? localize.percent(exact, 1) : '?'}</td>
    </tr>`;
  }

  #renderSide(localize: Localize, side: keyof Size): TemplateResult {
    const onChange = ({ target }: { target: HTMLSelectElement }) => {
      const { cols, rows } = this.#experiment;
      const size = { cols, rows, [side]: MIN_SIDE + target.selectedIndex };
      const game = this.#game;
      this.#resize(size);
      this.#changed();
      // The track follows the lab, unless that would overrule the author or end a race.
      const isFixed = game.isFixed('cols') || game.isFixed('rows');
      if (game.match?.hasWorkToLose === false && !isFixed) game.choose(size);
    };
    const lengths = range(MAX_SIDE + 1).slice(MIN_SIDE);
    return html`<label>
      ${localize.text(messages[side])}
      <select @change=${onChange}>
        ${lengths.map((length) => html`<option .selected=${length === this.#experiment[side]}>${localize.number(length)}</option>`)}
      </select>
    </label>`;
  }

  /** Another size is another experiment. The guess stays, so the pupil can compare. */
  #resize(size: Size): void {
    if (isSameSize(size, this.#experiment)) return;
    this.stop();
    this.#experiment = new Experiment(size.cols, size.rows);
  }

  #changed(): void {
    this.#hasNews = true;
    this.#element.requestUpdate();
  }

  #run(races: number): void {
    const runBatch = () => {
      const batch = Math.min(this.#racesLeft, perFrame);
      this.#experiment.run(batch);
      this.#racesLeft -= batch;
      this.#changed();
      if (this.#racesLeft) this.#frame = requestAnimationFrame(runBatch);
    };
    cancelAnimationFrame(this.#frame);
    this.#racesLeft += races;
    const perFrame = Math.ceil(Math.min(this.#racesLeft, BATCHES.at(-1)!) / FRAMES);
    runBatch();
  }
}
