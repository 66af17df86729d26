import { html, nothing } from 'lit';
import {
  button,
  GameElement,
  ICON_PAUSE,
  kitOf,
  Lazy,
  pieceStyles,
  tumble,
  wrap,
  type Automatic,
  type GameView,
  type Kit,
  type Match,
  type Text,
  type Turn,
} from '../../kit/index.js';
import { colorRace, playerAt, type ColorRaceTypes } from './game.js';
import { messages } from './messages.js';
import { COLORS, trackLength, type Color } from './players.js';
import type { ColorRaceProperties } from './properties.js';
import type { Settings } from './settings.js';
import type { Lab } from './view/lab.js';
import { podiumStyles, renderPodium } from './view/podium.js';
import { styles } from './view/styles.js';
import { animateRun, renderDie, renderTrack } from './view/track.js';

type RaceMatch = Match<ColorRaceTypes>;

const lazyLab = new Lazy(() => import('./view/lab.js'));
type RaceTurn = Turn<ColorRaceTypes>;

/** The wait before a player rolls itself: time to read the last move. */
const ROLL_PAUSE_MS = 1100;
const SPEEDS = [1, 2, 4];
/** How much faster the rest go once every person is home. */
const FINISHING_SPEED = 25;

/** How far the pawn went in this turn: negative for backward. */
const stepsOf = ({ before, after }: RaceTurn, settings: Settings): number =>
  playerAt(before, before.turn!, settings).move(after.die!);

const isFinishing = ({ position, settings: { humans } }: RaceMatch): boolean =>
  humans.length > 0 && humans.every((color) => position.ranking.includes(color));

/** The die sits inside the track when there is room for it. */
const isHollow = ({ cols, rows }: Settings): boolean => Math.min(cols, rows) > 3;

function explanation(color: Color, die: number, steps: number): Text {
  if (color === 'blue') return messages.lessDie;
  if (steps < 0) return messages.backward;
  if (steps === die) return messages.forward;
  return die % 2 ? messages.halfDown : messages.half;
}

/**
 * Four colours race home with one die, each by its own rule. Is it fair?
 *
 * @tag color-race
 * @fires player-home - A player got home: `player`, and `rank` from 1.
 * @csspart pawn - Each pawn on the track.
 * @csspart die - The die.
 * @csspart racers - The list of the colours and their rules.
 * @csspart lab - The probability lab.
 */
export class ColorRace extends GameElement<ColorRaceTypes> {
  /** @internal */
  static override game = colorRace;
  /** @internal */
  static override messages = messages;
  /** @internal */
  static override styles = [GameElement.styles, pieceStyles, styles, podiumStyles];

  readonly #kit: Kit<ColorRaceTypes> = kitOf(this);
  /** `waiting` ends with anybody's roll; `paused` only with `start()`. */
  #mode: 'waiting' | 'running' | 'paused' = 'waiting';
  #speed = 1;
  #lab: Lab | undefined;

  /** Whether the players that roll themselves are doing so. */
  get running(): boolean {
    return this.#mode === 'running' && this.#kit.current.match?.isOver === false;
  }

  /** Lets the players that roll themselves go. */
  start(): void {
    this.#setMode('running');
  }

  /** Holds the players that roll themselves. */
  pause(): void {
    this.#setMode('paused');
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#lab?.stop();
  }

  protected override dealt(): void {
    this.#mode = 'waiting';
  }

  protected override moved(turn: RaceTurn, match: RaceMatch): void {
    this.#lab?.dropNews();
    // Moves too quick to read are not announced one by one.
    if (!isFinishing(match)) this.#kit.status.announce();
    if (this.#mode === 'waiting') this.#mode = 'running';
    const player = turn.before.turn!;
    const rank = turn.after.ranking.indexOf(player) + 1;
    if (rank) this.#kit.current.emit('player-home', { player, rank });
  }

  protected override isTimed(match: RaceMatch): boolean {
    return this.running || !match.isComputersTurn;
  }

  protected override automatic(match: RaceMatch): Automatic | undefined {
    if (!this.running || !match.isComputersTurn) return undefined;
    return [
      this.#kit.timer.restOf(ROLL_PAUSE_MS / this.#pace(match)),
      () => this.#kit.current.play({ type: 'roll' }, 'computer'),
    ];
  }

  protected override animateMove(turn: RaceTurn, match: RaceMatch): void {
    const color = turn.before.turn!;
    const speed = this.#pace(match);
    if (speed < FINISHING_SPEED) tumble(this.renderRoot.querySelector('.dice'));
    const steps = stepsOf(turn, match.settings);
    animateRun(
      this.renderRoot.querySelector(`.runner.${color}`),
      turn.before.positions[color],
      steps,
      match.settings,
      speed,
    );
  }

  protected view(match: RaceMatch): GameView {
    const Lab = match.settings.lab && this.#kit.background.use(lazyLab)?.Lab;
    const lab = Lab ? (this.#lab ??= new Lab(this, this.#kit.current)) : undefined;
    return {
      board: this.#renderBoard(match),
      ratio: match.settings.cols / match.settings.rows,
      controls: this.#renderControls(match),
      status: this.#describe(match),
      tools: this.#renderTools(),
      below: lab?.render(this.#kit.localize, match.settings),
      unseenStatus: lab?.news(this.#kit.localize) ?? '',
    };
  }

  #describe(match: RaceMatch) {
    const { localize } = this.#kit;
    const { turn, ranking, die } = match.position;
    const { lastTurn } = this.#kit.current;
    const name = (color: Color) => [messages[color]] as const;
    const arrival = () =>
      localize.text(messages.home, {
        player: name(ranking.at(-1)!),
        place: localize.text(messages.places).split('\n')[ranking.length - 1] ?? ranking.length,
      });
    if (turn && isFinishing(match)) return [arrival(), localize.text(messages.finishing)];
    const isYours = match.settings.humans.join() === turn;
    const next = localize.text(
      isYours ? messages.yourRoll : turn ? messages.toRoll : messages.wins,
      {
        player: name(turn ?? ranking[0]!),
      },
    );
    if (!lastTurn) return [next];
    const color = lastTurn.before.turn!;
    const steps = stepsOf(lastTurn, match.settings);
    const move = [explanation(color, die!, steps), { die: die!, steps: Math.abs(steps) }] as const;
    return [
      localize.text(messages.rolled, { player: name(color), die: die!, move }),
      ranking.includes(color) && arrival(),
      next,
    ];
  }

  #renderTools(): unknown {
    return this.#kit.frame.picker('humans', messages.players, [
      [[...COLORS], messages.allFour],
      [['green'], messages.alone],
      [[], messages.watch],
    ]);
  }

  #renderBoard(match: RaceMatch): unknown {
    const { position, settings } = match;
    const { cols, rows } = settings;
    const standings = COLORS.map((color) => {
      const steps = wrap(
        playerAt(position, color, settings).target - position.positions[color],
        trackLength(cols, rows),
      );
      return this.#kit.localize.text(messages.toGo, { player: [messages[color]], steps });
    });
    return html`<div
        class="board"
        part="board"
        role="img"
        aria-label=${standings.join('. ')}
        .style=${`--side:${100 / cols}%`}
      >
        ${renderTrack(position, settings)}${isHollow(settings) ? this.#renderDie(match) : nothing}
      </div>
      ${this.#renderPodium(match)}`;
  }

  #renderControls(match: RaceMatch): unknown {
    const { localize } = this.#kit;
    const { position, settings } = match;
    const renderRacer = (color: Color) => {
      const rank = position.ranking.indexOf(color) + 1;
      return html`<li class="marker ${color}" aria-current=${color === position.turn}>
        <p>
          <b
            >${localize.text(messages[color])}${settings.humans.join() === color ? ` (${localize.text(messages.you)})` : ''}</b
          >
          ${localize.text(messages[`${color}Rule`])}
        </p>
        <strong>${rank ? localize.number(rank) : ''}</strong>
      </li>`;
    };
    return html`<ul class="racers" part="racers">
        ${COLORS.map(renderRacer)}
      </ul>
      <div class="row controls">
        ${isHollow(settings) ? nothing : this.#renderDie(match)}${this.#renderButtons(match)}
      </div>`;
  }

  #renderButtons(match: RaceMatch): unknown {
    const { running } = this;
    const { localize } = this.#kit;
    const { isOver, settings } = match;
    const isComputers = match.isComputersTurn;
    const toggleLabel = localize.text(
      running ? messages.pause : match.moveCount ? messages.resume : messages.start,
    );
    const toggle = () => this.#setMode(running ? 'paused' : 'running');
    const classes = 'primary next';
    // While only the computer could move, the main button is the one that lets it.
    const main =
      isComputers && (!running || !settings.humans.length)
        ? button(toggleLabel, toggle, { classes })
        : button(localize.text(messages.roll), () => this.play({ type: 'roll' }), {
            classes,
            disabled: isOver || isComputers,
          });
    if (settings.humans.length === COLORS.length) return main;
    const changeSpeed = () => {
      this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length]!;
      this.#kit.timer.refresh();
    };
    const speed = `×${localize.number(this.#speed)}`;
    return html`${main}
      ${settings.humans.length ? button(localize.text(messages.pause), toggle, { path: ICON_PAUSE, disabled: !running }) : nothing}
      <button
        part="button"
        dir="ltr"
        aria-label="${localize.text(messages.speed)} ${speed}"
        @click=${changeSpeed}
      >
        ${speed}
      </button>`;
  }

  #renderDie({ position }: RaceMatch): unknown {
    return renderDie(position.die, this.#kit.current.lastTurn?.before.turn ?? '');
  }

  #renderPodium(match: RaceMatch): unknown {
    const { localize } = this.#kit;
    const { ranking } = match.position;
    if (!match.isOver) return nothing;
    return this.#kit.frame.endCard(
      match,
      localize.text(messages.wins, { player: [messages[ranking[0]!]] }),
      renderPodium(localize, ranking),
    );
  }

  #pace(match: RaceMatch): number {
    return isFinishing(match) ? FINISHING_SPEED : this.#speed;
  }

  #setMode(mode: 'running' | 'paused'): void {
    // A deal that is due would otherwise undo this.
    this.#kit.current.catchUp();
    this.#mode = mode;
    this.#kit.timer.refresh();
  }
}

export interface ColorRace extends ColorRaceProperties {}
