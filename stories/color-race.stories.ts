import { expect } from 'storybook/test';
import { playToEnd } from '../src/testing/index.js';
import { metaFor } from './support/meta.js';
import { playing, type Story } from './support/player.js';

export default { ...metaFor('color-race'), title: 'Color Race', tags: ['autodocs'] };

const play = playing('color-race');

/** On a 3 × 3 track, these rolls bring yellow, green, blue and red home in that order. */
const SHORT_RACE = { cols: 3, rows: 3, dice: '3 2 2 3, 3 2 3, 2' };

export const Play: Story = {};

/** Drag the starts and swap the rules until each colour wins about a quarter, and then check. */
export const MakeItFair: Story = { args: { fair: true } };

/** Guess who will usually win, and test the guess with thousands of races. */
export const Lab: Story = { args: { lab: true } };

/** The other three roll themselves. */
export const RaceAsYellow: Story = { args: { humans: 'yellow' } };

/** Any colour can have any start and any rule. From these starts, the usual rules are fair. */
export const YourOwnRace: Story = { args: { starts: '17 0 1 12', lab: true } };

export const MadeFair: Story = {
  tags: ['!dev', '!autodocs'],
  args: { fair: true },
  play: play(async (player, game) => {
    await player.click('Run 100', 'Check (3)');
    await player.sees('Yellow is furthest off');
    await playToEnd(game);
    await player.sees('A fair race!', '[part=card]');
  }),
};

export const FourRules: Story = {
  tags: ['!dev', '!autodocs'],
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
  tags: ['!dev', '!autodocs'],
  args: { cols: 2, rows: 2, dice: '4' },
  play: play(async (player, game) => {
    await player.click('Roll');
    await player.sees('Green rolled 4: forward 4. Red to roll.');
    await expect(game.state).toMatchObject({ positions: { green: 1 }, ranking: [] });
  }),
};

export const GettingHome: Story = {
  tags: ['!dev', '!autodocs'],
  args: { cols: 3, rows: 3, dice: '6' },
  play: play(async (player) => {
    await player.click('Roll');
    await player.sees('Green is home, first!');
  }),
};

export const Podium: Story = {
  tags: ['!dev', '!autodocs'],
  args: SHORT_RACE,
  play: play(async (player) => {
    for (let roll = 0; roll < 8; roll++) await player.click('Roll');
    await player.sees(/Yellow wins!.*1 Yellow.*2 Green.*3 Blue.*4 Red/, '[part=card]');
  }),
};

export const OneAgainstThree: Story = {
  tags: ['!dev', '!autodocs'],
  args: { humans: 'green', cols: 3, rows: 3, dice: '6', seed: 'story' },
  play: play(async (player) => {
    await player.click('Roll');
    // With the only person home, the others finish by themselves.
    await player.sees('Green wins!', '[part=card]');
  }),
};

export const Watching: Story = {
  tags: ['!dev', '!autodocs'],
  args: { humans: 'none', seed: 'story' },
  play: play(async (player, game) => {
    await player.click(/^Speed/, /^Speed/, 'Start');
    await player.sees('rolled');
    await player.click('Pause');
    await expect(game.running).toBe(false);
    await expect(player.button('Resume')).toBeEnabled();
  }),
};

export const AWrongGuess: Story = {
  tags: ['!dev', '!autodocs'],
  args: { lab: true },
  play: play(async (player) => {
    await player.click('Green', 'Run 10,000');
    await player.sees(/After 10,?000 races, Yellow leads.*66\.7%/);
  }),
};

export const SmallLab: Story = {
  tags: ['!dev', '!autodocs'],
  args: { lab: true, cols: 3, rows: 3 },
  play: play(async (player) => {
    await player.click('Yellow', 'Run 100');
    await player.sees('After 100 races');
    await player.sees(/32\.8%.*15\.0%.*44\.6%.*7\.6%/, '[part=lab]');
  }),
};

export const French: Story = {
  tags: ['!dev', '!autodocs'],
  args: { lang: 'fr', theme: 'dark' },
  play: play((player) => player.sees('Vert')),
};

export const BadSetting: Story = {
  tags: ['!dev', '!autodocs'],
  args: { humans: 'purple' },
  play: play((player) => player.sees(/humans="purple".*green, red/, '[part=error]')),
};
