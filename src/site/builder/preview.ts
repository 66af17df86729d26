import { html, type ReactiveController, type ReactiveElement } from 'lit';
import type { Localize } from '../../kit/kernel/localize.js';
import { LESSON_TAG } from '../../lesson/plan.js';
import { liveGame, liveLesson } from '../live-game.js';
import { texts } from '../messages.js';
import { lessonOf, withText, type Draft } from './draft.js';

/** What a game and a lesson have in common. */
type Playable = Element & { ready?: Promise<unknown>; error?: string | null };

/** The draft as pupils will get it, for the author to play. */
export class Preview implements ReactiveController {
  /** The message that it shows in place of a game, which no check has foreseen. */
  error: string | undefined;

  readonly #host: ReactiveElement;
  /** What it goes on showing while a change is checked. */
  #lastSound: Draft | undefined;
  #step: number | undefined;
  /** The lesson and the step that it was last turned to. */
  #turnedTo: unknown[] = [];

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
    for (const type of ['game-error', 'game-deal'])
      host.addEventListener(type, () => void this.#readError(), { capture: true });
  }

  /** For another draft altogether. */
  clear(): void {
    this.#lastSound = undefined;
  }

  /** A game that is not the one asked for must never stand in for it. */
  render(
    asked: Draft,
    check: 'sound' | 'faulty' | 'checking',
    step: number | undefined,
    localize: Localize,
  ): unknown {
    if (check === 'sound') this.#lastSound = asked;
    this.#step = step;
    const draft = this.#lastSound;
    if (check === 'faulty' || draft?.tag !== asked.tag) {
      const reason = check === 'faulty' ? texts['build.noPreview'] : texts['build.checking'];
      return html`<p class="blank">${localize.text(reason)}</p>`;
    }
    // The author's tries must not be kept under the name that pupils will use.
    const attributes = withText(draft.attributes, 'storage-key', '');
    return draft.tag === LESSON_TAG
      ? liveLesson(lessonOf(draft), attributes)
      : liveGame({ tag: draft.tag, attributes });
  }

  /** It turns to the step that is being edited, and is otherwise the author's to play. */
  hostUpdated(): void {
    void this.#readError();
    const lesson = this.#host.querySelector('game-lesson');
    const step = this.#step;
    if (lesson === this.#turnedTo[0] && step === this.#turnedTo[1]) return;
    this.#turnedTo = [lesson, step];
    if (step !== undefined) void lesson?.ready.then(() => lesson.goTo(step));
  }

  async #readError(): Promise<void> {
    const shown = () => [...this.#host.querySelectorAll<Playable>('.preview *')];
    await shown().find((element) => 'ready' in element)?.ready;
    const error = shown().find(({ error }) => error)?.error ?? undefined;
    if (error === this.error) return;
    this.error = error;
    this.#host.requestUpdate();
  }
}
