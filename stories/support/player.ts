import type { StoryContext, StoryObj } from '@storybook/web-components-vite';
import { expect, userEvent, waitFor, within } from 'storybook/test';
import type { Tag } from '../../src/games/catalog.js';
import type { Attributes } from './snippet.js';

export type Story = StoryObj<Attributes>;

/** Long enough for a computer's turn on a busy machine. */
export const PATIENCE = { timeout: 20_000 };

/** Someone at a story's game, who presses what can be seen and reads what is shown. */
export class Player<Of extends Tag> {
  readonly game: HTMLElementTagNameMap[Of];

  constructor(game: HTMLElementTagNameMap[Of]) {
    this.game = game;
  }

  all(selector: string): HTMLElement[] {
    return [...this.game.shadowRoot!.querySelectorAll<HTMLElement>(selector)];
  }

  /** The button with this name; if there are two, the one on the sheet or card that lies on top. */
  button(name: string | RegExp): HTMLElement {
    const [button] = ['sheet', 'card', 'frame']
      .flatMap((part) => this.all(`[part~=${part}]`))
      .flatMap((layer) => within(layer).queryAllByRole('button', { name }));
    if (!button) throw new Error(`There is no button named ${name}.`);
    return button;
  }

  /** Clicks elements, or buttons by their names, one after another. */
  async click(...targets: (string | RegExp | HTMLElement)[]): Promise<void> {
    for (const target of targets) {
      await userEvent.click(target instanceof HTMLElement ? target : this.button(target));
      await this.game.ready;
    }
  }

  /** Presses keys, written as for `userEvent.keyboard`. */
  async type(keys: string): Promise<void> {
    if (!this.game.shadowRoot!.activeElement) this.game.focus();
    await userEvent.keyboard(keys);
    await this.game.ready;
  }

  /** Waits until the status line, or another piece of the game, shows this text. */
  async sees(text: string | RegExp, selector = '[part=status]'): Promise<void> {
    await waitFor(() => expect(this.all(selector)[0]).toHaveTextContent(text), PATIENCE);
  }
}

export type Script<Of extends Tag> = (
  player: Player<Of>,
  game: HTMLElementTagNameMap[Of],
) => Promise<unknown>;

/** Gives a maker of play functions for one game. Each script begins once the game is dealt. */
export const playing =
  <Of extends Tag>(tag: Of) =>
  (script: Script<Of>) =>
  async ({ canvasElement }: StoryContext<Attributes>): Promise<void> => {
    const game = canvasElement.querySelector(tag)!;
    await game.ready;
    await script(new Player(game), game);
  };
