import { html, nothing, type TemplateResult } from 'lit';
import { animate, isPlain, keyed, range, wrap, type Kit } from '../../../kit/index.js';
import { canStart, stepsHome, type Design } from '../design.js';
import type { Hop } from '../experiment.js';
import type { ColorRaceTypes } from '../game.js';
import { messages } from '../messages.js';
import { nameOf } from '../narration.js';
import { COLORS, homeOf, place, trackLength, type Color, type Track } from '../track.js';
import { offset, pathOf, runnerClasses, squaresOf } from './track.js';

/** Squares clockwise, as on a slider. */
// prettier-ignore
const KEY_STEPS: Record<string, number> = {
  ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1, PageUp: 5, PageDown: -5,
};

/** On a larger track, the count of steps home would hide its pawn. */
const MAX_SIDE_WITH_COUNTS = 11;

const TURN_MS = 260;
const LONGEST_RACE_MS = 5000;
/** How many turns' time the winner stays at home before all go back to their starts. */
const TURNS_AT_HOME = 4;

/** The square under the pointer or nearest to it, and how far away its middle is, in squares. */
function squareAt(event: MouseEvent, track: Track, isAllowed = (_square: number) => true) {
  const board = (event.target as Element).closest('.board')!.getBoundingClientRect();
  const side = board.width / track.cols;
  return range(trackLength(track))
    .filter(isAllowed)
    .map((square) => {
      const [x, y] = place(square, track);
      const across = (event.clientX - board.left) / side - x - 0.5;
      const down = (event.clientY - board.top) / side - y - 0.5;
      return { square, across, down, distance: Math.max(Math.abs(across), Math.abs(down)) };
    })
    .reduce((nearest, one) => (one.distance < nearest.distance ? one : nearest));
}

/** Pawns that share a square each stand in the corner of it that matches their home. */
function colorAt(event: MouseEvent, design: Design, pressed: Color): Color {
  const { across, down } = squareAt(event, design);
  const start = design.starts[COLORS.indexOf(pressed)];
  const towards = {
    green: -across - down,
    red: across - down,
    yellow: across + down,
    blue: down - across,
  };
  return COLORS.filter((_, i) => design.starts[i] === start).reduce((nearest, color) =>
    towards[color] > towards[nearest] ? color : nearest,
  );
}

/** A line from a pawn to its home, which another pawn may be standing on. */
function renderRoute(color: Color, from: number, design: Design): TemplateResult {
  const points = squaresOf({ color, from, steps: stepsHome(color, from, design) }, design).map(
    (square) => place(square, design).slice(0, 2),
  );
  return html`<svg
    class="route ${color}"
    aria-hidden="true"
    viewBox="-.5 -.5 ${design.cols} ${design.rows}"
  >
    <path d="M${points.join(' ')}" />
  </svg>`;
}

/** The pawns of a design, which are moved by a drag, by two taps or by the arrow keys. */
export class Starts {
  readonly #kit: Kit<ColorRaceTypes>;
  readonly #root: ParentNode;
  readonly #redraw: () => void;
  /** The pawn that a tap on a square will move. */
  #picked: Color | undefined;
  #drag: { color: Color; square: number } | undefined;

  constructor(kit: Kit<ColorRaceTypes>, root: ParentNode, redraw: () => void) {
    this.#kit = kit;
    this.#root = root;
    this.#redraw = redraw;
  }

  useKey(event: KeyboardEvent, design: Design): boolean {
    const color = COLORS.find((one) => event.target === this.#runner(one));
    const steps = KEY_STEPS[event.key];
    if (!color || !steps || !isPlain(event)) return false;
    const after = (count: number) =>
      wrap(design.starts[COLORS.indexOf(color)]! + count, trackLength(design));
    const isFree = canStart(color, after(steps), design);
    this.#move(color, after(isFree ? steps : steps + Math.sign(steps)), design);
    return true;
  }

  tap(event: MouseEvent, design: Design): void {
    const color = this.#picked;
    const { square, distance } = squareAt(event, design);
    if (!color || distance > 0.5 || (event.target as Element).closest('.runner')) return;
    if (canStart(color, square, design)) this.#move(color, square, design);
    else this.#kit.status.announce([messages.notHome, { player: nameOf(color) }]);
  }

  render(design: Design): TemplateResult {
    const { localize } = this.#kit;
    const drag = this.#drag;
    const squares = keyed(COLORS, (color, i) =>
      drag?.color === color ? drag.square : design.starts[i]!,
    );
    const length = trackLength(design);
    const hasRoom = Math.max(design.cols, design.rows) <= MAX_SIDE_WITH_COUNTS;
    const pawns = COLORS.map((color) => {
      const steps = Math.abs(stepsHome(color, squares[color], design));
      const isNext = color === (this.#picked ?? COLORS[0]);
      const picked = color === this.#picked ? 'picked' : '';
      return html`<div
        class="${runnerClasses(color, squares)} movable ${picked} ${isNext ? 'next' : ''}"
        role="slider"
        tabindex="0"
        aria-label=${localize.text(messages.startOf, { player: nameOf(color) })}
        aria-valuemin="1"
        aria-valuemax=${length - 1}
        aria-valuenow=${wrap(squares[color] - homeOf(color, design), length)}
        aria-valuetext=${localize.text(messages.fromHome, { steps })}
        .style=${`translate:${offset(squares[color], design)}`}
        @keyup=${() => this.#pick(color)}
        @pointerdown=${(event: PointerEvent) => this.#lift(event, colorAt(event, design, color), design)}
        @pointermove=${(event: PointerEvent) => this.#carry(event, design)}
        @pointerup=${() => this.#drop(design)}
        @lostpointercapture=${() => this.#letGo()}
      >
        <i class="pawn" part="pawn ${picked}"></i
        ><b aria-hidden="true" ?hidden=${!hasRoom}>${localize.number(steps)}</b>
      </div>`;
    });
    const picked = this.#picked;
    return html`${picked ? renderRoute(picked, squares[picked], design) : nothing}${pawns}`;
  }

  /** Shows one race, turn by turn. It only decorates: the tally has its winner already. */
  showRace(hops: readonly Hop[], track: Track): void {
    this.stopRace();
    const turns = hops.length + TURNS_AT_HOME;
    const duration = Math.min(turns * TURN_MS, LONGEST_RACE_MS);
    for (const color of COLORS) {
      const keyframes = hops.flatMap((hop, turn) => {
        const path = hop.color === color ? pathOf(hop, track) : [];
        return path.map((translate, i) => ({
          translate,
          offset: (turn + i / path.length) / turns,
        }));
      });
      if (!keyframes.length) continue;
      keyframes.push({ ...keyframes.at(-1)!, offset: 1 });
      const runner = this.#runner(color);
      animate(runner, keyframes, duration);
      // The distance from home is true only of the start.
      animate(runner?.lastElementChild ?? null, { opacity: [0, 0] }, duration);
    }
  }

  stopRace(): void {
    for (const runner of this.#root.querySelectorAll('.runner'))
      for (const animation of runner.getAnimations({ subtree: true })) animation.cancel();
  }

  #runner(color: Color): HTMLElement | null {
    return this.#root.querySelector(`.runner.${color}`);
  }

  #pick(color: Color): void {
    this.#picked = color;
    this.#redraw();
  }

  #lift(event: PointerEvent, color: Color, design: Design): void {
    if (event.button || !event.isPrimary) return;
    // A carousel round the game would take this for a drag of its own.
    event.stopPropagation();
    event.preventDefault();
    this.stopRace();
    const runner = this.#runner(color)!;
    runner.setPointerCapture(event.pointerId);
    runner.focus({ preventScroll: true });
    this.#drag = { color, square: design.starts[COLORS.indexOf(color)]! };
    this.#pick(color);
  }

  #carry(event: PointerEvent, design: Design): void {
    const drag = this.#drag;
    if (!drag || !event.isPrimary) return;
    const { square } = squareAt(event, design, (one) => canStart(drag.color, one, design));
    if (square === drag.square) return;
    drag.square = square;
    this.#redraw();
  }

  #drop(design: Design): void {
    if (this.#drag) this.#move(this.#drag.color, this.#drag.square, design);
    this.#letGo();
  }

  #letGo(): void {
    this.#drag = undefined;
    this.#redraw();
  }

  #move(player: Color, square: number, { starts }: Design): void {
    if (square !== starts[COLORS.indexOf(player)])
      this.#kit.current.play({ type: 'start-at', player, square }, 'player');
  }
}
