import { LitElement } from 'lit';

/** A piece of the site. It draws into the page itself, where the site's stylesheet reaches it. */
export class Part extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

/** One of the pages that the masthead links to. */
export class View extends Part {
  /** Called each time the view is shown, with the state in the address. */
  open(_query: URLSearchParams): void {}

  /** Does what loading a new page would do for the keyboard and for a screen reader. */
  async takeFocus(): Promise<void> {
    await this.updateComplete;
    this.querySelector('h1')!.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
}

/** What has been typed or chosen in the field that an event came from. */
export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

export const count = (number: number, noun: string): string =>
  `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;

/** The result of `task`, or the error whose message tells the visitor what to change. */
export function orError<Result>(task: () => Result): Result | Error {
  try {
    return task();
  } catch (error) {
    return error as Error;
  }
}
