import type { GameTypes, State } from '../kernel/game.js';

export type DealReason = 'new' | 'restart' | 'load' | 'settings';
export type Mover = 'player' | 'computer' | 'clock';

/** Which deal a game is. Its number counts from 0, and its date is as in `2026-12-24`. */
export interface DealName {
  number: number;
  date: string | null;
}

interface CommonDetails<T extends GameTypes> {
  'game-deal': { state: State<T>; reason: DealReason };
  'game-start': object;
  'game-move': { move: T['move']; by: Mover; state: State<T> };
  'game-end': { result: T['result']; deal: DealName; durationMs: number; record: string };
  'game-error': { message: string; attribute?: string };
}

type EventsOf<Detail, Tag> = { [Type in keyof Detail]: CustomEvent<Detail[Type] & { game: Tag }> };

/** A game's events by name. */
export type GameEventMap<T extends GameTypes> = EventsOf<CommonDetails<T> & T['events'], T['tag']>;

/** `addEventListener` and `removeEventListener`, knowing a game's events. */
export type Listen<T extends GameTypes> = (<Type extends keyof GameEventMap<T>>(
  type: Type,
  listener: (event: GameEventMap<T>[Type]) => void,
  options?: boolean | AddEventListenerOptions,
) => void) &
  HTMLElement['addEventListener'];

declare global {
  // The events bubble, so any ancestor may listen for them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends EventsOf<CommonDetails<GameTypes>, string> {}
}

/**
 * Holds events until the change that caused them is complete. A listener may then make a move or
 * deal again, and every listener still hears everything in the order that it happened.
 */
export class Outbox<T extends GameTypes> {
  readonly #target: EventTarget;
  readonly #tag: string;
  readonly #waiting: Event[] = [];
  #isSending = false;

  constructor(target: EventTarget, tag: string) {
    this.#target = target;
    this.#tag = tag;
  }

  add<Type extends keyof CommonDetails<T>>(type: Type, detail: CommonDetails<T>[Type]): void;
  add(type: string, detail: object): void;
  add(type: string, detail: object): void {
    const init = { bubbles: true, composed: true, detail: { game: this.#tag, ...detail } };
    this.#waiting.push(new CustomEvent(type, init));
  }

  send(): void {
    if (this.#isSending) return;
    this.#isSending = true;
    while (this.#waiting.length) this.#target.dispatchEvent(this.#waiting.shift()!);
    this.#isSending = false;
  }
}
