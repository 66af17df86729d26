import { expect } from 'storybook/test';
import { playToEnd } from '../src/testing/index.js';
import { metaFor } from './support/meta.js';
import { playing, type Story } from './support/player.js';

export default { ...metaFor('avoid-primes'), title: 'Avoid Primes', tags: ['autodocs'] };

const play = playing('avoid-primes');

export const Play: Story = {};

/** After each roll, call the marked square prime or give a factor, and see why. */
export const ProveIt: Story = { args: { prove: true, opponent: 'easy', assist: true } };

/** The primes are crossed out, and each operator shows where it would land. */
export const WithHelp: Story = { args: { opponent: 'easy', assist: true } };

/** The pawn moves only once the player has given the result. */
export const Practice: Story = { args: { practice: true } };

/** Adding goes furthest, but multiplying captures. The review grades each choice. */
export const AgainstPerfectPlay: Story = {
  args: { opponent: 'perfect', positions: '48 54', dice: '1 6' },
};

export const AProof: Story = {
  tags: ['!dev', '!autodocs'],
  args: { prove: true, positions: '85 0', dice: '6 0', seed: 'story' },
  play: play(async (player, game) => {
    await player.click('Roll', '7');
    await player.sees('91 = 7 × 13', '[part~=proof]');
    await expect(await playToEnd(game)).toMatchObject({ score: 1 });
  }),
};

export const Move: Story = {
  tags: ['!dev', '!autodocs'],
  args: { positions: '25 36', dice: '6 4' },
  play: play(async (player) => {
    await player.click('Roll', 'Multiply');
    await player.sees('6 × 4 = 24, so 25 + 24 = 49.');
    await player.sees('49', '#start_player_1');
  }),
};

export const Capture: Story = {
  tags: ['!dev', '!autodocs'],
  args: { positions: '25 36', dice: '6 5' },
  play: play(async (player, game) => {
    await player.click('Roll', 'Add');
    await player.sees('Red is captured');
    await expect(game.state!.positions).toEqual({ green: 36, red: 0 });
  }),
};

export const Prime: Story = {
  tags: ['!dev', '!autodocs'],
  args: { positions: '25 36', dice: '2 2' },
  play: play(async (player, game) => {
    await player.click('Roll', 'Multiply');
    await player.sees('Back to the start! 29 is prime');
    await expect(game.state!.positions).toEqual({ green: 0, red: 36 });
  }),
};

export const DivisionByZero: Story = {
  tags: ['!dev', '!autodocs'],
  args: { positions: '25 36', dice: '4 0' },
  play: play(async (player, game) => {
    await player.click('Roll', 'Divide');
    await player.sees(/division by zero is undefined/i);
    await expect(game.state!.positions).toEqual({ green: 0, red: 36 });
  }),
};

export const PastTheGoal: Story = {
  tags: ['!dev', '!autodocs'],
  args: { positions: '76 85', dice: '5 5' },
  play: play(async (player, game) => {
    await player.click('Roll', 'Multiply');
    await player.sees('101 is off the board');
    await expect(game.state!.positions).toEqual({ green: 0, red: 85 });
  }),
};

export const Win: Story = {
  tags: ['!dev', '!autodocs'],
  args: { positions: '85 63', dice: '3 5' },
  play: play(async (player) => {
    await player.click('Roll', 'Multiply');
    await player.sees('Congratulations!', '#msg.winner_msg_1');
    await expect(player.button('Roll')).toBeDisabled();
  }),
};

export const EasyOpponent: Story = {
  tags: ['!dev', '!autodocs'],
  args: { opponent: 'easy', positions: '25 36', dice: '6 4, 1 3', seed: 'story' },
  play: play(async (player) => {
    await player.click('Roll', 'Multiply');
    await player.sees('Red rolled 1 and 3.');
    await expect(player.button('Add')).toBeDisabled();
    await player.sees('Your turn, Green.');
  }),
};

export const EarlierTurn: Story = {
  tags: ['!dev', '!autodocs'],
  args: { opponent: 'easy', positions: '25 36', dice: '2 2, 1 3', seed: 'story' },
  play: play(async (player) => {
    await player.click('Roll', 'Multiply');
    await player.sees('Your turn, Green.');
    await player.sees('29 is prime', '[part=earlier]');
  }),
};

export const PerfectOpponent: Story = {
  tags: ['!dev', '!autodocs'],
  args: { opponent: 'perfect', positions: '50 48', dice: '2 2, 1 6' },
  play: play(async (player, game) => {
    await player.click('Roll', 'Add');
    // Adding would take red farther, but multiplying captures green.
    await player.sees('Green is captured');
    await expect(game.state!.positions).toEqual({ green: 0, red: 54 });
  }),
};

export const Review: Story = {
  tags: ['!dev', '!autodocs'],
  args: { positions: '48 54', dice: '6 1, 6 6, 2 2, 2 5' },
  play: play(async (player) => {
    for (const operator of ['Subtract', 'Multiply', 'Add', 'Multiply'])
      await player.click('Roll', operator);
    await player.click('Review');
    await player.sees(/6 − 1.*6 × 1.*74%.*22%/, '[part=sheet]');
    await expect(player.all('[part=chart]')).toHaveLength(1);
  }),
};

export const Assist: Story = {
  tags: ['!dev', '!autodocs'],
  args: { assist: true, positions: '25 36', dice: '6 4' },
  play: play(async (player) => {
    await player.click('Roll');
    await expect(player.button(/^Multiply: .*49/)).toBeEnabled();
    await expect(player.button(/^Divide: .*26/)).toBeEnabled();
  }),
};

export const ANegativeResult: Story = {
  tags: ['!dev', '!autodocs'],
  args: { practice: true, positions: '25 36', dice: '1 6' },
  play: play(async (player, game) => {
    await player.click('Roll', 'Subtract');
    await player.type('5{Enter}');
    await player.sees('Not quite.');
    await expect(game.state!.positions.green).toBe(25);
    await player.click('Change sign', 'Check');
    await player.sees('20', '#start_player_1');
  }),
};

export const PracticeUndefined: Story = {
  tags: ['!dev', '!autodocs'],
  args: { practice: true, positions: '25 36', dice: '4 0' },
  play: play(async (player) => {
    await player.click('Roll', 'Divide', 'Undefined');
    await player.sees('Back to the start');
  }),
};

export const Persian: Story = {
  tags: ['!dev', '!autodocs'],
  args: { lang: 'fa', theme: 'dark', positions: '25 36' },
  play: play((player) => player.sees('۲۵', '#start_player_1')),
};

export const BadSetting: Story = {
  tags: ['!dev', '!autodocs'],
  args: { positions: '29 36' },
  play: play((player) => player.sees(/positions="29 36".*non-prime/, '[part=error]')),
};
