// Which of a lesson's children are its steps, and where their games are.
import { isGame, type AnyGame } from '../kit/element/hosted.js';
import { registry } from '../kit/kernel/languages.js';
import { StepPlayer } from './step-player.js';

/** Editors scatter the last two among a page's elements. */
const NOT_A_STEP = '[slot], script, style, link, template, br, p:empty';

export interface Step {
  node: Element;
  /** More than one is the author's mistake. */
  players: StepPlayer[];
  /** The custom elements with a weight or a minimum: the game, or wrappers round it. */
  graded: Element[];
  /** An element that is known to be meant as the step's game, but is not defined yet. */
  awaited: Element | undefined;
  /** Whether it has no game yet, but holds an element that a later script may make one. */
  mayGainGame: boolean;
}

const isGraded = (element: Element) =>
  element.localName.includes('-') && element.matches('[data-weight], [data-minimum]');

/** Finds a lesson's steps, and calls back when they may have changed. */
export class StepFinder {
  /** The loader's first tries at games. Nothing waits for a network that has failed once. */
  readonly fetching = new Set<Promise<unknown>>();
  readonly #lesson: Element;
  readonly #onChange: () => void;
  readonly #observer: MutationObserver;
  /** For each tag that was met before it was defined, whether the loader has it. */
  readonly #isLoaders = new Map<string, boolean>();
  #players = new Map<AnyGame, StepPlayer>();
  #undefined: Element[] = [];

  constructor(lesson: Element, onChange: () => void) {
    this.#lesson = lesson;
    this.#onChange = onChange;
    this.#observer = new MutationObserver(onChange);
    this.#observer.observe(lesson, {
      childList: true,
      subtree: true,
      attributeFilter: ['data-weight', 'data-minimum', 'slot'],
    });
  }

  /** Whether there has been a change that the callback has yet to hear of. */
  get hasNews(): boolean {
    const isUpgraded = (element: Element) => element.matches(':defined');
    return !!this.#observer.takeRecords().length || this.#undefined.some(isUpgraded);
  }

  find(): Step[] {
    const lesson = this.#lesson;
    // A parent is upgraded before its children, which would then deal without their seeds.
    customElements.upgrade(lesson);
    this.#undefined = [...lesson.querySelectorAll(':not(:defined)')];
    for (const { localName } of this.#undefined) this.#await(localName);

    const before = this.#players;
    const steps = [...lesson.children]
      .filter((node) => !node.matches(NOT_A_STEP))
      .map((node) => this.#stepIn(node));
    this.#players = new Map(steps.flatMap(({ players }) => players.map((p) => [p.element, p])));
    for (const [element, player] of before) if (!this.#players.has(element)) player.release();
    return steps;
  }

  #stepIn(node: Element): Step {
    const elements = [node, ...node.querySelectorAll('*')];
    const players = elements
      .filter(isGame)
      .map((element) => this.#players.get(element) ?? new StepPlayer(element));
    const game = players[0]?.element;
    const graded = elements.filter(isGraded).filter((one) => !game || one.contains(game));
    const unknown = game ? [] : this.#undefined.filter((one) => node.contains(one));
    const awaited = unknown.findLast(
      (one) => this.#isLoaders.get(one.localName) || graded.some((box) => box.contains(one)),
    );
    return { node, players, graded, awaited, mayGainGame: unknown.length > 0 };
  }

  #await(tag: string): void {
    if (!tag.includes('-') || this.#isLoaders.has(tag)) return;
    void customElements.whenDefined(tag).then(this.#onChange);
    const firstTry = registry()
      .fetchGame?.(tag)
      ?.then(() => {
        this.fetching.delete(firstTry!);
        this.#onChange();
      });
    this.#isLoaders.set(tag, !!firstTry);
    if (firstTry) this.fetching.add(firstTry);
  }
}
