// Which of a lesson's children are its steps, and where their games are.
import { registry } from '../kit/kernel/languages.js';
import { isGame, type AnyGame } from '../kit/element/hosted.js';
import { StepPlayer } from './step-player.js';

/** Editors scatter the last two among a page's elements. */
const NOT_A_STEP = '[slot], script, style, link, template, br, p:empty';

export interface Step {
  node: Element;
  /** More than one is the author's mistake. */
  players: StepPlayer[];
  /** Whether it has no game yet, but holds an element that a later script may make one. */
  mayGainGame: boolean;
}

/** Finds a lesson's steps, and calls back when they may have changed. */
export class StepFinder {
  /** The games that the loader is still fetching. */
  readonly fetching = new Set<Promise<unknown>>();
  readonly #lesson: Element;
  readonly #onChange: () => void;
  readonly #observer: MutationObserver;
  readonly #awaited = new Set<string>();
  #players = new Map<AnyGame, StepPlayer>();
  #undefined: Element[] = [];

  constructor(lesson: Element, onChange: () => void) {
    this.#lesson = lesson;
    this.#onChange = onChange;
    this.#observer = new MutationObserver(onChange);
    this.#observer.observe(lesson, {
      childList: true,
      subtree: true,
      attributeFilter: ['data-weight', 'slot'],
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
    this.#players = new Map();
    const steps = [...lesson.children]
      .filter((node) => !node.matches(NOT_A_STEP))
      .map((node) => {
        const players = [node, ...node.querySelectorAll('*')]
          .filter(isGame)
          .map((element) => before.get(element) ?? new StepPlayer(element));
        for (const player of players) this.#players.set(player.element, player);
        const mayGainGame = !players.length && this.#undefined.some((one) => node.contains(one));
        return { node, players, mayGainGame };
      });
    for (const [element, player] of before) if (!this.#players.has(element)) player.release();
    return steps;
  }

  #await(tag: string): void {
    if (!tag.includes('-') || this.#awaited.has(tag)) return;
    this.#awaited.add(tag);
    const defined = customElements.whenDefined(tag).then(() => {
      this.fetching.delete(defined);
      this.#onChange();
    });
    if (registry().fetchGame?.(tag)) this.fetching.add(defined);
  }
}
