import { expect } from 'storybook/test';
import { metaFor } from './support/meta.js';
import { playing, type Story } from './support/player.js';

export default { ...metaFor('color-race'), title: 'Color Race', tags: ['autodocs'] };

const play = playing('color-race');

/** On a 3 × 3 track, these rolls bring yellow, green, blue and red home in that order. */
const SHORT_RACE = { cols: 3, rows: 3, dice: '3 2 2 3, 3 2 3, 2' };

export const Play: Story = {};

export const FourRules: Story = {
  args: { dice: '4 5 3 2' },
  play: play(async (player) => {
    for (const sentence of [
      'Green rolled 4: forward 4.',
      'Red rolled 5: half is 2, rounded down.',
      'Yellow rolled 3: back 3 lands nearer.',
      'Blue rolled 2: six minus 2 is 4.',
    ]) {
      await player.click('Roll');
      await player.sees(sentence);
    }
  }),
};

export const PassingHome: Story = {
  args: { cols: 2, rows: 2, dice: '4' },
  play: play(async (player, game) => {
    await player.click('Roll');
    await player.sees('Green rolled 4: forward 4. Red to roll.');
    await expect(game.state).toMatchObject({ positions: { green: 1 }, ranking: [] });
  }),
};

export const GettingHome: Story = {
  args: { cols: 3, rows: 3, dice: '6' },
  play: play(async (player) => {
    await player.click('Roll');
    await player.sees('Green is home, first!');
  }),
};

export const Podium: Story = {
  args: SHORT_RACE,
  play: play(async (player) => {
    for (let roll = 0; roll < 8; roll++) await player.click('Roll');
    await player.sees(/Yellow wins!.*1 Yellow.*2 Green.*3 Blue.*4 Red/, '[part=card]');
  }),
};

export const OneAgainstThree: Story = {
  args: { humans: 'green', cols: 3, rows: 3, dice: '6', seed: 'story' },
  play: play(async (player) => {
    await player.click('Roll');
    // With the only person home, the others finish by themselves.
    await player.sees('Green wins!', '[part=card]');
  }),
};

export const Watching: Story = {
  args: { humans: 'none', seed: 'story' },
  play: play(async (player, game) => {
    await player.click(/^Speed/, /^Speed/, 'Start');
    await player.sees('rolled');
    await player.click('Pause');
    await expect(game.running).toBe(false);
    await expect(player.button('Resume')).toBeEnabled();
  }),
};

export const Lab: Story = {
  args: { lab: true },
  play: play(async (player) => {
    await player.click('Green', 'Run 10,000');
    await player.sees(/After 10,?000 races, Yellow leads.*66\.7%/);
  }),
};

export const SmallLab: Story = {
  args: { lab: true, cols: 3, rows: 3 },
  play: play(async (player) => {
    await player.click('Yellow', 'Run 100');
    await player.sees('After 100 races');
    await player.sees(/32\.8%.*15\.0%.*44\.6%.*7\.6%/, '[part=lab]');
  }),
};

export const French: Story = {
  args: { lang: 'fr', theme: 'dark' },
  play: play((player) => player.sees('Vert')),
};

export const BadSetting: Story = {
  args: { humans: 'purple' },
  play: play((player) => player.sees(/humans="purple".*green, red/, '[part=error]')),
};
