import type { ReactiveElement } from 'lit';
import type { Localize } from '../../core/localize.js';
import type { Phrase } from '../../core/text.js';

/** Something said in passing. It is worded at each render, so it follows a change of language. */
export type Remark = Phrase | ((localize: Localize) => Phrase);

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

  /** Shows and announces a remark; with none, the game's own status, even if that is unchanged. */
  announce(remark?: Remark): void {
    this.#remark = remark;
    this.#isNews = true;
    this.#host.requestUpdate();
  }

  dropRemark(): void {
    this.#remark = undefined;
  }

  text(localize: Localize, notice: string | undefined, own: Sentences): string {
    const remark = typeof this.#remark === 'function' ? this.#remark(localize) : this.#remark;
    const sentences = [notice, ...(remark ? [localize.text(...remark)] : own)];
    // A live region stays silent when its text is unchanged, so every other one ends in a space.
    this.#hasSpace = this.#hasSpace !== this.#isNews;
    this.#isNews = false;
    return sentences.filter(Boolean).join(' ') + (this.#hasSpace ? '\u00a0' : '');
  }
}
