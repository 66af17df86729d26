import { expect } from 'storybook/test';
import { metaFor } from './support/meta.js';
import { playing, type Story } from './support/player.js';

export default { ...metaFor('sudoku-board'), title: 'Dates', tags: ['!dev'] };

const play = playing('sudoku-board');

export const Daily: Story = {
  args: { seed: 'daily', size: 6 },
  play: play(async (player, game) => {
    const { givens } = game.state!;
    await player.click('New game', 'Today’s game');
    await expect(game.state!.givens).toEqual(givens);
  }),
};

export const Archive: Story = {
  args: { since: '2024-01-01', every: 'week', size: 6 },
  play: play(async (player) => {
    await player.click(/Other days/);
    await player.sees('Earlier', '[part=sheet]');
  }),
};

export const LineToShare: Story = {
  args: { date: '2024-12-24', puzzle: '0234341221434321' },
  play: play(async (player) => {
    await player.type('1');
    await player.sees('December 24, 2024', '[part=share]');
  }),
};

export const NotOpenYet: Story = {
  args: { since: '2999-01-01' },
  play: play((player) => player.sees('This game opens on January 1, 2999.')),
};
