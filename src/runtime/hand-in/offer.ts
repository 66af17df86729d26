import { quietly } from '../../kit/kernel/data.js';
import { keyForPlayer } from '../../kit/storage/knowledge.js';
import type { Activity, HandInWork } from '../activity/activity.js';
import { messages } from '../messages.js';
import type { PageLanguage } from '../page/language.js';
import { HandInForm } from './form.js';

/** A finished result that has yet to be handed in. It stays with its tab, and goes when that closes. */
class PendingResult {
  record: string | undefined;
  readonly #key: string | undefined;

  constructor(key: string | undefined) {
    this.#key = key;
    this.record = (key && quietly(() => sessionStorage.getItem(key))) ?? undefined;
  }

  set(record: string | undefined): void {
    if (record === this.record) return;
    this.record = record;
    if (!this.#key) return;
    window.removeEventListener('beforeunload', askBeforeLeaving);
    try {
      if (record) sessionStorage.setItem(this.#key, record);
      else sessionStorage.removeItem(this.#key);
    } catch {
      if (record) window.addEventListener('beforeunload', askBeforeLeaving);
    }
  }
}

function askBeforeLeaving(event: BeforeUnloadEvent): void {
  event.preventDefault();
  // Chrome asks only if this is set, before version 119.
  event.returnValue = true;
}

interface Options {
  /** Names the page in the tab's storage. Without it, nothing is stored. */
  pageId?: string;
  player?: string | undefined;
}

/** Puts the form for handing in where it is needed, so that no finished result is ever lost. */
export class HandInOffer {
  readonly #activity: Activity;
  readonly #form: HandInForm;
  readonly #pending: PendingResult;
  #handedIn: string | undefined;
  /** A game that deals again as soon as it ends has no end card, so its best run is held instead. */
  #bestRun: { record: string; count: number } | undefined;
  #isOffered = false;

  constructor(activity: Activity, language: PageLanguage, { pageId, player = '' }: Options = {}) {
    const { element } = activity;
    const key = pageId && `game-widgets-result:${keyForPlayer(player, pageId)}`;
    this.#activity = activity;
    this.#pending = new PendingResult(key);
    this.#form = new HandInForm(language, player, (record) => {
      this.#handedIn = record;
      if (record === this.#pending.record) this.#pending.set(undefined);
    });

    activity.watch((change) => {
      if (change === 'tick') return;
      const ended = change === 'end' ? activity.work : undefined;
      queueMicrotask(() => {
        if (ended && !activity.work) this.#holdRun(ended);
        this.#place();
      });
    });
    // A stored game may have been resumed at its end.
    void element.ready.then(() => this.#place());
  }

  set isOffered(isOffered: boolean) {
    if (isOffered === this.#isOffered) return;
    this.#isOffered = isOffered;
    this.#place();
  }

  /** The next player must not be offered this one's result. */
  forget(): void {
    this.#pending.set(undefined);
  }

  /** A stray key after a crash must not replace the run that the player meant to hand in. */
  #holdRun({ record, tally }: HandInWork): void {
    if (tally === undefined || tally < (this.#bestRun?.count ?? 0)) return;
    this.#bestRun = { record, count: tally };
    this.#pending.set(record);
  }

  #place(): void {
    const form = this.#form;
    if (!this.#isOffered) return form.element.remove();
    const { element, work, isFinished } = this.#activity;
    if (work && isFinished && work.record !== this.#handedIn) this.#pending.set(work.record);
    const held = this.#bestRun?.record ?? this.#pending.record;

    if (work && (isFinished || !held)) {
      form.offer(work.record, [messages.invitation]);
      if (form.element.parentNode !== element) element.append(form.element);
    } else if (held) {
      const count = this.#bestRun?.count;
      form.offer(held, count === undefined ? [messages.lastGame] : [messages.bestRun, { count }]);
      // Under a tall game a result would go unseen. A best run stays there, so as not to move the board.
      if (count === undefined) {
        if (element.previousSibling !== form.element) element.before(form.element);
      } else if (element.nextSibling !== form.element) element.after(form.element);
    } else {
      form.element.remove();
    }
  }
}
