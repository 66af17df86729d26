import { expect } from 'storybook/test';
import { metaFor } from './support/meta.js';
import { playing, type Player, type Story } from './support/player.js';

export default { ...metaFor('sum-levels'), title: 'Sum Levels', tags: ['autodocs'] };

const play = playing('sum-levels');

const OWN_ROUND = { numbers: '1 2 3; 2 3 1; 3 1 2', target: 8 };

const numbersOn = (player: Player<'sum-levels'>, level: number) =>
  player.all(`[part=level]:nth-of-type(${level + 1}) [part=number]`);

/** Picks the number at each of these places, from the top level down. */
async function pick(player: Player<'sum-levels'>, ...places: number[]) {
  for (const [level, place] of places.entries())
    await player.click(numbersOn(player, level)[place]!);
}

/** The places of some numbers, one from each level, that make the target. */
function pathTo(target: number, [level, ...rest]: readonly (readonly number[])[]): number[] | null {
  if (!level) return target ? null : [];
  for (const [place, number] of level.entries()) {
    const path = pathTo(target - number, rest);
    if (path) return [place, ...path];
  }
  return null;
}

async function answerRightly(player: Player<'sum-levels'>) {
  const { target, levels } = player.game.state!;
  await pick(player, ...pathTo(target!, levels)!);
  await player.click("I'm done");
  await player.sees('You won!');
}

export const Play: Story = {};

export const LevelsUnlockInTurn: Story = {
  args: OWN_ROUND,
  play: play(async (player) => {
    await player.click('Start');
    await pick(player, 2);
    await expect(numbersOn(player, 0)[0]).toBeDisabled();
    await expect(numbersOn(player, 1)[0]).toBeEnabled();
    await expect(numbersOn(player, 2)[0]).toBeDisabled();
    await expect(player.button("I'm done")).toBeDisabled();
  }),
};

export const Win: Story = {
  args: OWN_ROUND,
  play: play(async (player) => {
    await player.click('Start');
    await pick(player, 2, 1, 2);
    await player.click("I'm done");
    await player.sees('You won! There were 2 other ways.');
  }),
};

export const WrongSum: Story = {
  args: OWN_ROUND,
  play: play(async (player) => {
    await player.click('Start');
    await pick(player, 0, 0, 0);
    await player.click("I'm done");
    await player.sees('Wrong! That makes 6, which is 2 too few.');
  }),
};

export const Oops: Story = {
  args: OWN_ROUND,
  play: play(async (player, game) => {
    await player.click('Start');
    await pick(player, 0, 0);
    await player.click('Oops!');
    await player.sees('pick a number on level 1');
    await expect(game.state!.picks).toEqual([]);
  }),
};

export const NegativeNumbers: Story = {
  args: { levels: 4, choices: 4, min: -9, max: 9, seed: 'story' },
  play: play(async (player) => {
    await player.click('Start');
    await player.sees(/[-−]\d/, '[part=board]');
    await answerRightly(player);
  }),
};

export const EightLevelsOfEight: Story = {
  args: { levels: 8, choices: 8, max: 99, seed: 'story' },
  play: play(async (player) => {
    await player.click('Start');
    await expect(player.all('[part=number]')).toHaveLength(64);
  }),
};

export const Rounds: Story = {
  args: { rounds: 2, seed: 'story' },
  play: play(async (player) => {
    await player.click('Start');
    await answerRightly(player);
    await player.click('Next round');
    await player.sees('Round 2 of 2', '[part=panel]');
    await answerRightly(player);
    await player.sees('Right at the first check: 2 of 2.', '[part=card]');
  }),
};

export const TimesTable: Story = {
  args: { operation: 'multiply', tables: '7', levels: 2, choices: 4, rounds: 10, seed: 'story' },
  play: play(async (player, game) => {
    await player.click('Start');
    await player.sees('Multiply.');
    await expect(game.state!.target! % 7).toBe(0);
  }),
};

export const MixedOperations: Story = {
  args: { operation: 'mixed', levels: 2, choices: 4, rounds: 10 },
};

export const Decimals: Story = {
  args: { kind: 'tenths', levels: 2, choices: 4, rounds: 5, lang: 'fr', seed: 'story' },
  play: play(async (player) => {
    await player.click('Commencer');
    await player.sees(/\d,\d/, '[part=board]');
  }),
};

export const Fractions: Story = {
  args: { kind: 'fractions', levels: 2, rounds: 5 },
};

export const OwnQuestions: Story = {
  args: { questions: '1/3 1/4; 1/6 1/2 = 1/2 | multiply: 6 7; 8 9 = 56' },
  play: play(async (player) => {
    await player.click('Start');
    await player.sees('Make 1 half');
    await pick(player, 0, 0);
    await player.click("I'm done");
    await player.click('Next round');
    await player.sees('Multiply. Make 56');
  }),
};

export const AMissSaysWhy: Story = {
  args: { questions: 'multiply: 3 0.3; 4 5 = 1.2' },
  play: play(async (player) => {
    await player.click('Start');
    await pick(player, 0, 0);
    await player.click("I'm done");
    await player.sees('Check the decimal point.');
  }),
};

export const French: Story = {
  args: { ...OWN_ROUND, lang: 'fr' },
  play: play(async (player) => {
    await player.click('Commencer');
    await pick(player, 2, 1, 2);
    await player.click("J'ai fini");
    await player.sees(/Gagné\s!/);
  }),
};

export const BadSetting: Story = {
  args: { ...OWN_ROUND, target: 20 },
  play: play((player) => player.sees(/target="20".*such as 9/, '[part=error]')),
};
