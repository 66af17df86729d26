import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import { range, type Kit, type Localize, type Match } from '../../../kit/index.js';
import { designOf, keyOf, type Design } from '../design.js';
import { Experiment } from '../experiment.js';
import type { ColorRaceTypes } from '../game.js';
import { messages } from '../messages.js';
import { nameOf, sizeOf } from '../narration.js';
import { chancesOf } from '../odds.js';
import { COLORS, MAX_SIDE, MIN_SIDE, type Color, type Track } from '../track.js';
import { Batches, BATCHES, runButton } from './batches.js';
import { renderChart } from './chart.js';

export { styles } from './lab-styles.js';

/** Fewer races say too little to judge a guess by. */
const RACES_TO_JUDGE = 100;
/** Two chances this close look alike in the table, so either is a right guess. */
const ALIKE = 0.001;

/** The races on one design, and the guess that they test. */
interface Trial {
  experiment: Experiment;
  guess: Color | undefined;
  exact?: Record<Color, number>;
}

/** The exact chances would give the answer away, so they wait for a guess and a race. */
function revealed(trial: Trial): Record<Color, number> | undefined {
  const { guess, experiment } = trial;
  if (guess && experiment.races) trial.exact ??= chancesOf(experiment.design);
  return trial.exact;
}

/** It is worked out from the same figures as the table, so the two cannot disagree. */
function describe(localize: Localize, trial: Trial): string {
  const { guess, experiment } = trial;
  const exact = revealed(trial);
  if (!guess) return localize.text(messages.guessFirst);
  if (!exact) return localize.text(messages.guessed, { player: nameOf(guess) });
  const { leaders, shares, races: count } = experiment;
  const leader = leaders[0]!;
  const favourite = COLORS.reduce((best, color) => (exact[color] > exact[best] ? color : best));
  const verdict =
    exact[favourite] - exact[guess] < ALIKE ? messages.guessedRight : messages.guessedWrong;
  return localize.text(leaders.length > 1 ? messages.level : messages.finding, {
    count,
    verdict: count < RACES_TO_JUDGE ? '' : [verdict, { player: nameOf(favourite) }],
    player: localize.list(leaders.map((color) => localize.text(messages[color]))),
    share: localize.percent(shares[leader], 1),
    exact: localize.percent(exact[leader], 1),
  });
}

/** The probability lab: a guess, then many races beside the exact chances. */
export class Lab {
  readonly #element: ReactiveElement;
  readonly #kit: Kit<ColorRaceTypes>;
  readonly #batches = new Batches(() => this.#changed());
  readonly #trials = new Map<string, Trial>();
  /** The races played by hand that are in a tally. A restart repeats a race, and adds nothing. */
  readonly #counted = new Set<string>();
  #trial!: Trial;
  /** The game's design as last drawn. The lab goes back to it whenever it changes. */
  #followed: string | undefined;
  /** Whether the lab was used more lately than the race, and so is what to announce. */
  #hasNews = false;

  constructor(element: ReactiveElement, kit: Kit<ColorRaceTypes>) {
    this.#element = element;
    this.#kit = kit;
  }

  stop(): void {
    this.#batches.stop();
  }

  /** What a screen reader should hear, once the races have all been run. */
  get news(): string {
    const isDue = this.#hasNews && !this.#batches.isRunning;
    return isDue ? describe(this.#kit.localize, this.#trial) : '';
  }

  /** Follows a move in the game's own race, whose winner counts like any other. */
  watch({ position, settings, saved }: Match<ColorRaceTypes>): void {
    this.#hasNews = false;
    const [winner] = position.ranking;
    const design = designOf(settings);
    const race = [keyOf(design), saved.key, saved.deal].join();
    if (!winner || this.#counted.has(race)) return;
    this.#counted.add(race);
    this.#trialOf(design).experiment.count(winner);
  }

  render({ settings }: Match<ColorRaceTypes>): TemplateResult {
    const { localize } = this.#kit;
    const design = designOf(settings);
    if (keyOf(design) !== this.#followed) this.#turnTo(design);
    this.#followed = keyOf(design);
    const { experiment, guess } = this.#trial;
    const heads = [messages.winCount, messages.share, messages.exact];
    const sizes = { lab: sizeOf(localize, experiment.design), track: sizeOf(localize, design) };
    const run = (count: number) => this.#batches.run(experiment, count);
    return html`<table>
        <tr>
          <th scope="col" colspan="2">${localize.text(messages.question)}</th>
          ${heads.map((head) => html`<th scope="col">${localize.text(head)}</th>`)}
        </tr>
        ${COLORS.map((color) => this.#renderRow(color))}
      </table>
      ${renderChart(localize, experiment, { ratio: 1.3, showsGoal: false })}
      <div class="finding">
        <p>${describe(localize, this.#trial)}</p>
        ${sizes.lab === sizes.track ? nothing : html`<b>${localize.text(messages.otherTrack, sizes)}</b>`}
      </div>
      <div class="row">
        ${BATCHES.map((count) => runButton(localize, count, run, { disabled: !guess }))}
      </div>
      <div class="row" part="size" ?hidden=${!!settings.starts}>
        ${this.#renderSide('cols')}${this.#renderSide('rows')}
      </div>`;
  }

  #renderRow(color: Color): TemplateResult {
    const { localize } = this.#kit;
    const trial = this.#trial;
    const share = trial.experiment.shares[color];
    const exact = revealed(trial)?.[color];
    const isGuess = trial.guess === color;
    const guess = () => {
      trial.guess = color;
      this.#changed();
    };
    return html`<tr class=${color}>
      <th scope="row">
        <button
          class="marker"
          part="button guess ${isGuess ? 'picked' : ''}"
          aria-pressed=${isGuess}
          ?disabled=${exact !== undefined}
          @click=${guess}
        >
          ${localize.text(messages[color])}
        </button>
      </th>
      <td class="bar" .style=${`--share:${share};--exact:${exact ?? 0}`}>
        <span><i></i><b ?hidden=${exact === undefined}></b></span>
      </td>
      <td>${localize.number(trial.experiment.wins[color])}</td>
      <td>${localize.percent(share, 1)}</td>
      <td>${exact === undefined ? '?' : localize.percent(exact, 1)}</td>
    </tr>`;
  }

  #renderSide(side: keyof Track): TemplateResult {
    const { localize, current } = this.#kit;
    const { design } = this.#trial.experiment;
    const onChange = ({ target }: { target: HTMLSelectElement }) => {
      const size = {
        cols: design.cols,
        rows: design.rows,
        [side]: MIN_SIDE + target.selectedIndex,
      };
      this.#turnTo(designOf({ ...size, rules: design.rules }));
      this.#changed();
      // The track follows the lab, unless that would overrule the author or end a race.
      const isFixed = current.isFixed('cols') || current.isFixed('rows');
      if (current.match?.hasWorkToLose === false && !isFixed) current.choose(size);
    };
    const lengths = range(MAX_SIDE + 1).slice(MIN_SIDE);
    return html`<label>
      ${localize.text(messages[side])}
      <select part="picker ${side}" @change=${onChange}>
        ${lengths.map((length) => html`<option .selected=${length === design[side]}>${localize.number(length)}</option>`)}
      </select>
    </label>`;
  }

  /** A new trial begins with the last guess, which can be changed until its first race. */
  #trialOf(design: Design): Trial {
    const key = keyOf(design);
    if (!this.#trials.has(key))
      this.#trials.set(key, { experiment: new Experiment(design), guess: this.#trial?.guess });
    return this.#trials.get(key)!;
  }

  #turnTo(design: Design): void {
    const trial = this.#trialOf(design);
    if (trial !== this.#trial) this.stop();
    this.#trial = trial;
  }

  #changed(): void {
    this.#hasNews = true;
    this.#element.requestUpdate();
  }
}
