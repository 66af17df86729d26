import { html, type TemplateResult } from 'lit';
import { range } from '../../../core/lists.js';
import { button } from '../../../ui/templates.js';
import type { Remark } from '../../../ui/controllers/status.js';
import type { Localize } from '../../../core/localize.js';
import { Experiment } from '../experiment.js';
import { COLORS, MAX_SIDE, MIN_SIDE, type Color } from '../players.js';
import { messages } from '../messages.js';

const BATCHES = [1, 100, 10_000];
/** A batch is spread over this many frames, so that the bars are seen to settle. */
const FRAMES = 25;
/** Fewer races say too little to judge a guess by. */
const RACES_TO_JUDGE = 100;

export interface Size {
  cols: number;
  rows: number;
}

export interface LabHost {
  redraw(): void;
  remark(remark: Remark): void;
  resized(size: Size): void;
}

/** The probability lab: a guess, then many races beside the exact chances. */
export class Lab {
  readonly #host: LabHost;
  #size!: Size;
  #experiment: Experiment | undefined;
  #guess: Color | undefined;
  #frame = 0;
  #racesLeft = 0;

  constructor(host: LabHost) {
    this.#host = host;
  }

  /** Another size is another experiment. The guess stays, so the pupil can compare. */
  resize({ cols, rows }: Size): void {
    if (cols === this.#size?.cols && rows === this.#size.rows) return;
    this.stop();
    this.#size = { cols, rows };
    this.#experiment = undefined;
  }

  stop(): void {
    cancelAnimationFrame(this.#frame);
    this.#racesLeft = 0;
  }

  render(localize: Localize): TemplateResult {
    const experiment = (this.#experiment ??= new Experiment(this.#size.cols, this.#size.rows));
    const heads = [messages.winCount, messages.share, messages.exact];
    return html`<div class="lab" part="lab">
      <table>
        <tr>
          <th scope="col" colspan="2">${localize.text(messages.question)}</th>
          ${heads.map((head) => html`<th scope="col">${localize.text(head)}</th>`)}
        </tr>
        ${COLORS.map((color) => this.#renderRow(localize, experiment, color))}
      </table>
      <div class="row runs">
        ${this.#guess ? '' : html`<p>${localize.text(messages.guessFirst)}</p>`}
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

  #renderRow(localize: Localize, experiment: Experiment, color: Color): TemplateResult {
    const share = experiment.share(color);
    // The exact chances would give the answer away before the guess.
    const exact = this.#guess && experiment.exact[color];
    const guess = () => {
      this.#guess = color;
      this.#host.remark([messages.guessed, { player: [messages[color]] }]);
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
      this.resize({ ...this.#size, [side]: MIN_SIDE + target.selectedIndex });
      this.#host.resized(this.#size);
      this.#host.redraw();
    };
    const lengths = range(MAX_SIDE + 1).slice(MIN_SIDE);
    return html`<label>
      ${localize.text(messages[side])}
      <select @change=${onChange}>
        ${lengths.map((length) => html`<option .selected=${length === this.#size[side]}>${localize.number(length)}</option>`)}
      </select>
    </label>`;
  }

  #run(races: number): void {
    const experiment = this.#experiment!;
    const runBatch = () => {
      const batch = Math.min(this.#racesLeft, perFrame);
      experiment.run(batch);
      this.#racesLeft -= batch;
      this.#host.redraw();
      if (this.#racesLeft) return void (this.#frame = requestAnimationFrame(runBatch));
      const { leader, favourite, races: count } = experiment;
      const verdict = this.#guess === favourite ? messages.guessedRight : messages.guessedWrong;
      this.#host.remark((localize) => [
        messages.finding,
        {
          count,
          verdict: count < RACES_TO_JUDGE ? '' : [verdict, { player: [messages[favourite]] }],
          player: [messages[leader]],
          share: localize.percent(experiment.share(leader), 1),
          exact: localize.percent(experiment.exact[leader], 1),
        },
      ]);
    };
    cancelAnimationFrame(this.#frame);
    this.#racesLeft += races;
    const perFrame = Math.ceil(Math.min(this.#racesLeft, BATCHES.at(-1)!) / FRAMES);
    runBatch();
  }
}
