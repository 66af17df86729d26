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

/** Weak facts come more often, and the garden grows from day to day. */
export const TablesByHeart: Story = {
  args: { ask: 'result', adaptive: true, operation: 'multiply', 'storage-key': 'storybook' },
};

/** Any equal form is right, and a miss is shown as a picture. */
export const TypeTheResult: Story = { args: { ask: 'result', kind: 'fractions', rounds: 5 } };

export const TheSevenTimesTable: Story = {
  args: { operation: 'multiply', tables: '7', levels: 2, choices: 4, rounds: 10 },
};

export const Negatives: Story = { args: { levels: 2, choices: 4, min: -9, max: 9, rounds: 5 } };

export const YourOwnRounds: Story = {
  args: { questions: '1/3 1/4; 1/6 1/2 = 1/2 | multiply: 6 7; 8 9 = 56' },
};

export const ResultTyped: Story = {
  tags: ['!dev', '!autodocs'],
  args: { ask: 'result', questions: '7 x 8' },
  play: play(async (player) => {
    await player.click('Start', '5', '4', "I'm done");
    await player.sees('It is 56.');
  }),
};

export const Win: Story = {
  tags: ['!dev', '!autodocs'],
  args: OWN_ROUND,
  play: play(async (player) => {
    await player.click('Start');
    await pick(player, 2, 1, 2);
    await player.click("I'm done");
    await player.sees('You won! There were 2 other ways.');
  }),
};

export const WrongSum: Story = {
  tags: ['!dev', '!autodocs'],
  args: OWN_ROUND,
  play: play(async (player) => {
    await player.click('Start');
    await pick(player, 0, 0, 0);
    await player.click("I'm done");
    await player.sees('Wrong! That makes 6, which is 2 too few.');
  }),
};

export const EightLevelsOfEight: Story = {
  tags: ['!dev', '!autodocs'],
  args: { levels: 8, choices: 8, max: 99, seed: 'story' },
  play: play(async (player) => {
    await player.click('Start');
    await expect(player.all('[part=number]')).toHaveLength(64);
  }),
};

export const Rounds: Story = {
  tags: ['!dev', '!autodocs'],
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

export const Decimals: Story = {
  tags: ['!dev', '!autodocs'],
  args: { kind: 'tenths', levels: 2, choices: 4, rounds: 5, lang: 'fr', seed: 'story' },
  play: play(async (player) => {
    await player.click('Commencer');
    await player.sees(/\d,\d/, '[part=board]');
  }),
};

export const OwnQuestions: Story = {
  tags: ['!dev', '!autodocs'],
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
  tags: ['!dev', '!autodocs'],
  args: { questions: 'multiply: 3 0.3; 4 5 = 1.2' },
  play: play(async (player) => {
    await player.click('Start');
    await pick(player, 0, 0);
    await player.click("I'm done");
    await player.sees('Check the decimal point.');
  }),
};

export const French: Story = {
  tags: ['!dev', '!autodocs'],
  args: { ...OWN_ROUND, lang: 'fr' },
  play: play(async (player) => {
    await player.click('Commencer');
    await pick(player, 2, 1, 2);
    await player.click("J'ai fini");
    await player.sees(/Gagné\s!/);
  }),
};

export const BadSetting: Story = {
  tags: ['!dev', '!autodocs'],
  args: { ...OWN_ROUND, target: 20 },
  play: play((player) => player.sees(/target="20".*such as 9/, '[part=error]')),
};
