import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import { button, type GameView, type Kit, type Match, type Sentences } from '../../../kit/index.js';
import {
  bestCheck,
  gapOf,
  MAX_CHECKS,
  NEAR_ENOUGH,
  scoreOf,
  type Challenge,
  type Check,
} from '../challenge.js';
import { keyOf, RULES, type Design } from '../design.js';
import { Experiment, race } from '../experiment.js';
import type { ColorRaceTypes } from '../game.js';
import { messages } from '../messages.js';
import { describeChances, describeDesign, nameOf, ruleName } from '../narration.js';
import { CHART_HEIGHT, COLORS, holdsChart, type Color } from '../track.js';
import { Batches, BATCHES, runButton } from './batches.js';
import { renderChart } from './chart.js';
import { Starts } from './starts.js';
import { renderPawns, renderSquares } from './track.js';

export { styles } from './workshop-styles.js';

type RaceMatch = Match<ColorRaceTypes>;

/** With fewer races than this behind it, a check is a gamble. */
const RACES_TO_TRUST = 1000;
/** The shape of a chart that lies under the game. */
const LOOSE_CHART_RATIO = 1.7;

/** The check of the design on the board, if it has had one. */
const checkOf = ({ design, checks }: Challenge): Check | undefined =>
  checks.find((one): one is Check => !!one && keyOf(one.design) === keyOf(design));

/** What to do next, by what the races have shown. Only a design that looks fair is worth a check. */
function adviceOn(challenge: Challenge, { races, shares }: Experiment) {
  if (checkOf(challenge)) return 'changeIt';
  if (races < RACES_TO_TRUST) return 'runMore';
  const looksFair = Object.values(shares).every((share) => gapOf(share) <= NEAR_ENOUGH);
  return looksFair ? 'checkIt' : 'changeIt';
}

/** The view of `fair`, where the player changes a design and runs races with it. */
export class Workshop {
  readonly #element: LitElement;
  readonly #kit: Kit<ColorRaceTypes>;
  readonly #redraw = () => this.#element.requestUpdate();
  readonly #batches = new Batches(this.#redraw);
  readonly #starts: Starts;
  /** Each design keeps its races, so that a change can be undone. */
  readonly #experiments = new Map<string, Experiment>();
  /** Whether races have been run since the last move. */
  #hasRaced = false;

  constructor(element: LitElement, kit: Kit<ColorRaceTypes>) {
    this.#element = element;
    this.#kit = kit;
    this.#starts = new Starts(kit, element.renderRoot, this.#redraw);
  }

  /** The game has moved on, or has left the page. */
  stop(): void {
    this.#batches.stop();
    this.#starts.stopRace();
    this.#hasRaced = false;
  }

  useKey(event: KeyboardEvent, { design }: Challenge): boolean {
    return this.#starts.useKey(event, design);
  }

  view(match: RaceMatch, challenge: Challenge): GameView {
    const { localize } = this.#kit;
    const { design } = challenge;
    const { cols, rows } = design;
    const experiment = this.#experimentOn(design);
    const isInside = holdsChart(design);
    const ratio = isInside ? (cols - 2) / (rows - 2) : LOOSE_CHART_RATIO;
    const chart = renderChart(localize, experiment, { ratio, showsGoal: true });
    const [status, figures] = this.#describe(match, challenge, experiment);
    return {
      board: html`<div
          class="board workshop"
          part="board"
          role="group"
          aria-label=${match.isOver ? describeDesign(localize, design) : localize.text(messages.track)}
          .style=${`--side:${100 / cols}%`}
          @click=${(event: MouseEvent) => this.#starts.tap(event, design)}
        >
          ${renderSquares(design)}
          ${match.isOver ? renderPawns(match.position, design) : this.#starts.render(design)}
          ${isInside ? chart : nothing}
        </div>
        ${match.isOver ? this.#renderCard(match, challenge) : nothing}`,
      ratio: cols / rows,
      controls: html`<ul class="racers designs" part="racers">
          ${COLORS.map((color) => this.#renderRacer(color, match, challenge))}
        </ul>
        ${this.#renderButtons(match, challenge)}`,
      status,
      unseenStatus: figures ? `${describeChances(localize, figures)}.` : '',
      rules: localize.text(messages.fairRules).split('\n'),
      below: isInside
        ? nothing
        : html`<div class="loose-chart" .style=${`height:${CHART_HEIGHT}em`}>${chart}</div>`,
    };
  }

  /** The status, and the figures that go with it for a player who cannot see the chart. */
  #describe(
    match: RaceMatch,
    challenge: Challenge,
    experiment: Experiment,
  ): [Sentences, Record<Color, number>?] {
    const { races, leaders, shares } = experiment;
    const { localize, frame } = this.#kit;
    if (match.isOver) {
      const best = bestCheck(challenge);
      if (!best) return [[localize.text(messages.checksLeft, { count: 0 })]];
      const verdict = localize.text(best.score === 1 ? messages.madeFair : messages.notFair);
      return [[verdict, frame.scoreLine(best.score)], best.first];
    }
    if (this.#batches.isRunning) return [[localize.text(messages.racing)]];
    const checked = checkOf(challenge);
    if (checked && !this.#hasRaced) {
      const { first, score } = checked;
      const worst = COLORS.reduce((a, b) => (gapOf(first[b]) > gapOf(first[a]) ? b : a));
      const exact = localize.percent(first[worst], 1);
      const sentences = [
        localize.text(messages.furthest, { player: nameOf(worst), exact }),
        `${frame.scoreLine(score)}.`,
        localize.text(messages.checksLeft, { count: MAX_CHECKS - challenge.checks.length }),
      ];
      return [sentences, first];
    }
    if (!races) return [[localize.text(match.moveCount ? messages.testIt : messages.makeFair)]];
    const tally = localize.text(leaders.length > 1 ? messages.level : messages.ahead, {
      count: races,
      player: localize.list(leaders.map((color) => localize.text(messages[color]))),
      share: localize.percent(shares[leaders[0]!], 1),
      verdict: '',
    });
    return [[tally.trim(), localize.text(messages[adviceOn(challenge, experiment)])], shares];
  }

  #renderRacer(color: Color, { isOver }: RaceMatch, challenge: Challenge): TemplateResult {
    const { localize, current } = this.#kit;
    const { design } = challenge;
    const { races, shares } = this.#experimentOn(design);
    const exact = checkOf(challenge)?.first[color];
    const rule = design.rules[COLORS.indexOf(color)]!;
    const onChange = ({ target }: { target: HTMLSelectElement }) =>
      current.play(
        { type: 'give-rule', player: color, rule: RULES[target.selectedIndex] },
        'player',
      );
    const share = races ? `≈ ${localize.percent(shares[color])}` : '';
    return html`<li class="marker ${color}">
      <b>${localize.text(messages[color])}</b>
      <span class=${exact === undefined ? '' : 'exact'} dir="ltr">
        ${exact === undefined ? share : `= ${localize.percent(exact, 1)}`}
      </span>
      <select
        part="picker rule"
        aria-label=${localize.text(messages.ruleOf, { player: nameOf(color) })}
        ?disabled=${isOver}
        @change=${onChange}
      >
        ${RULES.map((one) => html`<option .selected=${one === rule}>${localize.text(ruleName(one))}</option>`)}
      </select>
      <small>${localize.text(ruleName(rule))}</small>
    </li>`;
  }

  #renderButtons({ isOver }: RaceMatch, challenge: Challenge): TemplateResult {
    const { localize, current } = this.#kit;
    const experiment = this.#experimentOn(challenge.design);
    const advice = isOver ? undefined : adviceOn(challenge, experiment);
    const renderRun = (count: number) =>
      runButton(localize, count, () => this.#run(experiment, count), {
        classes: count === BATCHES.at(-1) && advice === 'runMore' ? 'primary' : '',
      });
    const count = MAX_CHECKS - challenge.checks.length;
    const check = button(
      localize.text(messages.check, { count }),
      () => current.play({ type: 'check' }, 'player'),
      { name: 'check', classes: advice === 'checkIt' ? 'primary' : '', disabled: isOver },
    );
    const finish = button(localize.text(messages.finish), () => this.#askToFinish(challenge), {
      name: 'finish',
    });
    // Finish is another element than Check, so that a second Enter cannot press it.
    const canFinish = !!checkOf(challenge) && !isOver;
    return html`<div class="row trials">
      ${BATCHES.map(renderRun)} ${canFinish ? nothing : check} ${canFinish ? finish : nothing}
    </div>`;
  }

  /** Finish has taken the place of Check, and one more tap must not cost the checks that are left. */
  #askToFinish(challenge: Challenge): void {
    const { sheet, frame, current } = this.#kit;
    const count = MAX_CHECKS - challenge.checks.length;
    sheet.confirm(
      messages.finish,
      () => current.play({ type: 'finish' }, 'player'),
      (localize) =>
        `${frame.scoreLine(scoreOf(challenge))}. ${localize.text(messages.checksLeft, { count })}`,
      { keepsWork: true },
    );
  }

  #renderCard(match: RaceMatch, challenge: Challenge): unknown {
    const { localize, frame } = this.#kit;
    const best = bestCheck(challenge);
    const renderChance = (color: Color, chance: number) =>
      html`<li class="marker ${color}" .style=${`--chance:${chance}`}>
        <span class="unseen">${localize.text(messages[color])}</span>
        <b>${localize.percent(chance, 1)}</b>
      </li>`;
    return frame.endCard(
      match,
      localize.text(best?.score === 1 ? messages.madeFair : messages.gameFinished),
      best &&
        html`<ul class="chances" aria-label=${localize.text(messages.exact)}>
          ${COLORS.map((color) => renderChance(color, best.first[color]))}
        </ul>`,
    );
  }

  #experimentOn(design: Design): Experiment {
    const key = keyOf(design);
    const experiment = this.#experiments.get(key) ?? new Experiment(design);
    // Only a design that has races is worth keeping.
    for (const [other, { races }] of this.#experiments) if (!races) this.#experiments.delete(other);
    this.#experiments.set(key, experiment);
    return experiment;
  }

  #run(experiment: Experiment, count: number): void {
    this.#hasRaced = true;
    this.#kit.status.announce();
    this.#starts.stopRace();
    if (count > 1) return this.#batches.run(experiment, count);
    const hops = race(experiment.design);
    experiment.count(hops.at(-1)!.color);
    this.#starts.showRace(hops, experiment.design);
  }
}
