import { expect, waitFor } from 'storybook/test';
import { metaFor } from './support/meta.js';
import { playing, type Story } from './support/player.js';

export default { ...metaFor('snake-game'), title: 'Snake', tags: ['autodocs'] };

const play = playing('snake-game');

/** A snake whose next step east is into its own side. */
const COILED = '5,5 5,6 6,6 6,5 6,4 7,4';

export const Play: Story = {};

/** Quick U-turns, a rising pace, and a stop after a crash. */
export const Arcade: Story = { args: { rules: 'arcade', goal: 10 } };

/** Lay tiles that lead the snake to every apple, in twelve levels. */
export const Program: Story = { args: { program: true } };

/** Each map is a level, and `tiles` has the par of each. */
export const YourOwnLevels: Story = {
  args: { program: true, map: 'E..o | E.o/.#./o.o', tiles: '2 4' },
};

/** A map gives the steered game walls too. */
export const Walls: Story = {
  args: { rules: 'arcade', speed: 260, map: 'o.......o/..##.##../.E..o..../..##.##../o.......o' },
};

/** There is no clock, and the status says where the apple and the dangers are. */
export const StepByStep: Story = { args: { stepwise: true, cols: 10, rows: 7 } };

export const ProgramRun: Story = {
  tags: ['!dev', '!autodocs'],
  args: { program: true, levels: '1' },
  play: play(async (player) => {
    await player.click('Forward', 'Forward', 'Run');
    await player.sees('All eaten. Three stars!');
  }),
};

export const Eating: Story = {
  tags: ['!dev', '!autodocs'],
  args: { apple: '5,2', seed: 'story' },
  play: play(async (player, game) => {
    await player.click('Start');
    await player.sees('1 apple eaten.');
    await player.click('Pause');
    await player.sees('Paused');
    await expect(game.state!.snake).toHaveLength(2);
  }),
};

export const ClassicCrash: Story = {
  tags: ['!dev', '!autodocs'],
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
  tags: ['!dev', '!autodocs'],
  args: { rules: 'arcade', snake: COILED },
  play: play(async (player, game) => {
    await player.click('Start');
    await player.sees('Crash!', '[part=card]');
    await expect(game.result).toMatchObject({ success: false });
  }),
};

export const ReachingTheGoal: Story = {
  tags: ['!dev', '!autodocs'],
  args: { goal: 1, snake: '4,2 3,2 2,2', apple: '8,2' },
  play: play(async (player) => {
    await player.click('Start');
    await player.sees(/You won!.*Score: 100%/, '[part=card]');
  }),
};

export const WatchAgain: Story = {
  tags: ['!dev', '!autodocs'],
  args: { goal: 1, snake: '4,2 3,2 2,2', apple: '8,2' },
  play: play(async (player) => {
    await player.click('Start');
    await player.sees('You won!');
    await player.click('Watch again');
    await player.sees('Replay.');
  }),
};

export const Autostart: Story = {
  tags: ['!dev', '!autodocs'],
  args: { autostart: true, seed: 'story' },
  play: play(async (_, game) => {
    const isWelcome = !matchMedia('(prefers-reduced-motion: reduce)').matches;
    await waitFor(() => expect(game.running).toBe(isWelcome), { timeout: 10_000 });
  }),
};
