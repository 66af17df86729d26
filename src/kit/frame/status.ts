import type { ReactiveElement } from 'lit';
import type { Remark } from '../element/kit.js';
import type { Localize } from '../kernel/localize.js';

export type Sentences = readonly (string | false | undefined)[];

/** The status line, which is the game's only live region. */
export class StatusController {
  readonly #host: ReactiveElement;
  /** It stands in for the game's own status until the next move. */
  #remark: Remark | undefined;
  #isNews = false;
  #hasSpace = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  announce(remark?: Remark): void {
    this.#remark = remark;
    this.#isNews = true;
    this.#host.requestUpdate();
  }

  dropRemark(): void {
    this.#remark = undefined;
  }

  text(localize: Localize, notices: Sentences, own: Sentences): string {
    const remark = typeof this.#remark === 'function' ? this.#remark(localize) : this.#remark;
    const sentences = [...notices, ...(remark ? [localize.text(...remark)] : own)];
    // A live region stays silent when its text is unchanged, so every other one ends in a space.
    this.#hasSpace = this.#hasSpace !== this.#isNews;
    this.#isNews = false;
    return sentences.filter(Boolean).join(' ') + (this.#hasSpace ? '\u00a0' : '');
  }
}
