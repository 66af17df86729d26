import { nothing } from 'lit';
import {
  animate,
  GameElement,
  kitOf,
  Lazy,
  shake,
  type GameView,
  type Kit,
  type Match,
  type Turn,
} from '../../kit/index.js';
import { levelsIn } from './facts/knowledge.js';
import { sumLevels, type SumLevelsTypes } from './game.js';
import { messages } from './messages.js';
import type { SumLevelsProperties } from './properties.js';
import { resultOf } from './round.js';
import { toNumber } from './terms.js';
import { judge } from './typed-answer.js';
import { viewPicking } from './view/picking.js';
import type { Scene } from './view/shared.js';
import { styles } from './view/styles.js';

type SumMatch = Match<SumLevelsTypes>;

const typingView = new Lazy(() => import('./view/typing.js'));
const adaptiveView = new Lazy(() => import('./view/adaptive.js'));

/** A board with more numbers than this shows its first level, and the others a task later. */
const MOST_AT_ONCE = 36;
const showingFirstLevel = (function* () {})();

/**
 * Pick one number on each level so that the calculation makes the target, or type its result.
 *
 * @tag sum-levels
 * @fires sum-check - The player checked a calculation or an answer: `right`, `sum` and `target`.
 * @csspart level - One row of numbers.
 * @csspart number - A number that can be picked.
 * @csspart picked - A number that has been picked.
 * @csspart start - Start.
 * @csspart replay - Replay.
 * @csspart oops - Oops!
 * @csspart check - Checks the picks or the answer.
 * @csspart next - Next round.
 * @csspart show-facts - Opens the garden.
 * @csspart sum - The calculation.
 * @csspart answer - The field that a result is typed in.
 * @csspart keypad - The keys that type it.
 * @csspart key - One of those keys: a `digit`, `minus`, `point`, `slash` or `erase`.
 * @csspart picture - The picture of a calculation that was missed.
 * @csspart misses - The missed calculations, on the end card.
 * @csspart facts - The grid of facts.
 * @csspart fact - One of its cells. Once asked, it is also one of `level-0` to `level-4`.
 */
export class SumLevels extends GameElement<SumLevelsTypes> {
  /** @internal */
  static override game = sumLevels;
  /** @internal */
  static override messages = messages;
  /** @internal */
  static override styles = [GameElement.styles, styles];

  readonly #kit: Kit<SumLevelsTypes> = kitOf(this);

  /** The level, from 0 to 4, of each fact that adaptive games have asked this player: `{ '7×8': 2 }`. */
  get facts(): Record<string, number> {
    this.#kit.current.catchUp();
    return levelsIn(this.#kit.current.knowledge);
  }

  protected override dealt(): void {
    this.#clearAnswer();
  }

  protected override moved({ move, after }: Turn<SumLevelsTypes>): void {
    this.#clearAnswer();
    if (move.type === 'start' && after.levels.flat().length > MOST_AT_ONCE)
      this.#kit.background.run(showingFirstLevel);
    if (move.type !== 'check' && move.type !== 'answer') return;
    this.#kit.current.emit('sum-check', {
      right: after.phase === 'right',
      sum:
        move.type === 'answer'
          ? judge(after, `${move.value}`)!.value
          : toNumber(resultOf(after, after.picks)),
      target: toNumber(after.target),
    });
  }

  protected override animateMove({ after }: Turn<SumLevelsTypes>): void {
    const root = this.renderRoot;
    if (after.phase === 'wrong') shake(root.querySelector('[part~=sum]'));
    animate(root.querySelector('.last'), { translate: ['0 1.5em', '0'], scale: [1.5, 1] }, 240);
    animate(root.querySelector('.grown'), { scale: [0, 1.6, 1], rotate: ['-90deg', '0deg'] }, 450);
    if (after.phase !== 'right') return;
    root
      .querySelectorAll('[part~=picked]')
      .forEach((pick, i, all) =>
        animate(pick, { scale: [1, 1.15, 1] }, 260, (i * 250) / all.length),
      );
  }

  protected override useKey(event: KeyboardEvent, match: SumMatch): boolean {
    return (
      match.settings.ask === 'result' && !!typingView.module?.useKey(event, this.#scene(match))
    );
  }

  protected view(match: SumMatch): GameView {
    const { background } = this.#kit;
    const { ask, adaptive } = match.settings;
    const scene = this.#scene(match);
    const viewRounds = ask === 'path' ? viewPicking : background.use(typingView)?.viewTyping;
    // A game that is only shown is somebody else's, whose facts are not known here.
    const garden = adaptive && !this.readonly ? background.use(adaptiveView) : undefined;
    if (!viewRounds) return { board: nothing, status: [] };
    return {
      ...(garden ? garden.viewAdaptive(scene, viewRounds) : viewRounds(scene)),
      mainRules: ask === 'result' ? messages.rulesResult : undefined,
    };
  }

  #scene(match: SumMatch): Scene {
    const play: Scene['play'] = (move) => this.play(move);
    const isDealing = this.#kit.background.isRunning(showingFirstLevel);
    return { match, kit: this.#kit, root: this.shadowRoot!, play, isDealing };
  }

  #clearAnswer(): void {
    const field = this.shadowRoot?.querySelector<HTMLInputElement>('[part~=answer]');
    if (field) field.value = '';
  }
}

export interface SumLevels extends SumLevelsProperties {}
