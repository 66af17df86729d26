import { expect, waitFor } from 'storybook/test';
import { metaFor } from './support/meta.js';
import { playing, type Story } from './support/player.js';

export default { ...metaFor('snake-game'), title: 'Snake', tags: ['autodocs'] };

const play = playing('snake-game');

/** A snake whose next step east is into its own side. */
const COILED = '5,5 5,6 6,6 6,5 6,4 7,4';

export const Play: Story = {};

export const Eating: Story = {
  args: { apple: '5,2', seed: 'story' },
  play: play(async (player, game) => {
    await player.click('Start');
    await player.sees('1 apple eaten.');
    await player.click('Pause');
    await player.sees('Paused');
    await expect(game.state!.snake).toHaveLength(2);
  }),
};

export const Wrap: Story = {
  args: { stepwise: true, snake: '19,5 18,5 17,5 16,5' },
  play: play(async (player, game) => {
    await player.type('{ArrowRight}{ArrowRight}');
    await expect(game.state!.snake.map(({ x }) => x)).toEqual([1, 0, 19, 18]);
  }),
};

export const ClassicCrash: Story = {
  args: { stepwise: true, snake: COILED },
  play: play(async (player, game) => {
    await player.type('{ArrowRight}');
    await player.sees('Crash!');
    // The game has begun again already.
    await expect(game.result).toBeNull();
    await expect(game.lastRecord).not.toBeNull();
  }),
};

export const ArcadeCrash: Story = {
  args: { rules: 'arcade', snake: COILED },
  play: play(async (player, game) => {
    await player.click('Start');
    await player.sees('Crash!', '[part=card]');
    await expect(game.result).toMatchObject({ success: false });
  }),
};

export const SolidWalls: Story = {
  args: { rules: 'arcade', walls: 'solid', snake: '16,5 15,5 14,5' },
  play: play(async (player, game) => {
    await player.click('Start');
    await player.sees('Crash!', '[part=card]');
    await expect(game.state!.snake[0]).toEqual({ x: 19, y: 5 });
  }),
};

export const ReachingTheGoal: Story = {
  args: { goal: 1, snake: '4,2 3,2 2,2', apple: '8,2' },
  play: play(async (player) => {
    await player.click('Start');
    await player.sees(/You won!.*Score: 100%/, '[part=card]');
  }),
};

export const FillingTheBoard: Story = {
  args: { stepwise: true, cols: 3, rows: 2, snake: '1,0 0,0 0,1 1,1 2,1', apple: '2,0' },
  play: play(async (player, game) => {
    await player.click('right');
    await player.sees('You won!', '[part=card]');
    await expect(game.state!.apple).toBeNull();
  }),
};

export const Stepwise: Story = {
  args: { stepwise: true, walls: 'solid', snake: '4,0 3,0 2,0', apple: '8,3' },
  play: play(async (player) => {
    await player.type('{ArrowLeft}');
    await player.sees('The snake cannot turn back.');
    await player.type('{ArrowRight}');
    await player.sees(/Apple: 3 right and 3 down\. Danger: up/);
  }),
};

export const WatchAgain: Story = {
  args: { goal: 1, snake: '4,2 3,2 2,2', apple: '8,2' },
  play: play(async (player) => {
    await player.click('Start');
    await player.sees('You won!');
    await player.click('Watch again');
    await player.sees('Replay.');
  }),
};

export const Autostart: Story = {
  args: { autostart: true, seed: 'story' },
  play: play(async (_, game) => {
    const isWelcome = !matchMedia('(prefers-reduced-motion: reduce)').matches;
    await waitFor(() => expect(game.running).toBe(isWelcome), { timeout: 10_000 });
  }),
};

export const BadSetting: Story = {
  args: { snake: '2,2 5,5' },
  play: play((player) => player.sees(/snake=.*in one piece/, '[part=error]')),
};
