import { noChange } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import type { Embed } from '../hosts/embed.js';

class LiveGame extends Directive {
  #game: HTMLElement | undefined;

  render({ tag, attributes }: Embed): unknown {
    const isNew = this.#game?.localName !== tag;
    const game = isNew ? (this.#game = document.createElement(tag)) : this.#game!;
    for (const name of game.getAttributeNames()) {
      if (!Object.hasOwn(attributes, name)) game.removeAttribute(name);
    }
    for (const [name, text] of Object.entries(attributes)) {
      if (game.getAttribute(name) !== text) game.setAttribute(name, text);
    }
    return isNew ? game : noChange;
  }
}

/** A game's element, kept from one render to the next so that its game goes on. */
export const liveGame = directive(LiveGame);
