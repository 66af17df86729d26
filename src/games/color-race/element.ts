import { html, nothing } from 'lit';
import {
  GameElement,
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
import type { Challenge } from './challenge.js';
import { colorRace, type ColorRaceTypes } from './game.js';
import { messages } from './messages.js';
import type { ColorRaceProperties } from './properties.js';
import { CHART_HEIGHT, COLORS, holdsChart, LAB_HEIGHT } from './track.js';
import type { Lab } from './view/lab.js';
import { podiumStyles } from './view/podium.js';
import { describeRace, hopOf, isFinishing, renderBoard, renderControls } from './view/race.js';
import { styles } from './view/styles.js';
import { animateHop } from './view/track.js';
import type { Workshop } from './view/workshop.js';

type RaceMatch = Match<ColorRaceTypes>;
type RaceTurn = Turn<ColorRaceTypes>;

const lazyLab = new Lazy(() => import('./view/lab.js'));
const lazyWorkshop = new Lazy(() => import('./view/workshop.js'));

/** The wait before a player rolls itself: time to read the last move. */
const ROLL_PAUSE_MS = 1100;
const SPEEDS = [1, 2, 4];
/** How much faster the rest go once every person is home. */
const FINISHING_SPEED = 25;

/**
 * Four colours race home with one die, each by its own rule. Is it fair?
 *
 * @tag color-race
 * @fires player-home - A player got home: `player`, and `rank` from 1.
 * @csspart square - Each square of the track; a corner is also `home` and its colour.
 * @csspart pawn - Each pawn on the track.
 * @csspart roll - The Roll button.
 * @csspart start - Starts the colours that roll themselves.
 * @csspart pause - Holds them.
 * @csspart resume - Lets them go on.
 * @csspart speed - Changes their pace.
 * @csspart finish - The button that ends the race, or the challenge, at once.
 * @csspart run - Each button that runs races.
 * @csspart check - The button that checks a design.
 * @csspart rule - Each colour's list of rules.
 * @csspart guess - Each colour's button in the lab; also `picked`.
 * @csspart size - The lab's lists of sizes.
 * @csspart chart - The chart of the shares of the wins.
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
  #workshop: Workshop | undefined;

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
    this.#workshop?.stop();
  }

  protected override dealt(): void {
    this.#mode = 'waiting';
    this.#workshop?.stop();
  }

  protected override moved({ before, after }: RaceTurn, match: RaceMatch): void {
    if (match.settings.fair) return this.#workshop?.stop();
    this.#lab?.watch(match);
    // Moves too quick to read are not announced one by one.
    if (!isFinishing(match)) this.#kit.status.announce();
    if (this.#mode === 'waiting') this.#mode = 'running';
    for (const player of after.ranking.slice(before.ranking.length))
      this.#kit.current.emit('player-home', { player, rank: after.ranking.indexOf(player) + 1 });
  }

  protected override useKey(event: KeyboardEvent, { position }: RaceMatch): boolean {
    return !!position.challenge && !!this.#workshop?.useKey(event, position.challenge);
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
    if (turn.move.type !== 'roll') return;
    const speed = this.#pace(match);
    if (speed < FINISHING_SPEED) tumble(this.renderRoot.querySelector('.dice'));
    animateHop(this.renderRoot, hopOf(turn, match.settings), match.settings, speed);
  }

  protected view(match: RaceMatch): GameView {
    const { challenge } = match.position;
    return challenge ? this.#viewChallenge(match, challenge) : this.#viewRace(match);
  }

  #viewRace(match: RaceMatch): GameView {
    const kit = this.#kit;
    const { settings } = match;
    const Lab = settings.lab && kit.background.use(lazyLab)?.Lab;
    const lab = Lab ? (this.#lab ??= new Lab(this, kit)) : undefined;
    return {
      board: renderBoard(kit, match),
      ratio: settings.cols / settings.rows,
      controls: renderControls(kit, match, {
        running: this.running,
        speed: this.#speed,
        toggle: () => this.#setMode(this.running ? 'paused' : 'running'),
        changeSpeed: () => this.#changeSpeed(),
      }),
      status: describeRace(kit, match),
      tools: kit.frame.picker('humans', messages.players, [
        [[...COLORS], messages.allFour],
        [['green'], messages.alone],
        [[], messages.watch],
      ]),
      below: settings.lab
        ? html`<div class="lab" part="lab" .style=${`min-height:${LAB_HEIGHT}em`}>
            ${lab?.render(match)}
          </div>`
        : nothing,
      unseenStatus: lab?.news ?? '',
    };
  }

  #viewChallenge(match: RaceMatch, challenge: Challenge): GameView {
    const { design } = challenge;
    const Workshop = this.#kit.background.use(lazyWorkshop)?.Workshop;
    if (Workshop) return (this.#workshop ??= new Workshop(this, this.#kit)).view(match, challenge);
    return {
      board: html`<div part="board"></div>`,
      ratio: design.cols / design.rows,
      status: [],
      below: holdsChart(design) ? nothing : html`<div .style=${`height:${CHART_HEIGHT}em`}></div>`,
    };
  }

  #changeSpeed(): void {
    this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length]!;
    this.#kit.timer.refresh();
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
