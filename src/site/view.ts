import { LitElement } from 'lit';
import { LanguageController } from '../kit/element/language.js';
import type { Localize } from '../kit/kernel/localize.js';
import { Problem } from '../kit/kernel/problem.js';

/** A piece of the site. It draws into the page itself, where the site's stylesheet reaches it. */
export class SiteElement extends LitElement {
  readonly #language = new LanguageController(this, 'site');

  /** The site's language. The piece is drawn again when that changes. */
  protected get localize(): Localize {
    return this.#language.localize;
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

/** One of the pages that the masthead links to. It is hidden when left, and never removed. */
export class View extends SiteElement {
  /** Called each time the view is shown, with the state in the address. */
  open(_query: URLSearchParams): void {}

  /** Called just before the view is hidden, or opened again at another address. */
  close(): void {}
}

/** What has been typed or chosen in the field that an event came from. */
export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

/** The result of `task`, or the error whose message tells the visitor what to change. */
export function orError<Result>(task: () => Result): Result | Error {
  try {
    return task();
  } catch (error) {
    return error as Error;
  }
}

export const messageOf = (error: Error, localize: Localize): string =>
  error instanceof Problem ? localize.text(...error.phrase) : error.message;
