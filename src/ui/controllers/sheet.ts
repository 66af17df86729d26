import type { LitElement, ReactiveController } from 'lit';
import type { Localize } from '../../core/localize.js';
import { common } from '../../core/messages.js';
import type { Text } from '../../core/text.js';
import { releaseFocus } from '../focus.js';
import { overlaysPart } from '../frame/parts.js';

export interface Sheet {
  title: Text;
  /** It is called only once the part that draws sheets has arrived. */
  content: (localize: Localize) => unknown;
}

interface SheetOptions {
  hasWorkToLose(): boolean;
  onChange(): void;
}

/** The page that is laid over a game, if there is one: the rules, a question or a review. */
export class SheetController implements ReactiveController {
  shown: Sheet | undefined;
  readonly #host: LitElement;
  readonly #options: SheetOptions;
  #opener: Element | null | undefined;

  constructor(host: LitElement, options: SheetOptions) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  /** A sheet that the loader has yet to fetch the code for covers nothing, and stops nothing. */
  get isOpen(): boolean {
    return !!(this.shown && overlaysPart.module);
  }

  /** Where the focus should go back to, in the update after a sheet has closed. */
  get returnTo(): Element | null | undefined {
    return this.shown ? undefined : this.#opener;
  }

  hostUpdated(): void {
    if (!this.shown) this.#opener = undefined;
  }

  open(title: Text, content: (localize: Localize) => unknown): void {
    this.#opener ??= this.#host.shadowRoot!.activeElement;
    this.shown = { title, content };
    this.#options.onChange();
  }

  readonly close = (): void => {
    this.shown = undefined;
    this.#options.onChange();
  };

  /** Does something that discards the game, asking first if that loses work or has another `cost`. */
  confirm(title: Text, act: () => unknown, cost?: Text): void {
    const costs = [this.#options.hasWorkToLose() && common.discard, cost].filter((text) => !!text);
    const agree = () => {
      // The keys go on to the game, for another Space or Enter would discard that one too.
      this.#opener = undefined;
      releaseFocus(this.#host.shadowRoot!);
      this.close();
      act();
    };
    if (!costs.length) return agree();
    this.open(title, (localize) =>
      overlaysPart.get().renderQuestion(localize, title, costs, agree, this.close),
    );
  }
}
