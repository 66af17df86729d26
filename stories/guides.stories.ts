// The live examples of the guides. Most are the very blocks that docs/ prints.
import type { StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { expect, userEvent, waitFor, within } from 'storybook/test';
import writeAGame from '../docs/contributors/write-a-game.md?raw';
import columns from '../docs/embedding/columns.md?raw';
import controls from '../docs/embedding/controls.md?raw';
import forms from '../docs/embedding/forms.md?raw';
import snakeBot from '../docs/embedding/snake-bot.md?raw';
import testing from '../docs/embedding/testing.md?raw';
import theming from '../docs/embedding/theming.md?raw';
import '../examples/nim/nim-game.js';
import { playToEnd } from '../src/testing/index.js';
import { example } from './support/guides.js';
import { metaFor } from './support/meta.js';
import { PATIENCE } from './support/player.js';

export default { title: 'Guides/Examples', tags: ['!dev'] };

export const FrontPage = { ...metaFor('sudoku-board'), args: { size: 6, seed: 'daily' } };

const COLORS = {
  '--game-accent': '#0b7285',
  '--game-on-accent': '#ffffff',
  '--game-surface': '#f1fafb',
  '--game-text': '#102a30',
  '--game-error': '#c2255c',
  '--game-green': '#2b8a3e',
  '--game-red': '#d9480f',
};

type Look = typeof COLORS & { '--game-radius': number };

const declarationsOf = (look: Look): string[] =>
  Object.entries(look).map(
    ([name, value]) => `${name}: ${value}${typeof value === 'number' ? 'px' : ''};`,
  );

export const Colors: StoryObj<Look> = {
  args: { ...COLORS, '--game-radius': 16 },
  argTypes: {
    ...Object.fromEntries(Object.keys(COLORS).map((name) => [name, { control: 'color' }])),
    '--game-radius': { control: { type: 'range', min: 0, max: 40 } },
  },
  parameters: {
    docs: {
      source: {
        language: 'css',
        transform: (_: string, { args }: { args: Look }) =>
          `avoid-primes {\n  ${declarationsOf(args).join('\n  ')}\n}`,
      },
    },
  },
  render: (look) =>
    html`<avoid-primes positions="25 36" style=${declarationsOf(look).join('')}></avoid-primes>`,
};

export const Newspaper: StoryObj = { render: example(theming, 0) };

export const Arcade: StoryObj = { render: example(theming, 1) };

export const Column: StoryObj = { render: example(columns) };

export const Form: StoryObj = {
  render: example(forms),
  async play({ canvasElement }) {
    await expect(canvasElement.querySelector('form')!.checkValidity()).toBe(false);
    await playToEnd(canvasElement.querySelector('sum-levels')!);
    await userEvent.click(within(canvasElement).getByText('Hand in'));
    await expect(canvasElement.querySelector('output')).toHaveTextContent(/Sent: 1\.sum_levels/);
  },
};

export const OwnControls: StoryObj = {
  render: example(controls),
  async play({ canvasElement }) {
    const board = canvasElement.querySelector('sudoku-board')!;
    await board.ready;
    const cell = board.state!.cells.indexOf(0);
    await waitFor(async () => {
      await userEvent.click(within(canvasElement).getByText('3'));
      await expect(board.state!.cells[cell]).toBe(3);
    }, PATIENCE);
  },
};

export const LastMove: StoryObj = {
  render: example(testing),
  async play({ canvasElement }) {
    const game = canvasElement.querySelector('avoid-primes')!;
    await waitFor(() => expect(game.state?.dice).toEqual([3, 5]), PATIENCE);
    await expect(await playToEnd(game)).toMatchObject({ winner: 'green' });
  },
};

export const SnakeBot: StoryObj = {
  render: example(snakeBot),
  async play({ canvasElement }) {
    const game = canvasElement.querySelector('snake-game')!;
    await game.ready;
    await waitFor(async () => {
      await userEvent.click(within(canvasElement).getByText('Run the bot'));
      await expect(game.state!.eaten).toBeGreaterThan(0);
    }, PATIENCE);
  },
};

export const Nim: StoryObj = {
  render: example(writeAGame),
  async play({ canvasElement }) {
    const result = await playToEnd(canvasElement.querySelector('nim-game')!);
    await expect(result).toEqual({ success: true, score: 1 });
  },
};
