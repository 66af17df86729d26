import { expect } from 'storybook/test';
import { metaFor } from './support/meta.js';
import { playing, type Player, type Story } from './support/player.js';

// What every game has, shown on one of them.
export default { ...metaFor('avoid-primes'), title: 'The frame', tags: ['!dev'] };

const play = playing('avoid-primes');

const ONE_MOVE_TO_WIN = { positions: '85 63', dice: '3 5' };

/** Checks that the board and the controls are all within a window of this size. */
const fitting = (width: number, height: number): Story => ({
  play: play(async (player, game) => {
    game.style.cssText = `max-width: ${width}px; --game-max-height: ${height}px`;
    await player.click('Roll');
    const { top } = game.getBoundingClientRect();
    for (const element of [...player.all('[part=board]'), player.button('Divide')])
      await expect(element.getBoundingClientRect().bottom - top).toBeLessThanOrEqual(height);
  }),
});

const cardOf = (player: Player<'avoid-primes'>) => player.all('[part=card]')[0];

export const SmallPhone = fitting(320, 568);

export const PhoneOnItsSide = fitting(667, 331);

export const CardPutAside: Story = {
  args: ONE_MOVE_TO_WIN,
  play: play(async (player) => {
    await player.click('Roll', 'Multiply', 'Put aside');
    await expect(cardOf(player)).not.toBeVisible();
    await player.click(/^Bring back/);
    await expect(cardOf(player)).toBeVisible();
    await player.click('Put aside');
  }),
};

/** The page makes the moves, and the reader only watches. */
export const Readonly: Story = {
  args: { ...ONE_MOVE_TO_WIN, readonly: true },
  play: play(async (player, game) => {
    game.play({ type: 'roll' });
    await player.type('*');
    await player.sees('rolled 3 and 5');
    await expect(game.result).toBeNull();
  }),
};
