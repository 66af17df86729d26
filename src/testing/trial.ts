// What one test of the conformance suite works with. It needs no library, so it suits any runner.
import { hosted, isGame, type AnyGame } from '../kit/element/hosted.js';
import { toJson } from '../kit/kernel/data.js';

const EVENTS = ['game-deal', 'game-start', 'game-move', 'game-end', 'game-error'];

export type Attributes = Record<string, string>;
export type Heard = CustomEvent<Record<string, unknown>>;

export function check(isSo: unknown, expectation: string): asserts isSo {
  if (!isSo) throw new Error(`Expected ${expectation}.`);
}

/** Both sides are plain data, made by the same code, so their keys are in the same order. */
export function checkEqual(found: unknown, wanted: unknown, what: string): void {
  const [foundText, wantedText] = [toJson(found), toJson(wanted)];
  check(foundText === wantedText, `${what} to be ${wantedText}, but found ${foundText}`);
}

/** A form in the page, and the games that one test puts in it. */
export class Trial {
  readonly form = document.body.appendChild(document.createElement('form'));
  /** A storage key that no page uses. */
  readonly key = `conformance-${Math.random().toString(36).slice(2)}`;
  readonly #tag: string;
  readonly #attributes: Attributes;
  readonly #heard = new Map<AnyGame, Heard[]>();

  constructor(tag: string, attributes: Attributes) {
    this.#tag = tag;
    this.#attributes = { seed: 'conformance', ...attributes };
  }

  /** A game with the suite's attributes and these, once it is drawn. */
  async mount(attributes: Attributes = {}, base = this.#attributes): Promise<AnyGame> {
    const game = document.createElement(this.#tag);
    check(isGame(game), `<${this.#tag}> to be defined, as a game made with the kit`);
    for (const [name, text] of Object.entries({ ...base, ...attributes }))
      game.setAttribute(name, text);
    const heard: Heard[] = [];
    this.#heard.set(game, heard);
    for (const type of [...EVENTS, ...hosted(game).game.events])
      game.addEventListener(type, (event) => heard.push(event as Heard));
    this.form.append(game);
    await game.ready;
    return game;
  }

  /** The events that a game has sent since this was last asked. */
  events(game: AnyGame): Heard[] {
    return this.#heard.get(game)!.splice(0);
  }

  eventTypes(game: AnyGame): string[] {
    return this.events(game).map(({ type }) => type);
  }

  end(): void {
    this.form.remove();
    for (const key of Object.keys(localStorage))
      if (key.includes(this.key)) localStorage.removeItem(key);
  }
}
